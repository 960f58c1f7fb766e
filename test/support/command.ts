import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.js');

/** A folder that holds these files until the test file ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'kinarow-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function run(program, args, { input = '', cwd = ROOT, env = {} } = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, ...env },
  });
  child.stdin.on('error', () => {}).end(input);
  const closed = new Promise((resolve, reject) => child.on('close', resolve).on('error', reject));
  const [stdout, stderr, status] = await Promise.all([text(child.stdout), text(child.stderr), closed]);
  return { stdout, stderr, status };
}

/** The command asks what kind of file its output is. */
const notAFile = openSync(devNull, 'w');
let runs = 0;

/** `input` is a text, or a stream that the test writes to as `onOutput` hears the answers. */
async function runHere(args, { input = '', cwd = ROOT, env = {}, onOutput } = {}) {
  const [stdout, stderr] = [0, 1].map(() => Object.assign(new PassThrough(), { fd: notAFile }));
  const copy = stdout.pipe(new PassThrough());
  if (onOutput) stdout.on('data', (chunk) => onOutput(`${chunk}`));
  const printed = Promise.all([text(copy), text(stderr)]);
  const standIns = {
    argv: [process.execPath, CLI, ...(typeof args === 'string' ? args.split(' ') : args)],
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, ...env },
    stdin: input instanceof PassThrough ? input : new PassThrough().end(input),
    stdout,
    stderr,
  };
  const originals = Object.keys(standIns).map((key) => [key, Object.getOwnPropertyDescriptor(process, key)]);
  const originalCwd = process.cwd();
  process.chdir(cwd);
  for (const [key, value] of Object.entries(standIns)) Object.defineProperty(process, key, { value });
  let status: unknown;
  try {
    // A new address makes Node run the bundle afresh, while the library stays loaded.
    await import(`${pathToFileURL(CLI)}?run=${runs++}`);
    status = process.exitCode ?? 0;
  } finally {
    process.exitCode = undefined;
    for (const [key, descriptor] of originals) Object.defineProperty(process, key, descriptor);
    process.chdir(originalCwd);
    stdout.end();
    stderr.end();
  }
  const [out, err] = await printed;
  return { stdout: out, stderr: err, status };
}

let queue: Promise<unknown> = Promise.resolve();

/** The built command, run inside this process at a fraction of the cost. Runs borrow `process`, and so take turns. */
export function kinarow(args, options?) {
  const result = queue.then(() => runHere(args, options));
  queue = result.catch(() => {});
  return result;
}
