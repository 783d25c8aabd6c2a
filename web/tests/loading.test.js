// Getting the game, and that it is the desktop's game.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { parseArgs } from "node:util";
import { desktop, openBrowser, ROOT } from "./site.js";
import { eventually } from "./visitor.js";

test("a bar shows how much has come, and a download that is cut short is owned up to", async (t) => {
  const endings = [];
  const send = (name, bytes, response) => {
    if (!name.endsWith(".bin")) {
      return response.end(bytes);
    }
    response.write(bytes.subarray(0, bytes.length / 2));
    endings.push(() => response.end());
  };
  const visitor = await openBrowser(t, { send });
  const share = () => visitor.ask(() => document.querySelector("progress")?.position);
  await visitor.page.goto(visitor.url);
  await eventually("the bar is part of the way", async () => (await share()) > 0.35);
  await visitor.shoot("loading");
  assert.ok((await share()) < 0.5);
  endings.forEach((end) => end());
  await visitor.awaitText("#curtain", /did not load.*did not arrive whole/);
});

test("a phone is told what it needs before the game is downloaded", async (t) => {
  const asked = [];
  const send = (name, bytes, response) => asked.push(name) && response.end(bytes);
  const visitor = await openBrowser(t, { send });
  await visitor.page.setViewport({ width: 390, height: 760, isMobile: true, hasTouch: true });
  await visitor.page.goto(visitor.url);
  await visitor.awaitText("#curtain", /needs a keyboard or a gamepad/);
  await visitor.shoot("phone");
  assert.ok(!asked.some((name) => name.endsWith(".bin")));
  await visitor.click("I have one");
  await visitor.until(() => document.getElementById("curtain").hidden);
});

test("the pinned runs end in the same hash, and print the same bytes as on the desktop", async (t) => {
  const visitor = await openBrowser(t);
  await visitor.visit();
  const pinned = fs.readFileSync(path.join(ROOT, "tests/fixtures/pinned-runs.txt"), "utf8");
  const runs = [...pinned.matchAll(/^sim (.*)\n +(.*)$/gm)];
  assert.ok(runs.length >= 8);
  for (const [, command, summary] of runs) {
    const args = command.split(" ");
    const names = ["player", "players", "difficulty", "seed", "load"];
    const options = Object.fromEntries(names.map((name) => [name, { type: "string" }]));
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const read = (file, encoding) => fs.readFileSync(path.join(ROOT, file), encoding);
    const run = {
      level: positionals[0],
      load: values.load && "pinned.save",
      difficulty: values.difficulty,
      seed: Number(values.seed ?? 0),
      players: Number(values.players ?? 1),
      script: values.player === "bot" ? undefined : read(values.player, "utf8"),
      seconds: 120,
      trace: 250,
    };
    await visitor.store("pinned.save", values.load ? read(values.load) : "");
    const printed = await visitor.ask((run) => window.broodcall.sim(run), run);
    assert.deepEqual(JSON.parse(printed.trim().split("\n").at(-1)), JSON.parse(summary), command);
    assert.ok(printed === desktop(t, "sim", ...args, "--seconds", "120", "--trace", "250"), command);
  }
});
