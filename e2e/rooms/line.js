import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy on loopback. While it is dead it swallows all bytes, and closes nothing. */
export class Line {
  #isDead = false;
  #sockets = new Set();

  async start(serverPort) {
    this.proxy = createServer(phone => {
      const server = connect(serverPort, '127.0.0.1');
      for (const [from, to] of [[phone, server], [server, phone]]) {
        this.#sockets.add(from);
        from.on('data', bytes => this.#isDead || to.write(bytes));
        from.on('close', () => this.#isDead || to.end());
        from.on('error', () => {});
      }
    });
    await once(this.proxy.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.proxy.address().port}/`;
    return this;
  }

  die() {
    this.#isDead = true;
  }

  /** The connections that it had are gone, with whatever they carried. */
  recover() {
    this.#isDead = false;
    for (const socket of this.#sockets) socket.destroy();
    this.#sockets.clear();
  }

  stop() {
    this.recover();
    this.proxy.close();
  }
}
