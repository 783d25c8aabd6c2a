// The built site on a plain server, and Chromium in a real window under Xvfb and openbox.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const ROOT = path.join(import.meta.dirname, "../..");
const SHOTS = path.join(ROOT, "target/web-shots");
/** It is not `localhost`, which a browser would trust as it does a secure site. */
const HOST = "broodcall.test";
const SUB_PATH = "/some/sub%20path/";

/** The limit is there only so that a failure ends. */
export async function eventually(what, isSo) {
  const start = Date.now();
  while (!(await isSo())) {
    assert.ok(Date.now() - start < 90_000, `gave up waiting until ${what}`);
    await sleep(50);
  }
}

export function scratch(t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "broodcall-"));
  t.after(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 20 }));
  return folder;
}

/** What the desktop's game prints, with a home of its own. */
export function desktop(t, ...args) {
  const home = scratch(t);
  const env = { ...process.env, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  const program = path.join(ROOT, "target/debug/broodcall");
  return execFileSync(program, args, { cwd: ROOT, env, encoding: "utf8", maxBuffer: 1 << 28 });
}

/** It knows no types but HTML and CSS, and sends no lengths. `send` may tamper with a file. */
async function serve(t, send) {
  const server = http.createServer((request, response) => {
    const name = request.url.replace(SUB_PATH, "") || "index.html";
    if (!fs.readdirSync(path.join(ROOT, "target/web")).includes(name)) {
      return response.writeHead(404).end();
    }
    const type = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" }[path.extname(name)];
    response.writeHead(200, { "content-type": type ?? "application/octet-stream" });
    send(name, fs.readFileSync(path.join(ROOT, "target/web", name)), response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://${HOST}:${server.address().port}${SUB_PATH}`;
}

async function openDisplay(folder, running) {
  const options = ["-displayfd", "1", "-screen", "0", "1366x860x24", "-nolisten", "tcp", "-noreset"];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  running.push(server);
  const env = { ...process.env, DISPLAY: `:${String(await once(server.stdout, "data")).trim()}` };
  running.push(spawn("openbox", ["--startup", `touch '${folder}/ready'`], { env, stdio: "ignore" }));
  await eventually("the window manager is up", () => fs.existsSync(path.join(folder, "ready")));
  return { ...env, XDG_CONFIG_HOME: folder, XDG_CACHE_HOME: folder };
}

async function launch(folder, env, running) {
  const flags = [
    ...["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"],
    ...[
      "--disable-component-update",
      "--disable-sync",
      "--no-proxy-server",
      "--start-maximized",
      "--test-type",
    ],
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
    `--user-data-dir=${folder}`,
    "--remote-debugging-port=0",
    ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
  ];
  running.push(
    spawn(process.env.CHROMIUM ?? "chromium", [...flags, "about:blank"], { env, stdio: "ignore" }),
  );
  const portFile = path.join(folder, "DevToolsActivePort");
  const lines = () => (fs.existsSync(portFile) ? fs.readFileSync(portFile, "utf8").split("\n") : []);
  await eventually("the browser is up", () => {
    // Openbox can leave a request from its first moments unread until another one wakes it.
    execFileSync("xdotool", ["set_desktop", "0"], { env });
    return lines().length > 1;
  });
  // With its defaults, a page would believe that it always had the focus.
  return chromium.connectOverCDP(`ws://127.0.0.1:${lines().join("")}`, { noDefaults: true });
}

/** A browser with a fresh profile. The test fails if its console has had an error or a warning. */
export async function openBrowser(
  t,
  { send = (_, bytes, response) => response.end(bytes), preferences = {} } = {},
) {
  const running = [];
  const complaints = [];
  t.after(async () => {
    for (const child of running.reverse().filter((child) => child.exitCode === null)) {
      child.kill();
      await once(child, "exit");
    }
  });
  const folder = scratch(t);
  const downloads = path.join(folder, "downloads");
  fs.mkdirSync(downloads);
  fs.mkdirSync(path.join(folder, "Default"));
  const download = { default_directory: downloads, prompt_for_download: false };
  fs.writeFileSync(path.join(folder, "Default/Preferences"), JSON.stringify({ download, ...preferences }));
  const env = await openDisplay(folder, running);
  const [context] = (await launch(folder, env, running)).contexts();
  context.setDefaultTimeout(90_000);
  context.on("console", (message) => /error|warning/.test(message.type()) && complaints.push(message.text()));
  context.on("weberror", (error) => complaints.push(String(error.error())));
  const url = await serve(t, send);
  t.after(() => assert.deepEqual(complaints, []));
  const page = context.pages()[0] ?? (await context.waitForEvent("page"));
  return new Visitor(page, url, env, downloads);
}

class Visitor {
  constructor(page, url, env, downloads) {
    Object.assign(this, { page, url, env, downloads });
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
    await eventually("the game has loaded", () => this.page.evaluate(() => "broodcall" in window));
    // The address bar has the keys until then.
    await this.page.bringToFront();
    await eventually("the page has the focus", () => this.page.evaluate(() => document.hasFocus()));
    await this.frames(3);
  }

  /** The real keyboard and mouse. */
  xdo(orders) {
    return execFileSync("xdotool", orders.split(" "), { env: this.env, encoding: "utf8" }).trim();
  }

  async press(...keys) {
    for (const key of keys) {
      this.xdo(`key ${key}`);
      await this.frames(4);
    }
  }

  async frames(count) {
    await this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  async awaitTitle(title) {
    await eventually(`the title is ${title}`, async () => (await this.page.title()) === title);
  }

  async awaitText(selector, pattern) {
    await this.page.locator(selector).filter({ hasText: pattern }).first().waitFor();
  }

  async awaitLock(isHeld) {
    await eventually(`the mouse is ${isHeld ? "held" : "free"}`, () =>
      this.page.evaluate((isHeld) => Boolean(document.pointerLockElement) === isHeld, isHeld),
    );
  }

  picture() {
    return this.page.locator("#game").evaluate((canvas) => canvas.toDataURL());
  }

  async shoot(name) {
    await this.page.screenshot({ path: path.join(SHOTS, `${name}.png`) });
  }

  /** The path of the file that the button gives. */
  async download(button) {
    const before = fs.readdirSync(this.downloads);
    const isNew = (name) => !before.includes(name) && /^[^.].*\.(save|toml)$/.test(name);
    await this.page.getByRole("button", { name: button, exact: true }).click();
    await eventually("it has downloaded", () => fs.readdirSync(this.downloads).some(isNew));
    return path.join(this.downloads, fs.readdirSync(this.downloads).find(isNew));
  }

  async drop(file, onto = "main") {
    const { x, y, width, height } = await this.page.locator(onto).boundingBox();
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: x + width / 2, y: y + height / 2, data });
    }
  }
}
