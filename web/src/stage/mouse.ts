// The mouse, free over the menus or held for looking.

import type { Tab } from "broodcall";
import type { PointerLock } from "./pointer-lock";

/** How far a touchpad scrolls for one notch. */
const PIXELS_IN_A_NOTCH = 50;

export function listenToTheMouse(canvas: HTMLCanvasElement, tab: Tab, lock: PointerLock): void {
  canvas.addEventListener("mousemove", (event) => {
    if (lock.isHeld) {
      tab.motion(event.movementX, event.movementY);
    } else if (event.movementX !== 0 || event.movementY !== 0) {
      tab.pointAt(event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio);
    }
  });

  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    canvas.focus();
    if (lock.isWanted && !lock.isHeld) {
      // This click does not also fire, which would wake the brood.
      void lock.ask();
      return;
    }
    if (!lock.isHeld) {
      tab.pointAt(event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio);
    }
    tab.mouseButton(event.button, true);
  });

  // A button may be let go anywhere.
  addEventListener("mouseup", (event) => {
    tab.mouseButton(event.button, false);
    // The side buttons would go back or forward a page.
    if (event.target === canvas) {
      event.preventDefault();
    }
  });

  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  const scroll = (event: WheelEvent): void => {
    if (document.activeElement === canvas) {
      event.preventDefault();
      tab.scroll(notchesUp(event));
    }
  };
  canvas.addEventListener("wheel", scroll, { passive: false });
}

/** On macOS a slow notch is only a few pixels, but the older `wheelDeltaY` is still 120 for it. */
function notchesUp(event: WheelEvent & { wheelDeltaY?: number }): number {
  const isAWheel = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL || (event.wheelDeltaY || 1) % 120 === 0;
  return isAWheel ? -Math.sign(event.deltaY) : -event.deltaY / PIXELS_IN_A_NOTCH;
}
