// Compiles a kernel, or takes it from a cache, since the compiler's optimiser is most of a build's time.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { generateJavaScript } from './generate-javascript.js';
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

async function compile(name, entry, output, readFile) {
  const { default: asc } = await import('assemblyscript/asc');
  const { error } = await asc.main([entry, '--target', name, '--outFile', output], {
    stderr: process.stderr,
    readFile,
  });
  if (error) throw error;
}

/** Writes `build/<name>.wasm`, by the target of that name in asconfig.json. */
export function compileKernel(name, entry) {
  const output = `build/${name}.wasm`;
  return writeCached(output, fingerprintOf(name, entry), () => compile(name, entry, output, readForAsc));
}

/** Inlining by hand makes the JavaScript a sixth larger, and a JIT compiler does most of it anyway. */
function readWithoutInlining(name, folder) {
  return readForAsc(name, folder)?.replaceAll('inline.always(', '(') ?? null;
}

/** Writes `build/<name>-generated.js`, which does in JavaScript what `build/<name>.wasm` does. */
export function generateFallback(name, entry) {
  const output = `build/${name}-generated.js`;
  const recipe = [fingerprintOf(name, entry), generateJavaScript, readWithoutInlining].join();
  return writeCached(output, createHash('sha256').update(recipe).digest('hex'), async () => {
    const plain = `build/${name}-plain.wasm`;
    await compile(name, entry, plain, readWithoutInlining);
    writeFileSync(output, generateJavaScript(plain));
  });
}
