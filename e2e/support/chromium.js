// Finds the system's Chromium. Run as a script, it prints the path or fails.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const ON_MACOS = ['Chromium', 'Google Chrome'].map(name => `/Applications/${name}.app/Contents/MacOS/${name}`);

function findChromium() {
  const onPath = NAMES.flatMap(name => (process.env.PATH ?? '').split(delimiter).map(folder => join(folder, name)));
  const found = process.env.SJAKK_CHROMIUM || [...onPath, ...ON_MACOS].find(existsSync);
  if (!found) throw new Error('Found no Chromium on PATH. Install it, or name it in SJAKK_CHROMIUM.');
  return found;
}

/** No test may reach the sites that games are fetched from, whatever it taps. */
const NO_SITES = '--host-resolver-rules=MAP lichess.org ~NOTFOUND, MAP api.chess.com ~NOTFOUND';

export const launchOptions = { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic', NO_SITES] };

export const phone = { locale: 'nb-NO', viewport: { width: 390, height: 844 }, hasTouch: true };

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(launchOptions.executablePath);
