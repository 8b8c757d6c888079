// Firefox and WebKit behind one small interface: open, evaluate, click, screenshot and close.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';

const [WIDTH, HEIGHT] = [500, 900];

/** The system's own Firefox, over WebDriver BiDi. */
export async function startFirefox() {
  const executablePath = execFileSync('which', ['firefox-esr']).toString().trim();
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, defaultViewport: { width: WIDTH, height: HEIGHT } });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: url => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK, over WebDriver. It has no headless mode, so it needs a display. */
export async function startWebKit() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  let session;
  try {
    await expect(() => call('GET', '/status')).toPass({ timeout: 10_000 });
    session = await call('POST', '/session', { capabilities: {} });
  } catch (error) {
    driver.kill();
    throw error;
  }
  const command = (method, path, body) => call(method, `/session/${session.sessionId}${path}`, body);
  await command('POST', '/window/rect', { width: WIDTH, height: HEIGHT });
  return {
    version: session.capabilities.browserVersion,
    open: url => command('POST', '/url', { url }),
    evaluate: (script, argument) => command('POST', '/execute/sync', { script: `return (${script})(arguments[0])`, args: [argument ?? null] }),
    click: (x, y) => {
      const actions = [{ type: 'pointerMove', x, y }, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }];
      return command('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    screenshot: async () => Buffer.from(await command('GET', '/screenshot'), 'base64'),
    close: () => command('DELETE', '').finally(() => driver.kill()),
  };
}
