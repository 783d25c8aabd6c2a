// Redraws docs/pictures/playground.png from the built site: `node web/picture.js`.

import path from "node:path";
import test from "node:test";
import { openBrowser, ROOT } from "./tests/site.js";

test("the playground, with a name misspelt", async (t) => {
  const author = await openBrowser(t);
  await author.visit("#playground");
  await author.awaitText("#verdict", /Nothing is wrong/);
  await author.page.select("#levels", "Pincer");
  await author.awaitText(".cm-line", /Pincer/);
  await author.frames(60);
  await author.page.locator(".cm-content").click();
  const { keyboard } = author.page;
  await keyboard.down("Control");
  await keyboard.press("End");
  await keyboard.up("Control");
  for (const key of [...Array(4).fill("ArrowLeft"), "Backspace"]) {
    await keyboard.press(key);
  }
  await author.awaitText("#findings", /did you mean/);
  await author.frames(60);
  await author.page.screenshot({ path: path.join(ROOT, "docs/pictures/playground.png") });
});
