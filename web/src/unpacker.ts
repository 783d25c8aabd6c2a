// A worker that unpacks one bundle.

import { initSync, unpack } from "bundle";

export interface Job {
  module: WebAssembly.Module;
  bundle: Uint8Array;
}

export type Unpacked = ReturnType<typeof unpack>;

addEventListener("message", ({ data: { module, bundle } }: MessageEvent<Job>) => {
  initSync({ module });
  const files = unpack(bundle);
  postMessage(files, { transfer: files.map(([, bytes]) => bytes.buffer) });
});
