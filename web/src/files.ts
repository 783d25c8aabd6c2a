// The user's files, in the browser's storage. One that it will not keep is held until the page is closed.

import type { UserFiles } from "broodcall";
import { fromBase64, toBase64 } from "./base64";
import { notify } from "./messages";

/** Other sites may share the storage of one host. */
const PREFIX = "broodcall/";
const FORMAT = 1;
const WARNS_EVERY_MILLISECONDS = 60_000;
const ADVICE =
  "lasts only until you close this page. Download what you want to keep from Saves and settings.";
const FULL = `This browser's storage is full. What you save now ${ADVICE} Erasing old saves makes room.`;
const FORBIDDEN = `This browser does not let the page store anything. What you save ${ADVICE}`;

/** The value of each key, in JSON. */
interface Stored {
  format: number;
  /** Milliseconds since 1970. */
  written: number;
  base64: string;
}

interface UserFile {
  written: number;
  bytes(): Uint8Array<ArrayBuffer>;
}

export class BrowserFiles implements UserFiles {
  /** The paths of the packs that the game has been handed. They are too large to store. */
  readonly dropped = new Set<string>();
  private readonly storage = openStorage();
  private readonly held = new Map<string, string>();
  private latest = 0;
  private warnedAt = 0;

  /** The most recently written first. */
  list(folder: string): string[] {
    const keys = Object.keys(this.storage ?? {}).filter((key) => key.startsWith(PREFIX));
    const paths = new Set([
      ...keys.map((key) => key.slice(PREFIX.length)),
      ...this.held.keys(),
      ...this.dropped,
    ]);
    const inFolder = [...paths].filter((path) => path.startsWith(`${folder}/`));
    const dated = inFolder.map((path) => ({ path, written: this.open(path)?.written ?? 0 }));
    return dated.sort((one, other) => other.written - one.written).map(({ path }) => path);
  }

  has(path: string): boolean {
    return Boolean(this.storedAt(path));
  }

  read(path: string): Uint8Array<ArrayBuffer> | undefined {
    return this.open(path)?.bytes();
  }

  writtenAt(path: string): Date {
    return new Date(this.open(path)?.written ?? 0);
  }

  write(path: string, bytes: Uint8Array): void {
    // Two that are written in one millisecond keep their order.
    this.latest = Math.max(Date.now(), this.latest + 1);
    const stored: Stored = { format: FORMAT, written: this.latest, base64: toBase64(bytes) };
    this.held.set(path, JSON.stringify(stored));
    this.storeWhatIsHeld();
    if (this.isOnlyHeld(path) && this.latest - this.warnedAt > WARNS_EVERY_MILLISECONDS) {
      this.warnedAt = this.latest;
      notify(this.storage ? FULL : FORBIDDEN);
    }
  }

  remove(path: string): void {
    this.held.delete(path);
    this.storage?.removeItem(PREFIX + path);
    this.storeWhatIsHeld();
  }

  /** Whether it will be lost when the page is closed. */
  isOnlyHeld(path: string): boolean {
    return this.held.has(path);
  }

  private storeWhatIsHeld(): void {
    for (const [path, value] of this.held) {
      if (this.storage && tryToStore(this.storage, PREFIX + path, value)) {
        this.held.delete(path);
      }
    }
  }

  private open(path: string): UserFile | undefined {
    const value = this.storedAt(path);
    return value ? parse(value) : undefined;
  }

  private storedAt(path: string): string | null | undefined {
    return this.held.get(path) ?? this.storage?.getItem(PREFIX + path);
  }
}

function openStorage(): Storage | undefined {
  try {
    return localStorage.length >= 0 ? localStorage : undefined;
  } catch {
    notify(FORBIDDEN);
    return undefined;
  }
}

function tryToStore(storage: Storage, key: string, value: string): boolean {
  try {
    storage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** One that cannot be made out is given as it stands. The game then finds it damaged, and never writes over it. */
function parse(value: string): UserFile {
  const asItStands = { written: 0, bytes: () => new TextEncoder().encode(value) };
  try {
    const { format, written, base64 }: Stored = JSON.parse(value);
    const isSound = format === FORMAT && base64.length % 4 === 0 && /^[a-z\d+/]*={0,2}$/i.test(base64);
    return isSound ? { written, bytes: () => fromBase64(base64) } : asItStands;
  } catch {
    return asItStands;
  }
}
