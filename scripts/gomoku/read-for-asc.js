// How the AssemblyScript compiler reads a file. The Gomoku engine's files import one another as TypeScript's do,
// with `.js`, and one of them has a twin in WebAssembly.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

export function readForAsc(name, folder) {
  const file = resolve(folder, name.replace(/\.js\.ts$/, '.ts'));
  if (file === resolve('src/solve/gomoku/core/machine.ts'))
    return "export * from '../../../../assembly/gomoku/machine';";
  if (!existsSync(file)) return null;
  const source = readFileSync(file, 'utf8');
  // A global that can be set lets the tuner try a value without compiling.
  if (file === resolve('src/solve/gomoku/core/tuning.ts'))
    return source.replaceAll('export const', 'export let');
  // TypeScript allows no decorator on a function, so it stands in a comment.
  return source.replace(/^\/\/ @inline$/gm, '@inline');
}
