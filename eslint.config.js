import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target/', 'dist*/', 'test-results/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['*.js', 'tools/**'], languageOptions: { globals: globals.node } },
  // Tests run under Node, and hand functions to the page.
  { files: ['e2e/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['public/*-loader.js'], languageOptions: { globals: { ...globals.browser, WASM_URL: 'readonly' } } },
  {
    files: ['public/sw.js'],
    languageOptions: { globals: { ...globals.serviceworker, BUILD_HASH: 'readonly', BUILD_ASSETS: 'readonly' } },
  },
];
