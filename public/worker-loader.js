import start from 'bindings';

start({ module_or_path: WASM_URL });
