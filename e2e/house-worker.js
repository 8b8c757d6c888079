/**
 * Puts `{fen, move}` to the guard and `{fen}` to the candidates, in a worker of the built site.
 * Resolves to `{moves, nodes, ms}` for each. The messages are gloo's, in bincode.
 */
export const askWorker = (page, questions) =>
  page.evaluate(async questions => {
    const worker = new Worker('house-loader.js', { type: 'module' });
    const next = () =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = () => reject(new Error('the house worker failed'));
      });
    const u32 = number => [...new Uint8Array(new Uint32Array([number]).buffer)];
    const u64 = number => [...u32(number), ...u32(0)];
    const text = string => [...u64(string.length), ...new TextEncoder().encode(string)];
    const [PROCESS_INPUT, ASKER, GUARD, CANDIDATES] = [u32(1), u64(0), u32(0), u32(1)];
    // A tag, the asker, Some, and the length of the moves.
    const REPLY_HEAD = 4 + 8 + 1 + 8;

    await next();
    const replies = [];
    for (const { fen, move } of questions) {
      const question = move ? [...GUARD, ...text(fen), ...text(move)] : [...CANDIDATES, ...text(fen)];
      const asked = performance.now();
      worker.postMessage(new Uint8Array([...PROCESS_INPUT, ...ASKER, ...question]));
      const reply = await next();
      replies.push({
        ms: performance.now() - asked,
        moves: new TextDecoder().decode(reply.subarray(REPLY_HEAD, -4)),
        nodes: new DataView(reply.buffer).getUint32(reply.length - 4, true),
      });
    }
    worker.terminate();
    return replies;
  }, questions);
