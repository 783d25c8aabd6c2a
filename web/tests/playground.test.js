// Writing a level, and sharing it.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { deflateSync } from "node:zlib";
import { desktop, INSECURE, openBrowser, ROOT, scratch } from "./site.js";
import { eventually } from "./visitor.js";

const level = (name, row = "#@..g...d..X#") =>
  `format = 1\nname = '${name}'\nmap = '''\n#############\n${row}\n#############\n'''\nlegend.g = { thing = 'shotgun' }\n`;
const linkTo = (text) => `#level=1.${deflateSync(text).toString("base64url")}`;

async function openThePlayground(t) {
  const visitor = await openBrowser(t);
  await visitor.visit("#playground");
  await visitor.awaitText("#verdict", /Nothing is wrong/);
  return visitor;
}

async function typeOver(page, text) {
  await page.locator(".cm-content").click();
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.keyboard.type(text);
}

const textOf = async (author) => (await author.texts(".cm-line")).join("\n");
const draftsOf = async (author) =>
  (await author.texts("optgroup[label='Your drafts'] option")).map((text) => text.split(" (")[0]);

test("type a level, see a finding, mend it, share it, and a friend plays it", async (t) => {
  const author = await openThePlayground(t);
  const { page } = author;
  await author.frames(60);
  await author.shoot("playground");
  await typeOver(page, level("Gauntlet", "#@..g...?..X#"));
  await author.awaitText("#findings", /Line 5.*the glyph \? has no meaning/);
  assert.deepEqual(await author.texts(".cm-line[data-finding]"), ["#@..g...?..X#"]);
  assert.deepEqual(await author.texts(".cm-lintRange-error"), ["?"]);
  await author.shoot("finding");
  await author.shootNarrow("finding");

  await page.locator("#findings button").click();
  await author.press("Insert", "a", "BackSpace", "h");
  await author.awaitText("#verdict", /Nothing is wrong/);
  await author.awaitTitle("Broodcall: Gauntlet (paused)");
  assert.equal(await textOf(author), level("Gauntlet", "#@..g...h..X#"));
  assert.equal(desktop(t, "check", await author.download("Download")), "ok\n");

  await author.click("Share");
  await author.click("Copy");
  await author.awaitText("#copied", /cop/i);
  await author.shoot("share");
  const link = await author.ask(() => document.getElementById("link").value);
  assert.ok(link.startsWith(`${author.url}#level=`));

  const friend = await openBrowser(t, { host: INSECURE });
  await friend.visit(new URL(link).hash);
  await friend.awaitTitle("Broodcall: Gauntlet (paused)");
  await friend.frames(60);
  await friend.shoot("shared");
  friend.xdo("mousemove 600 400 click 1");
  await friend.awaitLock(true);
  friend.xdo("keydown w");
  await friend.awaitTitle("Broodcall: Gauntlet (debrief)");
  friend.xdo("keyup w");
});

test("a keyboard alone goes from the text to the game and back, and out of both", async (t) => {
  const author = await openThePlayground(t);
  const focused = () => author.ask(() => document.activeElement.id || document.activeElement.className);
  const tabTo = async (wanted, key) => {
    for (let press = 0; !(await focused()).includes(wanted); press++) {
      assert.ok(press < 20, `${key} never reaches ${wanted}`);
      await author.press(key);
    }
  };
  await tabTo("cm-content", "Tab");
  await author.press("F2");
  await author.awaitTitle("Broodcall: First contact");
  await author.awaitLock(true);
  await author.press("F2");
  await author.awaitTitle("Broodcall: First contact (paused)");
  assert.match(await focused(), /cm-content/);
  await author.press("ctrl+Return");
  await author.awaitLock(true);
  await author.press("Escape");
  await author.awaitTitle("Broodcall: First contact (paused)");
  await tabTo("restart", "Tab");
  await tabTo("share", "shift+Tab");
  await author.press("Return");
  await author.awaitText("#share-heading", /Share/);
  assert.deepEqual(await draftsOf(author), []);
});

test("a quicksave is listed as the playground's, and loading it does not bring back an older text", async (t) => {
  const author = await openThePlayground(t);
  await author.click("Restart");
  await author.awaitTitle("Broodcall: First contact");
  await author.press("F5", "F2");
  await typeOver(author.page, level("Newer"));
  await author.awaitTitle("Broodcall: Newer (paused)");
  await author.click("Restart");
  await author.awaitTitle("Broodcall: Newer");
  await author.press("F9", "F2");
  await author.awaitTitle("Broodcall: Newer (paused)");
  await author.click("Saves and settings");
  await author.awaitText("#saves li", /Quicksave.*Playground: First contact/);
});

test("no draft is lost to a reload, an example, a link, a dropped file or another tab", async (t) => {
  const author = await openThePlayground(t);
  const { page } = author;
  await typeOver(page, level("Mine"));
  // At once, before the game has had it.
  await author.reload();
  assert.equal(await textOf(author), level("Mine"));

  await page.select("#levels", "Blackout");
  await author.awaitTitle("Broodcall: Blackout (paused)");
  await author.visit(linkTo(level("Theirs")));
  await author.click("Open it in the playground");
  await author.awaitText("#kept", /Kept/);
  await author.awaitTitle("Broodcall: Theirs (paused)");

  // As Notepad would save it.
  const file = path.join(scratch(t), "Dropped.TOML");
  fs.writeFileSync(file, `\ufeff${level("Dropped").replaceAll("\n", "\r\n")}`, "utf16le");
  await author.drop(file);
  await author.awaitTitle("Broodcall: Dropped (paused)");
  assert.equal(await textOf(author), level("Dropped"));

  // Another tab's change, which this one has had no cause to look for.
  const stored = await author.ask(() => Object.entries(localStorage));
  const [key] = stored.find(([, value]) => atob(JSON.parse(value).base64).includes("Dropped"));
  await author.store(key.replace("broodcall/", ""), level("Second tab"));
  await typeOver(page, level("First tab"));
  await author.awaitTitle("Broodcall: First tab (paused)");
  assert.deepEqual(await draftsOf(author), ["First tab", "Theirs", "Mine", "Second tab"]);

  await author.reload();
  const third = await page.browser().newPage();
  await third.goto(`${author.url}#playground`);
  await typeOver(third, level("Third tab"));
  await third.close();
  await author.awaitTitle("Broodcall: Third tab (paused)");
});

test("a draft that was typed over by mistake can be undone after looking at another", async (t) => {
  const author = await openThePlayground(t);
  await typeOver(author.page, "z");
  await author.awaitText("#verdict", /error/);
  await author.page.select("#levels", "Blackout");
  await author.page.select("#levels", (await author.texts("#levels option"))[0]);
  await author.page.locator(".cm-content").click();
  await author.press("ctrl+z");
  await author.awaitTitle("Broodcall: First contact (paused)");
});

test("the manual is on the site, and each of its links leads somewhere in it", async (t) => {
  const author = await openThePlayground(t);
  await author.page.goto(await author.ask(() => document.querySelector("#checking a").href));
  await author.shoot("manual");
  await author.shootNarrow("manual");
  const links = await author.ask(() =>
    [...document.links].map(({ hash }) => [hash, Boolean(document.getElementById(hash.slice(1)))]),
  );
  assert.ok(links.length > 20);
  assert.deepEqual(
    links.filter(([, isThere]) => !isThere),
    [],
  );
});

test("a draft that the browser will not keep is said to be so, and leaving the page asks first", async (t) => {
  const author = await openThePlayground(t);
  await author.fillStorage();
  await typeOver(author.page, level("Unkept"));
  await author.awaitText("#kept", /will not keep this/);
  const asked = new Promise((resolve) => author.page.once("dialog", resolve));
  await author.ask(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  assert.equal(await textOf(author), level("Unkept"));
});

test("every example and every level of the campaign opens with nothing wrong", async (t) => {
  const author = await openThePlayground(t);
  const names = await author.texts("#levels option");
  assert.ok(names.length >= 20);
  for (const label of names) {
    await author.page.select("#levels", label);
    await author.awaitTitle(`Broodcall: ${label} (paused)`);
    assert.deepEqual(await author.texts("#verdict"), ["Nothing is wrong"], label);
  }
});

test("a bad link or file is refused with the reason, and what is in one stays text", async (t) => {
  const visitor = await openBrowser(t);
  const { page } = visitor;
  const good = linkTo(level("Good"));
  await visitor.visit();
  for (const [fragment, reason] of [
    [good.slice(0, -9), /damaged or cut short/],
    [linkTo(" ".repeat(50_000_000)), /The level in it is too large/],
    [`${good.slice(0, 40)}AAAA${good.slice(44)}`, /damaged or cut short/],
    [`#level=1.${"A".repeat(100_000)}`, /too long/],
    ["#level=", /damaged or cut short/],
    [good.replace("=1.", "=2."), /newer Broodcall/],
    [linkTo(level("Bad", "#@..<b>....X#")), /has errors.*the glyph `<` has no meaning/s],
  ]) {
    await page.goto(visitor.url + fragment);
    await visitor.awaitText("#curtain", reason);
  }
  await visitor.shoot("refused");

  const markup = '<img id="in" src=x onerror=alert(1)>';
  await visitor.visit(`${linkTo(level(markup))}).`);
  await visitor.awaitText("#shared-name", /^<img id="in" src=x/);
  await visitor.click("Open it in the playground");
  await eventually("it is a draft", async () => (await draftsOf(visitor)).includes(markup));
  assert.equal(await page.$("#in"), null);

  const huge = path.join(scratch(t), "huge.toml");
  fs.writeFileSync(huge, "#".repeat(5 << 20));
  await visitor.drop(huge);
  await visitor.awaitText(".notice", /huge.toml was not opened: it is over the limit of 4 MB/);
  await visitor.drop(path.join(ROOT, "sprites/palette.png"));
  await visitor.awaitText(".notice", /palette.png was not opened: it is not a level/);
});

test("a link of the first format still plays", async (t) => {
  const visitor = await openBrowser(t);
  await visitor.visit(fs.readFileSync(path.join(ROOT, "tests/fixtures/format-1/link.txt"), "utf8").trim());
  await visitor.awaitTitle("Broodcall: Kept since format 1 (paused)");
});
