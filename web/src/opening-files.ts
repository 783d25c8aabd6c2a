// Levels, packs and saves that are dropped on the page, or picked.

import { WebGame } from "broodcall";
import { byId, onClick } from "./elements";
import type { BrowserFiles } from "./files";
import { clearNotices, notify, reasonOf } from "./messages";
import type { Views } from "./views";

/** More than a browser would store. */
const MOST_SAVE_BYTES = 16 << 20;

const picker = byId("picker", HTMLInputElement);

/** It listens from the start, since a browser would leave the page to show a file that nothing takes. */
export function listenForFiles(open: (file: File) => Promise<void>): void {
  const openAll = async (files: Iterable<File>): Promise<void> => {
    document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    clearNotices();
    for (const file of [...files]) {
      await open(file).catch((error: unknown) => notify(`${file.name} was not opened: ${reasonOf(error)}`));
    }
    picker.value = "";
  };
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) {
      return;
    }
    // The editor would paste the file into the draft.
    event.stopPropagation();
    event.preventDefault();
    document.body.classList.toggle("is-dragged-over", event.type === "dragover");
    if (event.type === "drop") {
      void openAll(event.dataTransfer.files);
    }
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, onDrag, { capture: true });
  }
  picker.addEventListener("change", () => void openAll(picker.files ?? []));
  onClick("pick-level", () => picker.click());
  onClick("pick-pack", () => picker.click());
  onClick("pick-save", () => picker.click());
}

export async function openFile(file: File, game: WebGame, files: BrowserFiles, views: Views): Promise<void> {
  if (/\.save$/i.test(file.name)) {
    views.playSave(keepSave(await bytesOf(file, MOST_SAVE_BYTES), game, files));
  } else if (/\.zip$/i.test(file.name)) {
    const path = `packs/${file.name}`;
    views.playPack(path, await bytesOf(file, WebGame.mostZipBytes()));
    files.dropped.add(path);
  } else if (/\.(toml|txt)$|^[^.]*$/i.test(file.name)) {
    views.edit(WebGame.textOf(await bytesOf(file, WebGame.mostTextBytes())));
  } else {
    throw new Error("it is not a level (.toml), a pack (.zip) or a saved game (.save).");
  }
}

async function bytesOf(file: File, most: number): Promise<Uint8Array> {
  if (file.size > most) {
    throw new Error(`it is over the limit of ${most >> 20} MB.`);
  }
  return new Uint8Array(await file.arrayBuffer());
}

/** Under a name of its own, so that it replaces none. */
function keepSave(bytes: Uint8Array, game: WebGame, files: BrowserFiles): string {
  const path = `saves/opened-${Date.now()}.save`;
  files.write(path, bytes);
  try {
    game.trySave(path);
  } catch (error) {
    files.remove(path);
    throw new Error(`${reasonOf(error).replace(`cannot load ${path}: `, "")}.`);
  }
  return path;
}
