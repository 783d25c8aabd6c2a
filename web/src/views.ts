// Which view the address asks for: the game, the playground or a level from a link.

import type { WebGame } from "broodcall";
import { type Action, byId, onClick } from "./elements";
import { levelName } from "./level-name";
import { LINK_PREFIX, levelIn } from "./link";
import { dropCurtain, raiseCurtain, reasonOf } from "./messages";
import type { Playground } from "./playground/playground";
import { canvas } from "./stage/stage";

type View = "play" | "playground" | "shared";

const PLAYGROUND = "#playground";
const PLAY = "#play";

export class Views {
  private game?: WebGame;
  private sharedLevel = "";

  constructor(private readonly playground: Playground) {
    layOut(viewAskedFor());
    addEventListener("hashchange", () => void this.followTheAddress());
    onClick("edit-shared", () => this.edit(this.sharedLevel));
  }

  /** With none, it has crashed. */
  async setGame(game: WebGame | undefined): Promise<void> {
    this.game = game;
    this.playground.game = game;
    await this.followTheAddress();
  }

  edit(level: string): void {
    this.playground.close();
    this.playground.takeIn(level);
    this.changeTo("playground", PLAYGROUND);
    this.playground.open();
  }

  playSave(path: string): void {
    this.changeTo("play", PLAY);
    this.play((game) => game.openSave(path));
  }

  /** One that will not load leaves the view as it was. */
  playPack(path: string, zip: Uint8Array): void {
    this.game?.addPack(path, zip);
    this.changeTo("play", PLAY);
    this.play((game) => game.openPack(path));
  }

  private changeTo(view: View, fragment: string): void {
    if (viewAskedFor() !== view) {
      history.pushState(null, "", fragment);
    }
    this.playground.close();
    layOut(view);
  }

  private async followTheAddress(): Promise<void> {
    const view = viewAskedFor();
    this.changeTo(view, location.hash);
    if (view === "playground") {
      this.playground.open();
    } else if (view === "play") {
      this.play((game) => game.openTitle());
    } else if (this.game) {
      await this.playShared(this.game, location.hash);
    }
  }

  private play(open: (game: WebGame) => void): void {
    if (this.game) {
      open(this.game);
      raiseCurtain();
      canvas.focus();
    }
  }

  private async playShared(game: WebGame, fragment: string): Promise<void> {
    const campaign: Action = { label: "Play the campaign", run: () => location.assign(PLAY) };
    game.close();
    document.title = "Broodcall";
    const level = await levelIn(fragment).catch((error: unknown) => new Error(reasonOf(error)));
    if (location.hash !== fragment) {
      return;
    }
    if (level instanceof Error) {
      return dropCurtain("This link cannot be opened", level.message, campaign);
    }
    this.sharedLevel = level;
    try {
      this.play(() => game.openShared(level));
      byId("shared-name", HTMLElement).textContent = levelName(level);
      byId("shared", HTMLElement).hidden = false;
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) {
        throw error;
      }
      const mend: Action = { label: "Open it in the playground", run: () => this.edit(level) };
      dropCurtain(
        "The level in this link has errors",
        reasonOf(error).replaceAll(/^level\.toml:(\d+):\d+/gm, "Line $1"),
        mend,
        campaign,
      );
    }
  }
}

function viewAskedFor(): View {
  if (location.hash.startsWith(LINK_PREFIX)) {
    return "shared";
  }
  return location.hash === PLAYGROUND ? "playground" : "play";
}

function layOut(view: View): void {
  document.body.dataset["view"] = view;
  byId("shared", HTMLElement).hidden = true;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    link.ariaCurrent = link.hash === `#${view}` ? "page" : null;
  }
}
