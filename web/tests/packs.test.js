// A pack's zip, dropped on the page.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { desktop, openBrowser, ROOT, scratch } from "./site.js";

const ZIP = path.join(ROOT, "tests/fixtures/format-1/pack.zip");
const IN_PLAY = "The fixture: The vault";

test("a zip that is dropped plays, is listed under Packs, and goes on once it is dropped again", async (t) => {
  const visitor = await openBrowser(t);
  await visitor.visit("#playground");
  await visitor.drop(ZIP);
  await visitor.awaitTitle("The fixture");
  await visitor.press("Up", "Up", "Return");
  await visitor.frames(30);
  await visitor.shoot("packs");
  await visitor.press("Return");
  await visitor.awaitTitle("Broodcall");
  await visitor.press("Up", "Up", "Return", "Down", "Return");
  await visitor.awaitTitle("The fixture");
  await visitor.press("Return", "Return");
  await visitor.awaitTitle(IN_PLAY);
  await visitor.press("F5", "Escape");
  await visitor.awaitTitle(`${IN_PLAY} (paused)`);

  const run = { level: "packs/pack.zip", difficulty: "swarm", seconds: 30 };
  const here = await visitor.ask((run) => window.broodcall.sim(run), run);
  assert.equal(here, desktop(t, "sim", ZIP, "--player", "bot", "--difficulty", "swarm", "--seconds", "30"));

  await visitor.reload();
  await visitor.drop(ZIP);
  await visitor.awaitTitle("The fixture");
  await visitor.press("Return");
  await visitor.awaitTitle(IN_PLAY);
});

test("a pack's tune is heard in each format", async (t) => {
  const visitor = await openBrowser(t);
  await visitor.page.evaluateOnNewDocument(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
      const levels = this.buffer.getChannelData(0);
      const cycles = levels.filter((level, at) => level >= 0 && levels[at - 1] < 0).length;
      window.hertz = cycles / this.buffer.duration;
      return start.apply(this, when);
    };
  });
  for (const file of ["tone.ogg", "tone.flac", "tone.mp3", "piped.wav"]) {
    const pack = path.join(scratch(t), "pack");
    desktop(t, "new", pack);
    fs.mkdirSync(path.join(pack, "sounds/music"), { recursive: true });
    const tune = path.join(pack, `sounds/music/title${path.extname(file)}`);
    fs.copyFileSync(path.join(ROOT, "tests/fixtures/sounds", file), tune);
    desktop(t, "pack", pack);
    await (file === "tone.ogg" ? visitor.visit() : visitor.reload());
    await visitor.drop(`${pack}.zip`);
    await visitor.awaitTitle("My pack");
    await visitor.press("Down");
    await visitor.until(() => Math.abs(window.hertz - 1000) < 60);
  }
});

test("a zip that will not load says why, and leaves the game as it was", async (t) => {
  const visitor = await openBrowser(t);
  await visitor.visit();
  const cut = path.join(scratch(t), "cut.zip");
  fs.writeFileSync(cut, fs.readFileSync(ZIP).subarray(0, 900));
  await visitor.drop(cut);
  await visitor.awaitText(".notice", /cut.zip was not opened: .*not a readable zip/);
  await visitor.press("Return", "Return");
  await visitor.awaitTitle("Broodcall: Night Shift");
});
