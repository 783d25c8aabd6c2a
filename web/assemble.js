// The last step of build.sh: packs the game's files, bundles the page, and weighs the whole.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { manual } from "./manual.js";

const ROOT = path.join(import.meta.dirname, "..");
const WORK = path.join(ROOT, "target/web-build");
const SITE = path.join(ROOT, "target/web");
const MOST_GZIPPED_BYTES = 10_000_000;
/** Each is unpacked by a worker of its own, while the rest download. */
const BUNDLES = 4;

/**
 * The name has a hash of the bytes in it, so that a browser's cache never mixes two releases.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function publish(name, bytes) {
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 10);
  const url = name.replace(".", `-${hash}.`);
  fs.writeFileSync(path.join(SITE, url), bytes);
  return { url, bytes: bytes.length };
}

/** @param {string} folder */
function filesUnder(folder) {
  const names = fs.readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" });
  const paths = names.map((name) => `${folder}/${name.replaceAll(path.sep, "/")}`);
  const isWanted = (/** @type {string} */ file) =>
    !file.includes("/.") && fs.statSync(path.join(ROOT, file)).isFile();
  return paths.filter(isWanted).sort();
}

/** @param {string} name */
function built(name) {
  return fs.readFileSync(path.join(WORK, "bindings", name));
}

/** The game's program, and then its files. */
async function packBundles() {
  // Node would take the bindings for CommonJS where they are.
  /** @type {typeof import("bundle")} */
  const { initSync, Packer } = await import(
    `data:text/javascript;base64,${built("bundle.js").toString("base64")}`
  );
  initSync({ module: built("bundle_bg.wasm") });
  const program = new Packer();
  program.add("broodcall.wasm", built("broodcall_bg.wasm"));

  // Only the forge reads the models.
  const paths = ["levels", "sprites", "sounds"]
    .flatMap(filesUnder)
    .filter((file) => !file.includes("/models/"));
  const files = paths.map((file) => ({ file, bytes: fs.readFileSync(path.join(ROOT, file)) }));
  const total = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const shares = Array.from({ length: BUNDLES }, () => new Packer());
  let before = 0;
  for (const { file, bytes } of files) {
    shares[Math.floor((before / (total + 1)) * BUNDLES)]?.add(file, bytes);
    before += bytes.length;
  }
  return [program, ...shares].map((packer) => packer.pack());
}

/**
 * @param {string} entry
 * @param {Record<string, string>} define
 */
function publishBuilt(entry, define = {}) {
  const { outputFiles } = esbuild.buildSync({
    entryPoints: [path.join(import.meta.dirname, "src", entry)],
    bundle: true,
    minify: true,
    write: false,
    loader: { ".toml": "text" },
    define,
  });
  return publish(entry.replace(".ts", ".js"), Buffer.concat(outputFiles.map((file) => file.contents))).url;
}

function licences() {
  /** @type {{ packages: Record<string, { dev?: boolean }> }} */
  const lock = JSON.parse(fs.readFileSync(path.join(import.meta.dirname, "package-lock.json"), "utf8"));
  let text = fs.readFileSync(path.join(WORK, "licences.txt"), "utf8");
  for (const [folder, { dev }] of Object.entries(lock.packages)) {
    if (folder && !dev) {
      text += `\n\n==== ${folder.replace("node_modules/", "")}\n\n`;
      text += fs.readFileSync(path.join(import.meta.dirname, folder, "LICENSE"), "utf8");
    }
  }
  return text;
}

// The folder itself stays, since a server may be running in it.
fs.mkdirSync(SITE, { recursive: true });
fs.readdirSync(SITE).forEach((old) => fs.rmSync(path.join(SITE, old), { recursive: true }));

const downloads = {
  worker: publishBuilt("unpacker.ts"),
  unpacker: publish("unpacker.wasm", built("bundle_bg.wasm")),
  bundles: (await packBundles()).map((bundle) => publish("bundle.bin", bundle)),
};
const parts = {
  "main.ts": publishBuilt("main.ts", { DOWNLOADS: JSON.stringify(downloads) }),
  "page.css": publishBuilt("page.css"),
  "manual.css": publishBuilt("manual.css"),
  "logo.png": publish("logo.png", fs.readFileSync(path.join(ROOT, "sprites/ui/logo.png"))).url,
  "icon.png": publish("icon.png", fs.readFileSync(path.join(import.meta.dirname, "src/icon.png"))).url,
};
for (const file of ["index.html", "manual.html"]) {
  let page = fs.readFileSync(path.join(import.meta.dirname, "src", file), "utf8");
  for (const [name, url] of Object.entries(parts)) {
    page = page.replaceAll(`"${name}"`, `"${url}"`);
  }
  fs.writeFileSync(
    path.join(SITE, file),
    page.replace("<!-- manual -->", () => manual(ROOT)),
  );
}
fs.writeFileSync(path.join(SITE, "licences.txt"), licences());

const sizes = fs.readdirSync(SITE).map((file) => gzipSync(fs.readFileSync(path.join(SITE, file))).length);
const gzipped = sizes.reduce((sum, size) => sum + size);
console.log(`target/web is ${gzipped.toLocaleString("en")} bytes gzipped.`);
if (gzipped > MOST_GZIPPED_BYTES) {
  console.error(`That is over the limit of ${MOST_GZIPPED_BYTES.toLocaleString("en")}.`);
  process.exitCode = 1;
}
