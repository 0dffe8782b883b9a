// Drives the system's Firefox and WebKit through one small interface.
// Playwright drives only its own builds of these two.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { findExecutable } from "./executables.mjs";

/**
 * @typedef {object} Engine
 * @property {(url: string) => Promise<unknown>} openUrl
 * @property {(width: number) => Promise<unknown>} setWidth
 * @property {(script: Function, argument?: unknown) => Promise<any>} evaluate
 * @property {(selector: string, text: string) => Promise<unknown>} typeText key by key
 * @property {(selector: string) => Promise<unknown>} clickElement
 * @property {() => Promise<Uint8Array>} takeScreenshot
 * @property {() => Promise<unknown>} close
 */

/** @returns {Promise<Engine>} */
export async function launchFirefox() {
  const executablePath = process.env.FIREFOX ?? findExecutable("firefox");
  const browser = await launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  return {
    openUrl: (url) => page.goto(url),
    setWidth: (width) => page.setViewport({ width, height: 900 }),
    evaluate: (script, argument) => page.evaluate(script, argument),
    typeText: (selector, text) => page.type(selector, text),
    clickElement: (selector) => page.click(selector),
    takeScreenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function findFreePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** @returns {Promise<Engine>} */
export async function launchWebKit() {
  const port = await findFreePort();
  const command = ["--auto-servernum", findExecutable("WebKitWebDriver"), `--port=${port}`];
  const driver = spawn(findExecutable("xvfb-run"), command, { detached: true, stdio: "ignore" });
  const killDriver = () => process.kill(-driver.pid);
  const callDriver = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    for (let attempt = 0; attempt < 200 && !(await callDriver("GET", "status").catch(() => false)); attempt++) await sleep(100);
    const session = `session/${(await callDriver("POST", "session", { capabilities: {} })).sessionId}`;
    const findElement = async (value) =>
      `${session}/element/${Object.values(await callDriver("POST", `${session}/element`, { using: "css selector", value }))[0]}`;
    return {
      openUrl: (url) => callDriver("POST", `${session}/url`, { url }),
      setWidth: (width) => callDriver("POST", `${session}/window/rect`, { width, height: 900 }),
      evaluate: (script, argument = null) =>
        callDriver("POST", `${session}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [argument] }),
      typeText: async (selector, text) => callDriver("POST", `${await findElement(selector)}/value`, { text }),
      clickElement: async (selector) => callDriver("POST", `${await findElement(selector)}/click`, {}),
      takeScreenshot: async () => Buffer.from(await callDriver("GET", `${session}/screenshot`), "base64"),
      close: () => callDriver("DELETE", session).finally(killDriver),
    };
  } catch (error) {
    killDriver();
    throw error;
  }
}
