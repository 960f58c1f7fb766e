// Compiles a kernel, or takes it from a cache, since the compiler's optimiser is most of a build's time.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readForAsc } from './gomoku/read-for-asc.js';

const CACHE = 'node_modules/.cache/kinarow';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** The file, and all that it imports, directly or not. */
function sourcesOf(entry) {
  const files = new Set([entry]);
  for (const file of files) {
    const imports = readForAsc(file, '.').matchAll(/(?:from|import) ['"](\.[^'"]+?)(?:\.js)?['"]/g);
    for (const [, path] of imports) files.add(join(dirname(file), `${path}.ts`));
  }
  return [...files];
}

/** A hash of all that decides a kernel's bytes. */
function fingerprintOf(name, entry) {
  const { version } = readJson('node_modules/assemblyscript/package.json');
  const { options, targets } = readJson('asconfig.json');
  const sources = sourcesOf(entry).map((file) => [file, readForAsc(file, '.')]);
  return createHash('sha256')
    .update(JSON.stringify([version, options, targets[name], sources]))
    .digest('hex');
}

/** Writes a file, or copies it from the cache if that has one of this name and fingerprint. */
async function writeCached(output, fingerprint, write) {
  const cached = join(CACHE, `${fingerprint}-${basename(output)}`);
  if (existsSync(cached)) return copyFileSync(cached, output);
  await write();
  // By way of a draft, so that a build that is cut short leaves no part of a kernel in the cache.
  const draft = `${cached}.${process.pid}`;
  mkdirSync(CACHE, { recursive: true });
  copyFileSync(output, draft);
  renameSync(draft, cached);
}

/** Writes `build/<name>.wasm`, by the target of that name in asconfig.json. */
export function compileKernel(name, entry) {
  return writeCached(`build/${name}.wasm`, fingerprintOf(name, entry), async () => {
    const { default: asc } = await import('assemblyscript/asc');
    const { error } = await asc.main([entry, '--target', name], {
      stderr: process.stderr,
      readFile: readForAsc,
    });
    if (error) throw error;
  });
}

/** Writes `build/<name>-generated.js`, which does in JavaScript what `build/<name>.wasm` does. */
export function generateFallback(name) {
  const output = `build/${name}-generated.js`;
  const bytes = readFileSync(`build/${name}.wasm`);
  const generator = readFileSync('scripts/generate-javascript.js');
  return writeCached(output, createHash('sha256').update(bytes).update(generator).digest('hex'), async () => {
    const { generateJavaScript } = await import('./generate-javascript.js');
    writeFileSync(output, generateJavaScript(bytes));
  });
}
