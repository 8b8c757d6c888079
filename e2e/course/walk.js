// A learner who does only what Home asks. Levels are played by their hints, and tests with a Stockfish of the script's own.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { database } from '../database.js';
import { board, boardReady, button, expect, plies, resign, root, square } from '../support/index.js';

/** The app's short pauses and its animations pass this many times faster. */
const HURRY = 10;
const PROMOTIONS = 'qrbn';
/** More turns than any level takes. */
const MOST_TURNS = 400;

/** Before the app is opened. */
export async function hurry(page) {
  await page.addInitScript(rate => {
    const wait = window.setTimeout;
    window.setTimeout = (task, millis, ...rest) => wait(task, millis <= 1300 ? millis / rate : millis, ...rest);
  }, HURRY);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.enable');
  await devtools.send('Animation.setPlaybackRate', { playbackRate: HURRY });
}

export class Learner {
  /** The tests that were not passed. */
  failed = [];
  #engine;

  constructor(page) {
    this.page = page;
  }

  close() {
    this.#engine?.child.kill();
  }

  /** Goes home and reads the next step: a level's name, or the route of anything else. */
  async nextStep() {
    await this.page.evaluate(() => (location.hash = '#/'));
    const href = await this.page.locator('.invitation a.primary').getAttribute('href');
    return href.replace(/^#\/(learn\/)?/, '').split('?')[0];
  }

  /** Takes Home's steps until `stopsAt` one of them, and gives those that were taken. */
  async walk(stopsAt, onStep = () => {}) {
    const taken = [];
    for (let step = await this.nextStep(); !stopsAt(step); step = await this.nextStep()) {
      expect(step, 'Home moves on').not.toBe(taken.at(-1));
      await this.page.locator('.invitation a.primary').click();
      // A browser may believe that it is online. Home then learns otherwise from the download that fails.
      if (!(await this.#opens())) step = 'no-stockfish';
      else if (step === 'new') await this.#game();
      else if (step === 'tournament-1') await button(this.page, 'Ferdig').click();
      else if (step.endsWith('-test')) await this.#test(step);
      else await this.#level();
      taken.push(step);
      await onStep(step);
    }
    return taken;
  }

  async #opens() {
    const refusal = this.page.getByText('Stockfish er ikke lastet ned ennå');
    await board(this.page).or(button(this.page, 'Ferdig')).or(refusal).first().waitFor();
    return !(await refusal.isVisible());
  }

  async #game() {
    await boardReady(this.page);
    await this.#move('e2e3');
    await expect(plies(this.page)).toHaveCount(2);
    await resign(this.page);
  }

  /** Waits until the board takes a move or `done` shows, and gives the former. A wrong move is taken back. */
  async #hasTurn(done) {
    const retry = button(this.page, 'Prøv igjen');
    await this.page.locator('[data-board="ready"]').or(done).or(retry).first().waitFor();
    if (!(await retry.isVisible())) return !(await done.first().isVisible());
    await retry.click();
    return this.#hasTurn(done);
  }

  /** Plays the move that is shown, or asks for it. */
  async #followHint(turn) {
    const hint = this.page.locator('.at-actions').getByRole('button', { name: /^(Hint|Vis)/ });
    const [shown] = await board(this.page).locator('[data-arrow].tone-good').evaluateAll(all => all.map(it => it.dataset.arrow));
    if (shown) await this.#move(shown);
    else if (await hint.isVisible()) await hint.click();
    else await this.#anyMove(turn);
  }

  async #level() {
    const done = this.page.locator('.at-actions').locator('.first-friend, button:has-text("Neste")');
    for (let turn = 0; await this.#hasTurn(done); turn++) {
      expect(turn).toBeLessThan(MOST_TURNS);
      await this.#followHint(turn);
    }
  }

  /** A task that has gone wrong is finished by its hints. */
  async #test(name) {
    const [next, end] = [button(this.page, 'Neste'), this.page.locator('.tested')];
    for (let turn = 0; ; turn++) {
      expect(turn).toBeLessThan(MOST_TURNS);
      if (await this.#hasTurn(next)) {
        const { tasks, place, first_tries } = JSON.parse((await database(this.page))[`round/${name}`]).data;
        if (first_tries[place] === false) await this.#followHint(turn);
        else await this.#move(await this.#answer(tasks[place]));
      } else if (await end.isVisible()) break;
      else await next.press('Enter');
    }
    if (!(await end.textContent()).includes('Bestått!')) this.failed.push(name);
  }

  /** An opening's task asks for a kind of move, which need not be Stockfish's. */
  async #answer(task) {
    return task.problem?.split(' = ')[1].split('/')[0] ?? this.#best(await board(this.page).getAttribute('data-fen'));
  }

  async #best(fen) {
    if (!this.#engine) {
      const child = spawn('node', [join(root, 'node_modules/stockfish/bin/stockfish-18-lite-single.js')]);
      this.#engine = { child, lines: createInterface(child.stdout)[Symbol.asyncIterator]() };
    }
    this.#engine.child.stdin.write(`position fen ${fen}\ngo nodes 200000 depth 30\n`);
    for (;;) {
      const [word, move] = (await this.#engine.lines.next()).value.split(' ');
      if (word === 'bestmove') return move;
    }
  }

  async #move(uci) {
    const before = await board(this.page).getAttribute('data-fen');
    await square(this.page, uci.slice(0, 2)).click();
    await square(this.page, uci.slice(2, 4)).click();
    const choices = this.page.locator('.promotion-choices button');
    const moved = this.page.locator(`[data-board]:not([data-fen="${before}"])`);
    await moved.or(choices).first().waitFor();
    if (await choices.first().isVisible()) await choices.nth(PROMOTIONS.indexOf(uci[4] ?? 'q')).click();
    await moved.waitFor();
  }

  /** A small game has no hints, and need not be won. */
  async #anyMove(turn) {
    const men = await board(this.page).locator('.white[data-on]').evaluateAll(all => all.map(man => man.dataset.on));
    for (const from of men) {
      await square(this.page, from).click();
      const dests = await board(this.page).locator('[data-hint]').evaluateAll(all => all.map(it => it.dataset.square));
      if (dests.length > 0) return this.#move(from + dests[turn % dests.length]);
    }
  }
}
