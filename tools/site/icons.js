import { Resvg } from '@resvg/resvg-js';
import { read } from './files.js';

/** @param {string} svg @param {number} width */
const png = (svg, width) =>
  new Resvg(svg, { fitTo: { mode: 'width', value: width }, font: { loadSystemFonts: false } }).render().asPng();

/**
 * The icons that a browser fetches when it installs the app.
 * @returns {import('./files.js').Files}
 */
export function icons() {
  const rounded = read('public/icons/icon.svg').toString();
  // Android and iOS cut their own shape out of a square.
  const square = rounded.replace(/ rx="\d+"/, '');
  // Android may keep as little as the middle 80%.
  const maskable = square.replace('<g id="figure"', '$& transform="translate(51.2 51.2) scale(.8)"');
  return new Map([
    ['icons/icon-192.png', png(rounded, 192)],
    ['icons/icon-512.png', png(rounded, 512)],
    ['icons/maskable-512.png', png(maskable, 512)],
    ['icons/apple-touch-icon.png', png(square, 180)],
  ]);
}

/**
 * The README's pictures, which the manifest offers to the install dialog.
 * @returns {import('./files.js').Files}
 */
export function screenshots() {
  /** @type {{screenshots: {src: string}[]}} */
  const manifest = JSON.parse(read('public/manifest.json').toString());
  return new Map(manifest.screenshots.map(({ src }) => [src, read(`docs/${src}`)]));
}
