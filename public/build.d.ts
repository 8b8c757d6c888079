// What tools/build supplies to the scripts in this folder.

declare const BUILD_HASH: string;
/** The integrity of every file that the service worker stores besides the page, by path. */
declare const BUILD_ASSETS: Record<string, string>;
declare const WASM_URL: string;

declare module 'bindings' {
  export default function start(options: { module_or_path: string | Promise<ArrayBuffer> }): Promise<unknown>;
}
