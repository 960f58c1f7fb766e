// Writes files so that each appears whole or not at all.

import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { statsOf, systemFault } from './input.js';
import { Refusal } from './terminal.js';

export interface Output {
  path: string;
  pieces: AsyncIterable<Uint8Array>;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function cannotWrite(path: string, error: unknown): Refusal {
  return new Refusal(`cannot write ${path}: ${systemFault(error)}`);
}

/** Where a write lands, after any links. */
function targetOf(path: string): string {
  return statsOf(path)
    ? fs.realpathSync(path)
    : join(fs.realpathSync(dirname(resolve(path))), basename(path));
}

/** Refuses, before any work, outputs that cannot be written or that are the input or each other. */
export function checkOutputs(paths: readonly string[], input: string): void {
  const identityOf = (path: string): string => {
    const stats = statsOf(path);
    return stats?.ino ? `${stats.dev}:${stats.ino}` : targetOf(path);
  };
  const taken = [identityOf(input)];
  for (const path of paths) {
    if (/^-?$|[/\\]\.?$/.test(path) || statsOf(path)?.isFile() === false)
      throw new Refusal(`cannot write ${path}: an output must be a file`);
    try {
      fs.accessSync(dirname(targetOf(path)), fs.constants.W_OK);
      if (fs.statSync(path, { throwIfNoEntry: false })) fs.accessSync(path, fs.constants.W_OK);
    } catch (error) {
      throw cannotWrite(path, error);
    }
    const twin = taken.indexOf(identityOf(path));
    if (twin >= 0)
      throw new Refusal(`${path} is ${twin === 0 ? 'the input' : 'both outputs'}; write to another file`);
    taken.push(identityOf(path));
  }
}

/** If one draft cannot take its name, the files that the others replaced come back. */
function nameAll(
  drafts: readonly string[],
  targets: readonly string[],
  onStart: (n: number) => void,
  n = 0,
): void {
  const old = n + 1 < drafts.length && statsOf(targets[n]) ? `${drafts[n]}.old` : undefined;
  onStart(n);
  if (old) fs.renameSync(targets[n], old);
  try {
    fs.renameSync(drafts[n], targets[n]);
    if (n + 1 < drafts.length) nameAll(drafts, targets, onStart, n + 1);
  } catch (error) {
    if (old) fs.renameSync(old, targets[n]);
    else if (n + 1 < drafts.length) fs.rmSync(targets[n], { force: true });
    throw error;
  }
  if (old) fs.rmSync(old);
}

/** Each goes to a draft beside it, which takes its name once all are complete. A name that ends in .gz is gzipped. */
export async function writeAll(outputs: readonly Output[], beforeNaming: () => void): Promise<void> {
  const [{ pipeline }, { createGzip }] = await Promise.all([
    import('node:stream/promises'),
    import('node:zlib'),
  ]);
  const targets = outputs.map(({ path }) => targetOf(path));
  const drafts = targets.map((target, n) => join(dirname(target), `.kinarow-${process.pid}-${n}.tmp`));
  const removeDrafts = (): void => {
    for (const draft of drafts) fs.rmSync(draft, { force: true });
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    removeDrafts();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  process.once('exit', removeDrafts);
  let current = '';
  try {
    for (const [n, { path, pieces }] of outputs.entries()) {
      current = path;
      const mode = statsOf(path)?.mode;
      const file = fs.createWriteStream('', { fd: fs.openSync(drafts[n], 'wx', mode) });
      if (mode !== undefined) fs.chmodSync(drafts[n], mode);
      await (path.endsWith('.gz') ? pipeline(pieces, createGzip(), file) : pipeline(pieces, file));
    }
    beforeNaming();
    nameAll(drafts, targets, (n) => (current = outputs[n].path));
  } catch (error) {
    throw cannotWrite(current, error);
  } finally {
    removeDrafts();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
