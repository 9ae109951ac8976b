// Firefox and WebKit as Debian ships them. Playwright drives only its own patched builds of these.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { onPath } from "../support/chromium.ts";

/** Each gives `goto(url)`, `run(fn, ...args)` in the page, a real `click(selector)` and `close()`. */
export const DRIVERS = { firefox, webkit };

/** Puppeteer's profile turns off updates and telemetry. With no name resolved, nothing else gets out either. */
const NO_BACKGROUND_NETWORK = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    extraPrefsFirefox: NO_BACKGROUND_NETWORK,
    timeout: 120_000,
    protocolTimeout: 300_000,
  });
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(url),
    run: (fn, ...args) => page.evaluate(fn, ...args),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

/** MiniBrowser has no background networking. It runs with WebKit's default settings, every compiler on. */
async function webkit() {
  const port = await freePort();
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^JSC_|_proxy$/i.test(name)),
  );
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    stdio: "ignore",
    detached: true,
    env: { ...env, NO_AT_BRIDGE: "1", GIO_USE_PROXY_RESOLVER: "dummy", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const stop = () => process.kill(-driver.pid);
  const send = async (path, body, method = "POST") => {
    const reply = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("status", undefined, "GET")).toPass({ timeout: 60_000, intervals: [100] });
    const capabilities = { alwaysMatch: { timeouts: { script: 280_000 } } };
    const session = `session/${(await send("session", { capabilities })).sessionId}`;
    await send(`${session}/window/rect`, { width: 400, height: 720 });
    return {
      goto: (url) => send(`${session}/url`, { url }),
      run: (fn, ...args) => send(`${session}/execute/sync`, { script: `return (${fn})(...arguments)`, args }),
      async click(selector) {
        const [id] = Object.values(
          await send(`${session}/element`, { using: "css selector", value: selector }),
        );
        await send(`${session}/element/${id}/click`, {});
      },
      close: () => send(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}
