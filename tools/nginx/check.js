import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { on, once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { after, before, describe, it } from 'node:test';
import WebSocket from 'ws';
import { Deployment, HAS_IPV6, LOOPBACK } from './deployment.js';

const deployment = new Deployment();
const newSecret = () => randomBytes(16).toString('hex');

/**
 * Says hello over TLS. An empty code asks for a new room.
 * @param {string} code
 * @param {{ secret?: string } & WebSocket.ClientOptions} options
 */
async function knock(code, { secret = newSecret(), ...options } = {}) {
  const url = `wss://${LOOPBACK}:${deployment.ports.https}/api/rooms${code && '/'}${code}`;
  const socket = new WebSocket(url, { ca: deployment.certificate, ...options });
  const messages = on(socket, 'message');
  const next = async () => JSON.parse((await messages.next()).value[0]);
  await once(socket, 'open');
  socket.send(JSON.stringify({ hello: { protocol: 2, secret } }));
  return { socket, next, secret, answer: await next() };
}

/** @param {typeof http | typeof https} scheme @param {number} port @returns {Promise<http.IncomingMessage>} */
async function get(scheme, port, host = LOOPBACK) {
  const request = scheme.get({ host, port, ca: deployment.certificate, servername: 'sjakk.example', agent: false });
  return (await once(request, 'response'))[0].resume();
}

/** @param {number} count */
async function createRooms(count) {
  const rooms = [];
  while (rooms.length < count) {
    const { answer, secret } = await knock('');
    rooms.push({ code: /** @type {string} */ (answer.created), secret });
  }
  return rooms.sort((a, b) => a.code.localeCompare(b.code));
}

describe('two servers behind deploy/nginx.conf', { timeout: 60_000 }, () => {
  before(() => deployment.start());
  after(() => deployment.close());

  it('sends plain HTTP on to TLS, where the site keeps its isolation headers', async () => {
    assert.equal((await get(http, deployment.ports.http)).headers.location, `https://${LOOPBACK}/`);
    const { statusCode, headers } = await get(https, deployment.ports.https);
    assert.deepEqual([statusCode, headers['cross-origin-embedder-policy']], [200, 'require-corp']);
  });

  it('listens on IPv6 too', { skip: !HAS_IPV6 && 'this machine has no IPv6' }, async () => {
    assert.equal((await get(http, deployment.ports.http, '::1')).statusCode, 301);
    assert.equal((await get(https, deployment.ports.https, '::1')).statusCode, 200);
  });

  it('shares new rooms out, and brings both players to the server that holds theirs', async () => {
    const rooms = await createRooms(4);
    assert.equal(rooms.map(room => room.code[0]).join(''), 'AABB');
    for (const { code, secret } of rooms) {
      const [host, guest] = [await knock(code, { secret }), await knock(code.toLowerCase())];
      const { seat, table } = guest.answer.welcome;
      assert.deepEqual([host.answer.welcome.seat, seat], ['host', 'guest']);
      const [white, black] = table.round.white === 'host' ? [host, guest] : [guest, host];
      white.socket.send(JSON.stringify({ command: { move: { game: 1, ply: 0, uci: 'e2e4' } } }));
      while ((await black.next()).events?.events[1]?.moved !== 'e2e4');
    }
  });

  it('counts limits by the real address, not by the proxy or by what the client claims', async () => {
    const answers = [];
    for (let guess = 1; guess <= 121; guess++) {
      const headers = { 'X-Forwarded-For': `192.0.2.${guess}` };
      const code = `AAA${[...guess.toString(8).padStart(3, '0')].map(digit => Number(digit) + 2).join('')}`;
      answers.push((await knock(code, { localAddress: '127.0.0.2', headers })).answer.refused);
    }
    assert.deepEqual(answers.slice(119), ['no_such_room', 'too_many_guesses']);
    assert.equal((await knock('AAAAAA', { localAddress: '127.0.0.3' })).answer.refused, 'no_such_room');
  });

  it('goes on without a server that is down, whose rooms are there when it is back', async () => {
    const [onA, onB] = await createRooms(2);
    await deployment.stop('B');
    assert.equal((await knock(onA.code, { secret: onA.secret })).answer.welcome.seat, 'host');
    assert.equal((await createRooms(2)).map(room => room.code[0]).join(''), 'AA');
    await assert.rejects(knock(onB.code), /502/);
    await deployment.startServer('B');
    assert.equal((await knock(onB.code, { secret: onB.secret })).answer.welcome.seat, 'host');
  });
});
