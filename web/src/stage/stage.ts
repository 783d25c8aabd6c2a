// The game's canvas, and the loop that runs it.

import { type Screen, Tab, type WebGame } from "broodcall";
import { byId, onClick } from "../elements";
import { Fullscreen } from "./fullscreen";
import { listenToKeys } from "./keyboard";
import { listenToTheMouse } from "./mouse";
import { Pads } from "./pads";
import { PointerLock } from "./pointer-lock";
import { Speaker } from "./speaker";

/** A frame is drawn once this share of its time has passed, so that a cap near the screen's own rate drops none. */
const SOON_ENOUGH = 0.7;

export const canvas = byId("game", HTMLCanvasElement);
const hint = byId("hint", HTMLElement);

export class Stage implements Screen {
  private readonly tab = new Tab();
  private readonly lock = new PointerLock(canvas, () => this.tab.loseFocus());
  private readonly fullscreen = new Fullscreen(byId("stage", HTMLElement), (isSo) =>
    this.tab.noteFullscreen(isSo),
  );
  private readonly pads = new Pads(this.tab);
  private readonly speaker = new Speaker();
  private readonly context = canvas.getContext("2d", { alpha: false });
  private framesPerSecond = 60;
  private drawnAt = performance.now();

  constructor(private readonly game: WebGame) {
    listenToKeys(canvas, this.tab, this.lock);
    listenToTheMouse(canvas, this.tab, this.lock);
    for (const gesture of ["click", "keydown"]) {
      addEventListener(gesture, () => this.speaker.allow());
    }
    canvas.addEventListener("blur", () => this.tab.loseFocus());
    document.addEventListener("visibilitychange", () => document.hidden && this.hide());
    onClick("fullscreen", () => {
      canvas.focus();
      void this.fullscreen.switch();
    });
    requestAnimationFrame((now) => this.onAnimationFrame(now));
  }

  paint(rgba: Uint8ClampedArray<ArrayBuffer>, width: number): void {
    const picture = new ImageData(rgba, width);
    if (canvas.width !== picture.width || canvas.height !== picture.height) {
      canvas.width = picture.width;
      canvas.height = picture.height;
    }
    this.context?.putImageData(picture, 0, 0);
  }

  follow(title: string, capturesMouse: boolean, isFullscreen: boolean, framesPerSecond: number): void {
    if (document.title !== title) {
      document.title = title;
    }
    this.lock.want(capturesMouse);
    this.fullscreen.want(isFullscreen);
    this.framesPerSecond = framesPerSecond;
  }

  /** An error ends the loop, since the next frame is asked for last. */
  private onAnimationFrame(now: number): void {
    const seconds = (now - this.drawnAt) / 1000;
    if (seconds * this.framesPerSecond >= SOON_ENOUGH) {
      this.drawnAt = now;
      this.runFrame(seconds);
    }
    requestAnimationFrame((next) => this.onAnimationFrame(next));
  }

  private runFrame(seconds: number): void {
    if (document.hasFocus() && this.pads.poll()) {
      canvas.focus();
      this.speaker.allow();
    }
    this.tab.resize(canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio);
    this.game.frame(this.tab, this, seconds);
    // An author who is typing is left in peace.
    const isAttended = document.activeElement === canvas;
    if (isAttended) {
      this.speaker.feed(seconds);
    }
    const advice = isAttended ? this.advice() : "";
    if (hint.textContent !== advice) {
      hint.textContent = advice;
    }
  }

  private advice(): string {
    if (this.lock.isWanted && !this.lock.isHeld && !this.pads.isAny) {
      return "Click to look with the mouse";
    }
    return this.speaker.isAllowed ? "" : "Sound starts at the first click or key";
  }

  /** A hidden tab gets no frames, so it is given one in which to pause. */
  private hide(): void {
    this.tab.loseFocus();
    this.game.frame(this.tab, this, 0);
    this.game.keepPlace();
  }
}
