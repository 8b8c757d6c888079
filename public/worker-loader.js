import start from 'bindings';

// The page hears of a worker's errors, but not of its rejections.
start({ module_or_path: WASM_URL }).catch(error => reportError(error));
