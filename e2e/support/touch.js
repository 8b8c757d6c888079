// Fingers. Each touch carries the time at which it was meant, so a busy machine does not stretch a double tap.
import { setTimeout as sleep } from 'node:timers/promises';

const CONTACT_MS = 20;
const sessions = new WeakMap();

async function touch(page, type, point, at) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sleep(at - Date.now());
  await sessions.get(page).send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [], timestamp: at / 1000 });
}

/** Taps `point` at once and, with a `gap` in milliseconds, again a little to the side. */
export async function tapAt(page, point, gap) {
  let at = Date.now();
  for (const where of gap ? [point, { x: point.x + 3, y: point.y - 2 }] : [point]) {
    await touch(page, 'touchStart', where, at);
    await touch(page, 'touchEnd', undefined, at + CONTACT_MS);
    at += CONTACT_MS + gap;
  }
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Until the taps so far have had their effect, and the screen takes the next. */
export const tapsOver = page =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const covers = document.getAnimations().filter(animation => animation.animationName === 'cover');
    await Promise.allSettled(covers.map(cover => cover.finished));
  });

export async function doubleTap(locator, gap = 150) {
  const page = locator.page();
  await locator.hover({ trial: true });
  await tapsOver(page);
  await tapAt(page, await centre(locator), gap);
  await tapsOver(page);
}

export async function drag(from, to) {
  const [page, start, end] = [from.page(), await centre(from), await centre(to)];
  await touch(page, 'touchStart', start, Date.now());
  for (const share of [0.5, 1]) {
    await touch(page, 'touchMove', { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share }, Date.now());
  }
  await touch(page, 'touchEnd', undefined, Date.now());
}
