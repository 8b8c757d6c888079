import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, button, dist, expect, serverProgram } from '../support/index.js';
import { Line } from './line.js';

/** The real sjakk-server. Starting it again keeps its port and its rooms. */
export class Server {
  data = mkdtempSync(join(tmpdir(), 'sjakk-rooms-'));
  port = 0;
  log = '';

  async start(program = serverProgram, site = dist) {
    this.child = spawn(program, ['--port', `${this.port}`, '--site', site, '--data', this.data]);
    const before = this.log.length;
    this.child.stderr.on('data', text => (this.log += text));
    await expect.poll(() => this.log.slice(before), { intervals: [20] }).toMatch(/listening on \S+\n/);
    this.url = this.log.slice(before).match(/listening on (\S+)/)[1];
    this.port = new URL(this.url).port;
  }

  async kill() {
    if (this.child.kill('SIGKILL')) await once(this.child, 'exit');
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.kill();
    rmSync(server.data, { recursive: true });
  },

  /** A way to the server that can go dead. */
  line: async ({ server }, use) => {
    const line = await new Line().start(server.port);
    await use(line);
    line.stop();
  },
});

export const connected = page => expect(page.locator('[data-connection="open"]')).toBeVisible();
export const dialog = (page, name) => page.getByRole('dialog', { name, exact: true });
export const choose = (page, group, name) => page.getByRole('group', { name: group }).getByRole('radio', { name }).click();

/** Makes a room in which the host has White, and gives its link. */
export async function createRoom(page, url) {
  await page.goto(url);
  await button(page, 'Opprett rom').click();
  await connected(page);
  await choose(page, 'Hvem begynner med hvit?', 'Verten');
  await expect(page.getByText('fra «Tilfeldig» til «Verten»')).toBeVisible();
  return page.url();
}

export async function enter(page, link) {
  await page.goto(link);
  await connected(page);
  return page;
}

export async function fromMenu(page, name) {
  await button(page, 'Meny').click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

export const confirm = (page, action, title) => button(dialog(page, title), action).click();

/** Everything that the page's sockets carry, and every other request that it makes. */
export function record(page, traffic) {
  page.on('request', request => traffic.requests.push(request));
  page.on('websocket', socket => {
    traffic.urls.push(socket.url());
    socket.on('framesent', ({ payload }) => traffic.sent.push(payload));
    socket.on('framereceived', ({ payload }) => traffic.received.push(payload));
  });
  return page;
}

export const plies = (page, count) => expect(page.locator('[data-ply]')).toHaveCount(count);
export const result = (page, score) => expect(page.locator('[data-result]')).toHaveAttribute('data-result', score);

export async function resign(page) {
  await button(page, 'Gi opp').click();
  await button(page.getByRole('dialog'), 'Gi opp').click();
}
