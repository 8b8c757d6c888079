// Stand-ins for lichess and chess.com. Requests are answered inside the browser, or sent on to the test's own host.
const OPEN = { 'Access-Control-Allow-Origin': '*' };
const FIRST = Date.UTC(2024, 0, 20, 12);
const HOURS_APART = 7;

/** The player's game number `index`, from the oldest. She has White, and loses every third. */
function game(index, { variant = 'standard', status = 'resign' } = {}) {
  const time = FIRST + index * HOURS_APART * 3_600_000;
  const [date, hour] = new Date(time).toISOString().split(/[T.]/);
  const result = status === 'started' ? '*' : index % 3 ? '1-0' : '0-1';
  const tags = { Event: 'Rated blitz game', Date: date.replaceAll('-', '.'), White: 'KariN', Black: `Spiller${index}`, Result: result, UTCTime: hour, WhiteElo: 1100, BlackElo: 1000 + index };
  const head = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`).join('');
  return { id: `Game${String(index).padStart(4, '0')}`, time, variant, status, pgn: `${head}\n1. e4 { [%clk 0:03:00] } 1... e5 { [%clk 0:02:58] } ${result}\n` };
}

const line = ({ id, time, variant, status, pgn }) => `${JSON.stringify({ id, createdAt: time, variant, status, pgn })}\n`;
const month = ({ time }) => new Date(time).toISOString().slice(0, 7).replace('-', '/');

export class Sites {
  games = [];
  /** Each request's address and headers. */
  requests = [];
  /** The status of each of chess.com's months that is refused, as `{ '2024/02': 404 }`. */
  refused = {};
  #faults = [];
  #host;

  static async for(page, host) {
    const sites = new Sites();
    sites.#host = host;
    await page.context().route(/^https:\/\/(lichess\.org|api\.chess\.com)\//, route => sites.#serve(route));
    return sites;
  }

  play(count, options) {
    for (let left = count; left > 0; left--) this.games.push(game(this.games.length, options));
  }

  finish(index) {
    this.games[index] = game(index);
  }

  /** The next request gets a status, or `dead`, or half its answer and then `cut` or `stall`. */
  failNext(fault) {
    this.#faults.push(fault);
  }

  #answer({ pathname, searchParams }) {
    const bound = (name, otherwise) => Number(searchParams.get(name) ?? otherwise);
    const over = this.games.filter(({ status }) => status !== 'started');
    if (pathname === '/api/games/user/karin') {
      const within = (searchParams.has('ongoing') ? this.games : over).filter(({ time }) => time >= bound('since', 0) && time < bound('until', Infinity));
      return (searchParams.get('sort') === 'dateAsc' ? within : within.reverse()).slice(0, bound('max', Infinity)).map(line).join('');
    }
    if (pathname === '/pub/player/karin/games/archives') {
      return JSON.stringify({ archives: [...new Set(over.map(month))].map(name => `https://api.chess.com/pub/player/karin/games/${name}`) });
    }
    if (pathname.startsWith('/pub/player/karin/games/')) {
      const entry = ({ time, variant, pgn }) => ({ end_time: time / 1000, rules: variant === 'standard' ? 'chess' : variant, pgn });
      return JSON.stringify({ games: over.filter(one => pathname.endsWith(month(one))).map(entry) });
    }
    return this.games.find(({ id }) => pathname === `/game/export/${id}`)?.pgn;
  }

  #serve(route) {
    const url = new URL(route.request().url());
    this.requests.push({ url: url.href, headers: route.request().headers() });
    const [body, fault] = [this.#answer(url), this.#faults.shift() ?? this.refused[url.pathname.slice(-7)]];
    if (fault === 'dead') return route.abort();
    if (fault === 'cut' || fault === 'stall') {
      this.#host.handle('stream', response => {
        response.writeHead(200, OPEN).write(body.slice(0, body.length / 2 + 9), () => fault === 'cut' && setTimeout(() => response.destroy(), 500));
      });
      return route.fulfill({ status: 307, headers: { ...OPEN, Location: `${this.#host.url}stream` } });
    }
    return route.fulfill({ status: fault ?? (body === undefined ? 404 : 200), headers: OPEN, body });
  }
}
