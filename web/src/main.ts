// Starting the page.

import { sim, WebGame } from "broodcall";
import type { Action } from "./elements";
import { BrowserFiles } from "./files";
import { loadTheGame } from "./loading";
import { dropCurtain, reasonOf } from "./messages";
import { listenForFiles, openFile } from "./opening-files";
import { Playground } from "./playground/playground";
import { SavesDialog } from "./saves-dialog";
import { Stage } from "./stage/stage";
import { Views } from "./views";

const RELOAD: Action = { label: "Reload the page", run: () => location.reload() };

const files = new BrowserFiles();
const views = new Views(new Playground(files));
const loaded = load();

listenForFiles(async (file) => openFile(file, await loaded, files, views));
loaded.then(start, (error: unknown) => dropCurtain("The game did not load", whyNotLoaded(error), RELOAD));

async function load(): Promise<WebGame> {
  if (!matchMedia("(any-pointer: fine)").matches) {
    await askForControls();
  }
  await loadTheGame();
  return new WebGame(files);
}

/** A phone is told before it has downloaded anything large. */
function askForControls(): Promise<unknown> {
  return new Promise((resolve) => {
    const text =
      "It has no touch controls. Connect one, or open this page on a computer. The download is about 10 MB.";
    dropCurtain("Broodcall needs a keyboard or a gamepad", text, {
      label: "I have one",
      run: () => resolve(true),
    });
    addEventListener("gamepadconnected", resolve);
  });
}

function whyNotLoaded(error: unknown): string {
  const isAFile = location.protocol === "file:";
  return isAFile
    ? "A browser will not run it from a folder. Put the folder on any web server."
    : reasonOf(error);
}

async function start(game: WebGame): Promise<void> {
  addEventListener("error", ({ error }) => error && stop(error), { once: true });
  addEventListener("unhandledrejection", ({ reason }) => stop(reason), { once: true });
  addEventListener("pagehide", () => game.close());
  // A page that is brought back from the browser's history has closed its game.
  addEventListener("pageshow", ({ persisted }) => persisted && void views.setGame(game));
  new Stage(game);
  new SavesDialog(game, files);
  document.querySelectorAll("header button").forEach((button) => button.removeAttribute("disabled"));
  Object.assign(window, { broodcall: { sim: (options: object) => sim(JSON.stringify(options), files) } });
  await views.setGame(game);
}

function stop(error: unknown): void {
  document.exitPointerLock();
  void views.setGame(undefined);
  dropCurtain("The game has stopped", `Your saves and drafts are as they were. (${reasonOf(error)})`, RELOAD);
}
