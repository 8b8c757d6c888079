/**
 * Puts `{fen, move}` to the guard, `{fen}` to the candidates, and a whole `{message}` as it is, in a worker of the built site.
 * Resolves to `{moves, nodes, ms}` for each. The messages are gloo's, in JSON.
 */
export const askWorker = (page, questions) =>
  page.evaluate(async questions => {
    const worker = new Worker('house-loader.js', { type: 'module' });
    const next = () =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = () => reject(new Error('the house worker failed'));
      });

    await next();
    const replies = [];
    for (const { fen, move, message } of questions) {
      const question = message ?? (move ? { Guard: { fen, chosen: move } } : { Candidates: { fen } });
      const asked = performance.now();
      worker.postMessage(JSON.stringify({ ProcessInput: [0, question] }));
      const [, reply] = JSON.parse(await next()).ProcessOutput;
      replies.push({ ms: performance.now() - asked, ...reply });
    }
    worker.terminate();
    return replies;
  }, questions);
