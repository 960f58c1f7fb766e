// Writes files so that each appears whole or not at all.

import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { statsOf, systemFault } from './input.js';
import { Refusal } from './terminal.js';

export interface Output {
  path: string;
  pieces: AsyncIterable<Uint8Array>;
}

type Draft = Output & { draft: string; target: string };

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

/** If a later draft cannot take its name, the file that this one replaced comes back. */
function nameAll([{ path, draft, target }, ...later]: readonly Draft[]): void {
  const old = later.length > 0 && statsOf(target) ? `${draft}.old` : undefined;
  try {
    if (old) fs.renameSync(target, old);
    fs.renameSync(draft, target);
    if (later.length > 0) nameAll(later);
  } catch (error) {
    if (old && statsOf(old)) fs.renameSync(old, target);
    else if (!statsOf(draft)) fs.rmSync(target);
    throw cannotWrite(path, error);
  }
  if (old) fs.rmSync(old);
}

/** Each goes to a draft beside it, which takes its name once all are complete. A name that ends in .gz is gzipped. */
export async function writeAll(outputs: readonly Output[], beforeNaming: () => void): Promise<void> {
  const { pipeline } = await import('node:stream/promises');
  const { createGzip } = await import('node:zlib');
  const drafts = outputs.map((output, n): Draft => {
    const target = targetOf(output.path);
    return { ...output, target, draft: join(dirname(target), `.kinarow-${process.pid}-${n}.tmp`) };
  });
  const removeDrafts = (): void => {
    for (const { draft } of drafts) fs.rmSync(draft, { force: true });
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    removeDrafts();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  process.once('exit', removeDrafts);
  let current = '';
  try {
    for (const { path, pieces, draft } of drafts) {
      current = path;
      const mode = statsOf(path)?.mode;
      const file = fs.createWriteStream('', { fd: fs.openSync(draft, 'wx', mode) });
      if (mode !== undefined) fs.chmodSync(draft, mode);
      await (path.endsWith('.gz') ? pipeline(pieces, createGzip(), file) : pipeline(pieces, file));
    }
    beforeNaming();
    nameAll(drafts);
  } catch (error) {
    throw cannotWrite(current, error);
  } finally {
    removeDrafts();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
