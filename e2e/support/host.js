import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { dist } from '../../tools/site/files.js';

const BASE = '/some/folder/';
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** A plain static host with the site under a sub-path. Paths are within the site, as strings or patterns. */
export class Host {
  /** The path of every request so far. */
  requests = [];
  #faults = [];
  #port = 0;
  #server;

  constructor({ isolated = false, folder = dist } = {}) {
    this.isolated = isolated;
    this.folder = folder;
  }

  get url() {
    return `http://localhost:${this.#port}${BASE}`;
  }

  /** Starts again on the same port after a stop. */
  async start() {
    this.#server = createServer((request, response) => this.#serve(request, response)).listen(this.#port, '127.0.0.1');
    await once(this.#server, 'listening');
    this.#port = this.#server.address().port;
    return this;
  }

  async stop() {
    if (!this.#server.listening) return;
    const closed = once(this.#server.close(), 'close');
    this.#server.closeAllConnections();
    await closed;
  }

  read(path) {
    return readFileSync(join(this.folder, path));
  }

  /** Answers with `handler(response, contents)`. The latest handler for a path wins. */
  handle(path, handler) {
    this.#faults.unshift({ matches: asked => (path instanceof RegExp ? path.test(asked) : path === asked), handler });
  }

  swap(path, contents) {
    this.handle(path, response => response.end(contents));
  }

  remove(path) {
    this.handle(path, response => response.writeHead(404).end());
  }

  /** Changes one byte. */
  corrupt(path) {
    this.handle(path, (response, contents) => {
      contents[contents.length >> 1] ^= 0xff;
      response.end(contents);
    });
  }

  /** Sends half of the file, and drops the line. */
  cut(path) {
    this.handle(path, (response, contents) => sendHalf(response, contents, () => response.destroy()));
  }

  /** Sends half of the file, and then nothing. */
  stall(path) {
    this.handle(path, sendHalf);
  }

  /** Serves every file as it is again. */
  mend() {
    this.#faults = [];
  }

  async #serve(request, response) {
    const { pathname } = new URL(request.url, this.url);
    if (!pathname.startsWith(BASE)) return response.writeHead(404).end();
    const path = pathname.slice(BASE.length) || 'index.html';
    this.requests.push(path);
    const contents = await readFile(join(this.folder, path)).catch(() => undefined);
    response.setHeader('Content-Type', TYPES[extname(path)] ?? 'text/plain');
    if (this.isolated) {
      response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
      response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    }
    const fault = this.#faults.find(({ matches }) => matches(path));
    if (fault) fault.handler(response, contents);
    else if (contents) response.end(contents);
    else response.writeHead(404).end();
  }
}

function sendHalf(response, contents, then) {
  response.writeHead(200, { 'Content-Length': contents.length }).write(contents.subarray(0, contents.length >> 1), then);
}
