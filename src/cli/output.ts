// Writes files so that each appears whole or not at all.
import {
  accessSync,
  constants,
  createWriteStream,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
} from 'node:fs';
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
  return statsOf(path) ? realpathSync(path) : join(realpathSync(dirname(resolve(path))), basename(path));
}

/** Refuses, before any work, outputs that cannot be written or that are the input or each other. */
export function checkOutputs(paths: readonly string[], input: string): void {
  const identityOf = (path: string): string => {
    const stats = statsOf(path);
    return stats?.ino ? `${stats.dev}:${stats.ino}` : targetOf(path);
  };
  const taken = [identityOf(input)];
  for (const path of paths) {
    if (path === '-' || path === '' || statsOf(path)?.isFile() === false)
      throw new Refusal(`cannot write ${path}: an output must be a file`);
    try {
      accessSync(dirname(targetOf(path)), constants.W_OK);
      if (statsOf(path)) accessSync(path, constants.W_OK);
    } catch (error) {
      throw cannotWrite(path, error);
    }
    const twin = taken.indexOf(identityOf(path));
    if (twin >= 0)
      throw new Refusal(`${path} is ${twin === 0 ? 'the input' : 'both outputs'}; write to another file`);
    taken.push(identityOf(path));
  }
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
    for (const draft of drafts) rmSync(draft, { force: true });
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
      const file = createWriteStream('', { fd: openSync(drafts[n], 'wx', statsOf(path)?.mode) });
      await (path.endsWith('.gz') ? pipeline(pieces, createGzip(), file) : pipeline(pieces, file));
    }
    beforeNaming();
    for (const [n, draft] of drafts.entries()) renameSync(draft, targets[n]);
  } catch (error) {
    throw cannotWrite(current, error);
  } finally {
    removeDrafts();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
