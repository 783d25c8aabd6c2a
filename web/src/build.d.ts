// What assemble.js puts in.

interface Download {
  url: string;
  bytes: number;
}

/** The first bundle holds the game's program, and the rest its files. */
declare const DOWNLOADS: { worker: string; unpacker: Download; bundles: Download[] };

declare module "*.toml" {
  const text: string;
  export default text;
}
