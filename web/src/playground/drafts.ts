// The levels that are being written. Each change is stored as it is made, and nothing else replaces one.

import type { BrowserFiles } from "../files";

const FOLDER = "drafts";

export interface Draft {
  path: string;
  text: string;
}

export class Drafts {
  constructor(private readonly files: BrowserFiles) {
    addEventListener("beforeunload", (event) => {
      if (files.list(FOLDER).some((path) => files.isOnlyHeld(path))) {
        event.preventDefault();
      }
    });
  }

  /** The latest first. */
  all(): Draft[] {
    return this.files.list(FOLDER).map((path) => ({ path, text: this.textOf(path) ?? "" }));
  }

  /** Stores `text` in place of `draft`. If another tab has changed that meanwhile, both are kept. */
  keep(text: string, draft?: Draft): Draft {
    const path = draft && this.textOf(draft.path) === draft.text ? draft.path : newPath();
    this.files.write(path, new TextEncoder().encode(text));
    return { path, text: this.textOf(path) ?? text };
  }

  /** The draft that has this text, which is made if there is none. */
  adopt(text: string): Draft {
    return this.all().find((draft) => draft.text === text) ?? this.keep(text);
  }

  erase(draft: Draft): void {
    this.files.remove(draft.path);
  }

  isSafe(draft: Draft): boolean {
    return !this.files.isOnlyHeld(draft.path);
  }

  writtenAt(draft: Draft): Date {
    return this.files.writtenAt(draft.path);
  }

  private textOf(path: string): string | undefined {
    const bytes = this.files.read(path);
    return bytes && new TextDecoder().decode(bytes);
  }
}

function newPath(): string {
  return `${FOLDER}/${crypto.getRandomValues(new BigUint64Array(1)).join("")}.toml`;
}
