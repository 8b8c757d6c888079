// deploy/nginx.conf at work in a temporary folder. Only its ports and its certificate are changed.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from '../site/files.js';

export const LOOPBACK = '127.0.0.1';
export const HAS_IPV6 = Object.values(networkInterfaces()).flat().some(it => it?.address === '::1');

/** @param {number} count */
async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, LOOPBACK));
  await Promise.all(servers.map(server => once(server, 'listening')));
  const ports = servers.map(server => /** @type {import('node:net').AddressInfo} */ (server.address()).port);
  await Promise.all(servers.map(server => once(server.close(), 'close')));
  return ports;
}

/** @param {number} port @returns {Promise<boolean>} */
const accepts = port =>
  new Promise(resolve => {
    const socket = connect(port, LOOPBACK, () => resolve(Boolean(socket.destroy()))).on('error', () => resolve(false));
  });

export class Deployment {
  folder = mkdtempSync(join(tmpdir(), 'sjakk-nginx-'));
  /** @type {Map<string, import('node:child_process').ChildProcess>} */
  running = new Map();
  ports = { http: 0, https: 0, A: 0, B: 0 };
  certificate = '';

  async start() {
    const [http, https, A, B] = await freePorts(4);
    this.ports = { http, https, A, B };
    mkdirSync(join(this.folder, 'site'));
    writeFileSync(join(this.folder, 'site/index.html'), 'the page');
    const subject = ['-subj', '/CN=sjakk.example', '-addext', `subjectAltName=IP:${LOOPBACK},DNS:sjakk.example`];
    const key = ['-newkey', 'rsa:2048', '-nodes', '-keyout', 'privkey.pem', '-out', 'fullchain.pem'];
    execFileSync('openssl', ['req', '-x509', ...key, ...subject], { cwd: this.folder, stdio: 'pipe' });
    this.certificate = readFileSync(join(this.folder, 'fullchain.pem'), 'utf8');
    await this.startServer('A');
    await this.startServer('B');
    writeFileSync(join(this.folder, 'nginx.conf'), this.#configuration());
    await this.#run('nginx', 'nginx', ['-p', this.folder, '-c', 'nginx.conf', '-e', 'error.log'], https);
  }

  #configuration() {
    const { http, https, A, B } = this.ports;
    let shipped = readFileSync(join(root, 'deploy/nginx.conf'), 'utf8');
    for (const [real, here] of [
      ['listen 80;', `listen ${LOOPBACK}:${http};`],
      ['listen 443 ', `listen ${LOOPBACK}:${https} `],
      ['listen [::]:80;', HAS_IPV6 ? `listen [::1]:${http};` : ''],
      ['listen [::]:443 ssl;', HAS_IPV6 ? `listen [::1]:${https} ssl;` : ''],
      [':8081;', `:${A};`],
      [':8082;', `:${B};`],
      ['/etc/ssl/sjakk', this.folder],
    ]) {
      if (!shipped.includes(real)) throw new Error(`deploy/nginx.conf no longer has "${real}"`);
      shipped = shipped.replaceAll(real, here);
    }
    const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(kind => `${kind}_temp_path ${kind};`);
    return `daemon off; pid nginx.pid; worker_processes 2; events {}
      http { access_log off; ${scratch.join(' ')}\n${shipped} }`;
  }

  /** @param {'A' | 'B'} letter */
  startServer(letter) {
    const port = this.ports[letter];
    const flags = ['--port', `${port}`, '--letter', letter, '--trusted-proxy', LOOPBACK, '--data', letter, '--site', 'site'];
    return this.#run(letter, process.env.SJAKK_SERVER ?? 'sjakk-server', flags, port);
  }

  /** @param {string} name @param {string} program @param {string[]} flags @param {number} port */
  async #run(name, program, flags, port) {
    const child = spawn(program, flags, { cwd: this.folder, stdio: ['ignore', 'ignore', 'pipe'] });
    let log = '';
    child.stderr.on('data', text => (log += text));
    await once(child, 'spawn');
    this.running.set(name, child);
    while (!(await accepts(port))) {
      if (child.exitCode !== null) throw new Error(`${name} did not start: ${log}`);
      await sleep(20);
    }
  }

  /** @param {string} name */
  async stop(name) {
    const child = this.running.get(name);
    this.running.delete(name);
    if (child?.kill()) await once(child, 'exit');
  }

  async close() {
    await Promise.all([...this.running.keys()].map(name => this.stop(name)));
    rmSync(this.folder, { recursive: true, force: true });
  }
}
