// The dialog from which saves and settings are downloaded.

import type { WebGame } from "broodcall";
import { type Action, button, byId, download, make, onClick } from "./elements";
import type { BrowserFiles } from "./files";
import { reasonOf } from "./messages";
import { canvas } from "./stage/stage";

/** A save's first line. */
interface Label {
  name: string;
  level: string;
  difficulty: string;
  thumbnail: string | null;
}

const OTHER_FILES = { "settings.toml": "Options and keys", "records.toml": "Levels reached, and scores" };

const dialog = byId("saves-dialog", HTMLDialogElement);
const list = byId("saves", HTMLElement);

export class SavesDialog {
  constructor(
    private readonly game: WebGame,
    private readonly files: BrowserFiles,
  ) {
    onClick("open-saves", () => this.open());
    dialog.addEventListener("close", () => canvas.focus());
  }

  private open(): void {
    // So that what is downloaded is where the player is now.
    this.game.keepPlace();
    this.fill();
    dialog.showModal();
  }

  private fill(): void {
    const others = Object.entries(OTHER_FILES).filter(([path]) => this.files.read(path));
    const rows = [
      ...this.files.list("saves").map((path) => this.saveRow(path)),
      ...others.map(([path, about]) => this.row(path, path, about)),
      ...this.files
        .list("difficulty")
        .map((path) => this.row(path, nameOf(path), "A difficulty of your own")),
    ];
    list.replaceChildren(...rows);
  }

  private saveRow(path: string): HTMLElement {
    const erase = (name: string): Action => ({ label: "Erase", run: () => this.erase(path, name) });
    try {
      const { name, level, difficulty, thumbnail }: Label = JSON.parse(this.game.labelOf(path));
      const row = this.row(path, name, `${this.game.originOf(path)}: ${level}, ${difficulty}`, erase(name));
      if (thumbnail) {
        row.prepend(Object.assign(make("img", ""), { src: `data:image/png;base64,${thumbnail}`, alt: "" }));
      }
      return row;
    } catch (error) {
      return this.row(path, nameOf(path), `This cannot be loaded: ${reasonOf(error)}`, erase(nameOf(path)));
    }
  }

  private row(path: string, name: string, about: string, ...more: Action[]): HTMLElement {
    const when = this.files.writtenAt(path).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const kept = this.files.isOnlyHeld(path)
      ? make("small", "error", "Not kept by the browser")
      : make("small", "", when);
    const actions = [
      { label: "Download", run: () => download(nameOf(path), this.files.read(path) ?? "") },
      ...more,
    ];
    const buttons = actions.map((action) =>
      Object.assign(button(action), { ariaLabel: `${action.label} ${name}` }),
    );
    return make("li", "", make("div", "", make("b", "", name), make("span", "", about), kept), ...buttons);
  }

  private erase(path: string, name: string): void {
    if (confirm(`Erase "${name}" for good?`)) {
      this.files.remove(path);
      this.fill();
    }
  }
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
