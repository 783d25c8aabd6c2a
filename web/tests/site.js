// The built site on a plain server, and Chromium in a real window under Xvfb and openbox.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import puppeteer from "puppeteer-core";
import { eventually, Visitor } from "./visitor.js";

export const ROOT = path.join(import.meta.dirname, "../..");
/** A browser trusts 127.0.0.1 as it does a secure site. It treats this name for it as any plain server. */
export const INSECURE = "broodcall.test";
const SUB_PATH = "/some/sub%20path/";

export function scratch(t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "broodcall-"));
  // A browser's helpers write on for a moment after it has gone. Unlike `rmSync`, this looks again at each try.
  t.after(() => fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 20 }));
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
async function serve(t, host, send) {
  const server = http.createServer((request, response) => {
    const name = request.url.replace(SUB_PATH, "") || "index.html";
    if (!fs.readdirSync(path.join(ROOT, "target/web")).includes(name)) {
      return response.writeHead(404).end();
    }
    const type = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" }[path.extname(name)];
    response.writeHead(200, { "content-type": type ?? "application/octet-stream" });
    send(name, fs.readFileSync(path.join(ROOT, "target/web", name)), response);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://${host}:${server.address().port}${SUB_PATH}`;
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

function launch(folder, env) {
  return puppeteer.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    headless: false,
    pipe: true,
    defaultViewport: null,
    userDataDir: folder,
    env,
    // Its defaults would keep a hidden tab running.
    ignoreDefaultArgs: true,
    args: [
      ...["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"],
      ...[
        "--disable-component-update",
        "--disable-sync",
        "--no-proxy-server",
        "--start-maximized",
        "--test-type",
      ],
      `--host-resolver-rules=MAP ${INSECURE} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      `--user-data-dir=${folder}`,
      ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
      "about:blank",
    ],
  });
}

const sendWhole = (_, bytes, response) => response.end(bytes);

/** A browser with a fresh profile. The test fails if its console has had an error or a warning. */
export async function openBrowser(t, { host = "127.0.0.1", send = sendWhole, permissions = {} } = {}) {
  const running = [];
  t.after(async () => {
    for (const child of running.reverse()) {
      if (child.kill()) {
        await once(child, "exit");
      }
    }
  });
  const folder = scratch(t);
  const downloads = path.join(folder, "downloads");
  fs.mkdirSync(downloads);
  fs.mkdirSync(path.join(folder, "Default"));
  const download = { default_directory: downloads, prompt_for_download: false };
  const profile = { default_content_setting_values: { automatic_downloads: 1, ...permissions } };
  fs.writeFileSync(path.join(folder, "Default/Preferences"), JSON.stringify({ download, profile }));
  const env = await openDisplay(folder, running);
  const browser = await launch(folder, env);
  running.push(browser.process());

  const [page] = await browser.pages();
  const complaints = [];
  page.on("console", (message) => /error|warn/.test(message.type()) && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  const url = await serve(t, host, send);
  t.after(() => assert.deepEqual(complaints, []));
  const shots = path.join(ROOT, "target/web-shots");
  return new Visitor({ page, session: await page.createCDPSession(), url, env, downloads, shots });
}
