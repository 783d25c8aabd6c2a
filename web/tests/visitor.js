// Someone at the page, with a real keyboard and mouse.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** The limit is there only so that a failure ends. */
export async function eventually(what, isSo) {
  const start = Date.now();
  while (!(await isSo())) {
    assert.ok(Date.now() - start < 90_000, `gave up waiting until ${what}`);
    await sleep(50);
  }
}

export class Visitor {
  constructor(parts) {
    Object.assign(this, parts);
  }

  /** As `page.evaluate`, which a browser would take for a click, and then allow sound and pointer lock. */
  async ask(question, ...args) {
    const expression = `(${question})(...${JSON.stringify(args)})`;
    const answer = await this.session.send("Runtime.evaluate", {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    assert.equal(answer.exceptionDetails?.exception.description, undefined);
    return answer.result.value;
  }

  until(question, ...args) {
    return eventually(`${question} ${args}`, () => this.ask(question, ...args));
  }

  async visit(fragment = "") {
    await this.page.goto(this.url + fragment);
    await this.loaded();
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  async loaded() {
    await this.until(() => "broodcall" in window);
    await eventually("the page has the focus", async () => {
      // Openbox can leave a request from its first moments unread until another one wakes it.
      this.xdo("set_desktop 0");
      await this.page.bringToFront();
      return this.ask(() => document.hasFocus());
    });
    await this.frames(3);
  }

  xdo(orders) {
    execFileSync("xdotool", orders.split(" "), { env: this.env });
  }

  async press(...keys) {
    for (const key of keys) {
      this.xdo(`key ${key}`);
      await this.frames(4);
    }
  }

  click(name) {
    return this.page.locator(`::-p-aria([name="${name}"][role="button"])`).click();
  }

  frames(count) {
    return this.ask(async (count) => {
      for (let frame = 0; frame < count; frame++) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  /** Of each that is showing. */
  texts(selector) {
    const read = (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((element) => (element.closest("select") ?? element).checkVisibility())
        .map((element) => element.textContent);
    return this.ask(read, selector);
  }

  awaitText(selector, pattern) {
    return eventually(`${selector} says ${pattern}`, async () =>
      (await this.texts(selector)).some((text) => pattern.test(text)),
    );
  }

  awaitTitle(title) {
    return this.until((title) => document.title === title, title);
  }

  awaitLock(isHeld) {
    return this.until((isHeld) => Boolean(document.pointerLockElement) === isHeld, isHeld);
  }

  /** One of the user's files. */
  store(file, contents) {
    const stored = JSON.stringify({
      format: 1,
      written: 0,
      base64: Buffer.from(contents).toString("base64"),
    });
    return this.ask((key, value) => localStorage.setItem(key, value), `broodcall/${file}`, stored);
  }

  fillStorage() {
    return this.ask(() => {
      for (let size = 1 << 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem(String(size), "x".repeat(size));
        } catch {
          // A smaller one may fit.
        }
      }
    });
  }

  async shoot(name) {
    fs.mkdirSync(this.shots, { recursive: true });
    await this.page.screenshot({ path: path.join(this.shots, `${name}.png`) });
  }

  /** The same in a narrow window, of which nothing may stick out. */
  async shootNarrow(name) {
    await this.page.setViewport({ width: 420, height: 780 });
    await this.frames(5);
    await this.shoot(`${name}-narrow`);
    assert.ok(await this.ask(() => document.documentElement.scrollWidth <= innerWidth));
    await this.page.setViewport(null);
  }

  /** The path of the file that the button gives. */
  async download(button) {
    const before = fs.readdirSync(this.downloads);
    const isNew = (name) => !before.includes(name) && /^[^.].*\.(save|toml)$/.test(name);
    await this.click(button);
    await eventually("it has downloaded", () => fs.readdirSync(this.downloads).some(isNew));
    return path.join(this.downloads, fs.readdirSync(this.downloads).find(isNew));
  }

  /** Onto the editor, if that is showing. */
  async drop(file) {
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    }
  }
}
