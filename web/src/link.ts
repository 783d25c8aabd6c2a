// A level in a link's fragment: `#level=1.` and then its text, in zlib and base 64 for URLs.

import { fromBase64, toBase64 } from "./base64";

export const LINK_PREFIX = "#level";
const FORMAT = 1;
const MOST_CHARACTERS = 100_000;
const MOST_TEXT_BYTES = 1 << 20;
const LIMITS = "A link holds at most 100,000 characters, which unpack to at most 1 MB.";
const BROKEN =
  "It is damaged or cut short, as some chat and mail programs leave a long link. Ask for it again, or for the level's file.";

/** It fails, with the reason, if the level is too large for a link. */
export async function fragmentOf(text: string): Promise<string> {
  const level = new Blob([text]);
  const packed = await new Response(
    level.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const letters = toBase64(new Uint8Array(packed))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  const fragment = `${LINK_PREFIX}=${FORMAT}.${letters}`;
  if (level.size > MOST_TEXT_BYTES || fragment.length > MOST_CHARACTERS) {
    throw new Error(`This level is too large for a link. ${LIMITS} Download it, and send the file.`);
  }
  return fragment;
}

/** It fails, with the reason, if the link is no good. */
export async function levelIn(fragment: string): Promise<string> {
  if (fragment.length > MOST_CHARACTERS) {
    throw new Error(`It is too long. ${LIMITS}`);
  }
  // A link that was pasted may have been wrapped, or have the full stop of its sentence.
  const [, format, letters] = /^#level=(\d+)\.([\w-]+)/.exec(fragment.replace(/%(20|0a|0d)/gi, "")) ?? [];
  if (Number(format) > FORMAT) {
    throw new Error("It was made by a newer Broodcall than this one.");
  }
  const chunks =
    letters && Number(format) === FORMAT ? await inflate(letters).catch(() => undefined) : undefined;
  if (!chunks) {
    throw new Error(BROKEN);
  }
  const level = new Blob(chunks);
  if (level.size > MOST_TEXT_BYTES) {
    throw new Error(`The level in it is too large. ${LIMITS}`);
  }
  return level.text();
}

/** It stops as soon as it is over the limit. */
async function inflate(letters: string): Promise<BlobPart[]> {
  const packed = new Blob([fromBase64(letters.replaceAll("-", "+").replaceAll("_", "/"))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  while (size <= MOST_TEXT_BYTES) {
    const { value } = await reader.read();
    if (!value) {
      break;
    }
    chunks.push(value);
    size += value.length;
  }
  return chunks;
}
