// A level's text beside the running game.

import type { WebGame } from "broodcall";
import { byId, download, make, onClick } from "../elements";
import type { BrowserFiles } from "../files";
import { levelFileName, levelName } from "../level-name";
import { dropCurtain, raiseCurtain, reasonOf } from "../messages";
import { canvas } from "../stage/stage";
import { type Draft, Drafts } from "./drafts";
import { Editor } from "./editor";
import { EMPTY_LEVEL, EXAMPLES, FIRST_EXAMPLE } from "./examples";
import { type Finding, listFindings } from "./findings";
import { share } from "./sharing";

/** The game reloads once typing has paused for this long. */
const PAUSE_MILLISECONDS = 250;

const chooser = byId("levels", HTMLSelectElement);
const status = byId("kept", HTMLElement);
const erase = byId("erase", HTMLButtonElement);

export class Playground {
  private readonly editor = new Editor(() => this.onEdit());
  private readonly drafts: Drafts;
  /** What the editor holds, unless that is an example which has not been changed. */
  private draft?: Draft;
  /** For each of the chooser's options. */
  private choices: (Draft | string)[] = [];
  private findings: Finding[] = [];
  private reloading?: ReturnType<typeof setTimeout>;
  private isOpen = false;
  /** There is none until it has loaded, or after it has crashed. The text can be edited all the same. */
  game?: WebGame;

  constructor(files: BrowserFiles) {
    this.drafts = new Drafts(files);
    this.show(this.drafts.all()[0] ?? FIRST_EXAMPLE);
    chooser.addEventListener("focus", () => this.listLevels());
    chooser.addEventListener("change", () => this.show(this.choices[chooser.selectedIndex] ?? FIRST_EXAMPLE));
    addEventListener("focus", () => this.catchUpWithOtherTabs());
    onClick("new", () => this.startANewLevel());
    onClick("download", () => this.download());
    onClick("erase", () => this.erase());
    onClick(
      "share",
      () =>
        void share(
          this.editor.text,
          this.findings.some(({ severity }) => severity === "error"),
        ),
    );
    onClick("restart", () => this.restart());
    addEventListener("keydown", (event) => this.onShortcut(event), { capture: true });
  }

  open(): void {
    this.isOpen = true;
    this.listLevels();
    this.reload("afresh");
  }

  close(): void {
    this.isOpen = false;
  }

  /** From a file or a link. It becomes a draft of its own. */
  takeIn(text: string): void {
    this.show(this.drafts.adopt(text));
  }

  private show(level: Draft | string): void {
    this.draft = typeof level === "string" ? undefined : level;
    this.editor.open(typeof level === "string" ? level : level.text);
    this.listLevels();
    this.reload("afresh");
  }

  private catchUpWithOtherTabs(): void {
    const stored = this.drafts.all().find(({ path }) => path === this.draft?.path);
    if (stored && stored.text !== this.draft?.text) {
      this.show(stored);
    }
  }

  private onEdit(): void {
    this.draft = this.drafts.keep(this.editor.text, this.draft);
    clearTimeout(this.reloading);
    this.reloading = setTimeout(() => {
      this.listLevels();
      this.reload("in place");
    }, PAUSE_MILLISECONDS);
  }

  private reload(how: "afresh" | "in place"): void {
    clearTimeout(this.reloading);
    this.reloading = undefined;
    if (!this.game || !this.isOpen) {
      return;
    }
    const { text } = this.editor;
    try {
      const isPlayable = how === "afresh" ? this.game.openDraft(text) : this.game.editDraft(text);
      this.findings = JSON.parse(this.game.check(text));
      if (isPlayable) {
        raiseCurtain();
      } else {
        dropCurtain("Nothing to play yet", "The level starts as soon as its errors are mended.");
      }
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) {
        throw error;
      }
      this.findings = [
        { severity: "error", code: "unreadable", line: 1, column: 1, message: reasonOf(error) },
      ];
    }
    this.editor.mark(this.findings);
    listFindings(this.findings, (finding) => this.editor.goTo(finding));
  }

  private listLevels(): void {
    const groups: Record<string, (Draft | string)[]> = {
      "Your drafts": this.drafts.all(),
      Examples: EXAMPLES,
      "The campaign and its arenas": this.game?.builtInLevels() ?? [],
    };
    const filled = Object.entries(groups).filter(([, levels]) => levels.length > 0);
    const group = ([label, levels]: [string, (Draft | string)[]]): HTMLElement =>
      Object.assign(make("optgroup", "", ...levels.map((level) => this.option(level))), { label });
    this.choices = filled.flatMap(([, levels]) => levels);
    chooser.replaceChildren(...filled.map(group));
    erase.disabled = !this.draft;
    status.textContent = this.safety();
    status.className = this.draft && !this.drafts.isSafe(this.draft) ? "error" : "";
  }

  private option(level: Draft | string): HTMLOptionElement {
    if (typeof level === "string") {
      return new Option(levelName(level), undefined, false, !this.draft && level === this.editor.text);
    }
    const when = this.drafts.writtenAt(level).toLocaleString([], { dateStyle: "short", timeStyle: "medium" });
    return new Option(
      `${levelName(level.text)} (${when})`,
      undefined,
      false,
      level.path === this.draft?.path,
    );
  }

  private safety(): string {
    if (!this.draft) {
      return "An example. Change it, and it becomes your draft.";
    }
    return this.drafts.isSafe(this.draft)
      ? "Kept in this browser."
      : "The browser will not keep this. Download it.";
  }

  private startANewLevel(): void {
    this.takeIn(EMPTY_LEVEL);
    this.editor.focus();
  }

  private download(): void {
    download(levelFileName(this.editor.text), this.editor.text);
  }

  private erase(): void {
    if (this.draft && confirm(`Erase the draft "${levelName(this.draft.text)}" for good?`)) {
      this.drafts.erase(this.draft);
      this.show(this.drafts.all()[0] ?? FIRST_EXAMPLE);
      chooser.focus();
    }
  }

  private restart(): void {
    this.game?.restart();
    this.goToTheGame();
  }

  private onShortcut(event: KeyboardEvent): void {
    const isInTheGame = document.activeElement === canvas;
    const command = !isInTheGame && (event.ctrlKey || event.metaKey) ? event.key : undefined;
    if (!this.isOpen || document.querySelector("dialog[open]")) {
      return;
    } else if (event.key === "F2" && isInTheGame) {
      void this.goToTheText();
    } else if (event.key === "F2" || command === "Enter") {
      this.goToTheGame();
    } else if (command === "s") {
      this.download();
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  private async goToTheText(): Promise<void> {
    if (document.fullscreenElement) {
      await document.exitFullscreen();
    }
    this.editor.focus();
  }

  /** An edit that is still waiting would pause the game as soon as it began. */
  private goToTheGame(): void {
    if (this.reloading) {
      this.listLevels();
      this.reload("in place");
    }
    canvas.focus();
    this.game?.playOn();
  }
}
