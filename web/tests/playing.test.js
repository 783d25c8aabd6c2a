// The campaign in a browser.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { desktop, INSECURE, openBrowser, ROOT, scratch } from "./site.js";
import { eventually } from "./visitor.js";

const IN_PLAY = "Broodcall: Night Shift";
const PAUSED = `${IN_PLAY} (paused)`;

/** From the title, past the story. */
async function begin(visitor) {
  await visitor.press("Return", "Return");
  await visitor.awaitTitle(IN_PLAY);
  await visitor.awaitLock(true);
}

/** The tick and the player in one of the page's saves, as the desktop's game reads them once it is downloaded. */
async function readSave(t, visitor, name) {
  await visitor.click("Saves and settings");
  const file = await visitor.download(`Download ${name}`);
  await visitor.shoot("saves");
  await visitor.click("Close");
  const lines = desktop(t, "sim", "--load", file, "--seconds", "0.02", "--trace", "1").trim().split("\n");
  const { tick, actors } = lines.map(JSON.parse).find((line) => line.actors);
  return { tick, ...actors[0] };
}

test("title, play, move, turn, save, reload the page and continue", async (t) => {
  const visitor = await openBrowser(t);
  await visitor.visit();
  await visitor.frames(60);
  await visitor.shoot("title");
  await begin(visitor);

  visitor.xdo("keydown w");
  await visitor.frames(25);
  visitor.xdo("keyup w");
  await visitor.frames(60);
  // Further than the window is wide.
  for (let step = 0; step < 15; step++) {
    visitor.xdo("mousemove_relative 100 0");
    await visitor.frames(3);
  }
  await visitor.press("F5");
  await visitor.shoot("play");
  await visitor.press("Escape");
  await visitor.awaitTitle(PAUSED);
  await visitor.awaitLock(false);

  const start = await readSave(t, visitor, "Start of level");
  const saved = await readSave(t, visitor, "Quicksave");
  assert.ok(saved.x > start.x + 0.5, `${start.x} to ${saved.x}`);
  const turned = (saved.facing - start.facing + 360) % 360;
  assert.ok(Math.abs(turned - 189) < 15, `turned ${turned}`);

  await visitor.reload();
  await visitor.press("Return");
  await visitor.awaitTitle(IN_PLAY);
  await visitor.frames(20);
  await visitor.press("F5", "Escape");
  await visitor.awaitTitle(PAUSED);
  const continued = await readSave(t, visitor, "Quicksave");
  assert.deepEqual([continued.x, continued.y, continued.facing], [saved.x, saved.y, saved.facing]);
  assert.ok(continued.tick > saved.tick);
  await visitor.shootNarrow("play");
});

test("sound begins at the first click, and is queued end to end", async (t) => {
  const visitor = await openBrowser(t, { host: INSECURE });
  await visitor.page.evaluateOnNewDocument(() => {
    window.queued = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      const peak = Math.max(...this.buffer.getChannelData(0));
      window.queued.push({ from: Math.round(when * 48000), length: this.buffer.length, peak });
      start.call(this, when);
    };
  });
  await visitor.visit();
  await visitor.frames(30);
  assert.deepEqual(await visitor.ask(() => window.queued), []);
  visitor.xdo("mousemove 100 400 click 1");
  await eventually("there is music", () =>
    visitor.ask(() => window.queued.filter(({ peak }) => peak > 0.01).length > 60),
  );
  const queued = await visitor.ask(() => window.queued);
  const gaps = queued.slice(1).map(({ from }, index) => from - queued[index].from - queued[index].length);
  assert.ok(gaps.every((gap) => gap >= 0) && gaps.includes(0), String(gaps));
});

test("a hidden tab pauses and keeps its place, and fullscreen comes and goes", async (t) => {
  const visitor = await openBrowser(t);
  const isFullscreen = () => visitor.ask(() => document.fullscreenElement?.id === "stage");
  await visitor.visit();
  await begin(visitor);
  const other = await visitor.page.browser().newPage();
  await eventually("the tab is hidden", () => visitor.ask(() => document.hidden));
  await visitor.awaitTitle(PAUSED);
  assert.match(await visitor.ask(() => Object.keys(localStorage).join()), /where-you-left/);
  await other.close();
  await visitor.loaded();

  await visitor.press("F11");
  await eventually("it is fullscreen", isFullscreen);
  // Left by the browser's means, the game's next F11 must enter it again.
  await visitor.ask(() => document.exitFullscreen());
  await eventually("the game knows", () =>
    visitor.ask(() =>
      atob(JSON.parse(localStorage["broodcall/settings.toml"]).base64).includes("fullscreen = false"),
    ),
  );
  await visitor.loaded();
  await visitor.press("F11");
  await eventually("it is fullscreen again", isFullscreen);

  // The option is now on, and no browser lets a page begin that way.
  await visitor.reload();
  await visitor.press("Return");
  await visitor.awaitTitle(IN_PLAY);
});

test("a pad alone works the menus and walks, and a worn stick does not creep", async (t) => {
  const visitor = await openBrowser(t);
  await visitor.page.evaluateOnNewDocument(() => {
    window.pad = {
      mapping: "standard",
      axes: [0.1, -0.15, 0.15, 0],
      buttons: Array.from({ length: 17 }, () => ({ value: 0 })),
    };
    navigator.getGamepads = () => [null, window.pad];
  });
  const squeeze = async (button, travel = 1) => {
    for (const value of [travel, 0]) {
      await visitor.ask(([button, value]) => (window.pad.buttons[button].value = value), [button, value]);
      await visitor.frames(6);
    }
  };
  await visitor.visit();
  await visitor.store(
    "settings.toml",
    "format = 1\nkeys = { fire = [], pause = ['pad-start', 'right-trigger'] }",
  );
  await visitor.reload();
  await squeeze(0);
  await squeeze(0);
  await visitor.awaitTitle(IN_PLAY);
  await visitor.frames(60);
  await squeeze(9);
  await visitor.awaitTitle(PAUSED);
  const start = await readSave(t, visitor, "Start of level");
  const rested = await readSave(t, visitor, "Where you left");
  assert.deepEqual([rested.x, rested.y, rested.facing], [start.x, start.y, start.facing]);

  await visitor.until(() => document.activeElement.id === "game");
  await squeeze(9);
  await visitor.awaitTitle(IN_PLAY);
  await visitor.ask(() => (window.pad.axes[1] = -1));
  await visitor.frames(20);
  // A light pull on the trigger, which the settings have made the pause.
  await squeeze(7, 0.4);
  await visitor.awaitTitle(PAUSED);
  const walked = await readSave(t, visitor, "Where you left");
  assert.ok(walked.x > start.x + 0.5);
});

test("an option outlasts the page, and its file is the desktop's", async (t) => {
  const visitor = await openBrowser(t);
  await visitor.visit();
  // Difficulty is the third row.
  await visitor.press("Down", "Down", "Right");
  await visitor.reload();
  await visitor.press("Down", "Down", "Right");
  await visitor.click("Saves and settings");
  const settings = fs.readFileSync(await visitor.download("Download settings.toml"), "utf8");
  assert.match(settings, /^format = 1\ndifficulty = "hivemind"/);
});

test("a desktop's save of the first format plays when it is dropped, and a torn one is refused", async (t) => {
  const visitor = await openBrowser(t);
  const save = path.join(ROOT, "tests/fixtures/format-1/saves/mid-hunt.save");
  const torn = path.join(scratch(t), "torn.save");
  fs.writeFileSync(torn, fs.readFileSync(save).subarray(0, 5000));
  await visitor.visit();
  await visitor.drop(torn);
  await visitor.awaitText(".notice", /torn.save was not opened: it is damaged/);
  assert.deepEqual(await visitor.ask(() => Object.keys(localStorage)), []);
  await visitor.drop(save);
  await visitor.until(() => /^Broodcall: \w/.test(document.title));
});

test("when storage is full it says so, and a save still loads and downloads", async (t) => {
  const visitor = await openBrowser(t);
  await visitor.visit();
  await visitor.fillStorage();
  await begin(visitor);
  await visitor.awaitText(".notice", /storage is full/);
  await visitor.shoot("full");
  await visitor.press("F5", "F9", "Escape");
  await visitor.awaitTitle(PAUSED);
  assert.ok((await readSave(t, visitor, "Quicksave")).health > 0);
});

test("when storage is forbidden it says so, and plays on", async (t) => {
  const visitor = await openBrowser(t, { permissions: { cookies: 2 } });
  await visitor.visit();
  await visitor.awaitText(".notice", /does not let the page store/);
  await begin(visitor);
  await visitor.press("F5", "Escape");
  await visitor.awaitTitle(PAUSED);
  assert.ok((await readSave(t, visitor, "Quicksave")).health > 0);
});

test("what the first format of storage holds opens whole", async (t) => {
  const visitor = await openBrowser(t);
  const stored = JSON.parse(fs.readFileSync(path.join(ROOT, "tests/fixtures/format-1/browser-storage.json")));
  await visitor.visit();
  await visitor.ask((stored) => Object.assign(localStorage, stored), stored);
  await visitor.reload();
  await visitor.press("Return");
  await visitor.awaitTitle(IN_PLAY);
  await visitor.visit("#playground");
  await visitor.awaitTitle("Broodcall: Kept since format 1 (paused)");
});
