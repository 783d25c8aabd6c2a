// Downloading the game, behind a progress bar.

import start, { WebGame } from "broodcall";
import { make } from "./elements";
import { dropCurtain } from "./messages";
import type { Job, Unpacked } from "./unpacker";

/** How much of the bar a byte takes to unpack, against downloading it. */
const UNPACKING = 0.3;

export async function loadTheGame(): Promise<void> {
  const { unpacker, bundles } = DOWNLOADS;
  const bar = make("progress", "");
  bar.ariaLabel = "Loading";
  bar.max = bundles.reduce((sum, { bytes }) => sum + bytes * (1 + UNPACKING), unpacker.bytes);
  bar.value = 0;
  dropCurtain("Waking the brood", bar);
  const advance = (bytes: number): void => void (bar.value += bytes);

  // It is compiled from bytes, since a plain server may not know its type.
  const compiled = download(unpacker, advance).then((bytes) => WebAssembly.compile(bytes));
  const loadBundle = async (file: Download): Promise<Unpacked> => {
    const [module, bundle] = await Promise.all([compiled, download(file, advance)]);
    const files = await unpackElsewhere({ module, bundle });
    advance(file.bytes * UNPACKING);
    return files;
  };
  const [program, ...files] = (await Promise.all(bundles.map(loadBundle))).flat();

  await start({ module_or_path: program?.[1] ?? new Uint8Array() });
  for (const [path, bytes] of files) {
    WebGame.addBuiltInFile(path, bytes);
  }
}

async function download(
  { url, bytes }: Download,
  advance: (bytes: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok || !response.body) {
    throw new Error(`The server answered ${response.status} for ${url}.`);
  }
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      advance(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const whole = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  if (whole.byteLength !== bytes) {
    throw new Error(`${url} did not arrive whole.`);
  }
  return new Uint8Array(whole);
}

function unpackElsewhere(job: Job): Promise<Unpacked> {
  const worker = new Worker(DOWNLOADS.worker);
  const answer = new Promise<Unpacked>((resolve, reject) => {
    worker.addEventListener("message", ({ data }: MessageEvent<Unpacked>) => resolve(data));
    worker.addEventListener("error", () => reject(new Error("Its files could not be unpacked.")));
  });
  worker.postMessage(job, [job.bundle.buffer]);
  return answer.finally(() => worker.terminate());
}
