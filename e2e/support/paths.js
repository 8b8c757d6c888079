import { join } from 'node:path';
import { root } from '../../tools/site/files.js';

export { dist, root } from '../../tools/site/files.js';

/** tools/test builds both programs here, unoptimised. */
export const serverProgram = process.env.SJAKK_SERVER || join(root, 'target/debug/sjakk-server');
export const labProgram = process.env.SJAKK_LAB || join(root, 'target/debug/sjakk-lab');
