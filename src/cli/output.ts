// Writes files so that each appears whole or not at all.
import * as fs from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { statsOf } from './files.js';
import { Refusal, systemFault } from './refusal.js';

export interface Output {
  path: string;
  pieces: AsyncIterable<Uint8Array | string>;
}

/** An output that is being written under another name. */
interface Draft extends Output {
  draftPath: string;
  /** Where `path` leads, after any links. */
  target: string;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function cannotWrite(path: string, error: unknown): Refusal {
  return new Refusal(`cannot write ${path}: ${systemFault(error)}`);
}

/** Where a write lands, after any links. */
function targetOf(path: string): string {
  if (statsOf(path)) return fs.realpathSync(path);
  const folder = fs.realpathSync(dirname(resolve(path)));
  return join(folder, basename(path));
}

/** The same text for every name of one file. */
function identityOf(path: string): string {
  const stats = statsOf(path);
  return stats?.ino ? `${stats.dev}:${stats.ino}` : targetOf(path);
}

function checkWritable(path: string): void {
  const namesNoFile = path === '' || path === '-' || /[/\\]\.?$/.test(path);
  if (namesNoFile || statsOf(path)?.isFile() === false)
    throw new Refusal(`cannot write ${path}: an output must be a file`);
  try {
    fs.accessSync(dirname(targetOf(path)), fs.constants.W_OK);
    if (fs.statSync(path, { throwIfNoEntry: false })) fs.accessSync(path, fs.constants.W_OK);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** Whether a file is this input, or is what standard input comes from. */
function isRead(path: string, input: string): boolean {
  if (input !== '-') return Boolean(statsOf(input)) && identityOf(path) === identityOf(input);
  const { dev, ino } = fs.fstatSync(0);
  return identityOf(path) === `${dev}:${ino}`;
}

/** A folder is read while its output is written, so it would read that too. */
function checkOutsideFolders(path: string, inputs: readonly string[]): void {
  const folders = inputs.filter((input) => statsOf(input)?.isDirectory());
  const folder = folders.find((input) => targetOf(path).startsWith(join(fs.realpathSync(input), sep)));
  if (folder !== undefined)
    throw new Refusal(`${path} is inside the input ${folder}; write to another folder`);
}

/** Refuses, before any work, outputs that cannot be written or that are an input or each other. */
export function checkOutputs(paths: readonly string[], inputs: readonly string[]): void {
  const taken = new Set<string>();
  for (const path of paths) {
    checkWritable(path);
    const identity = identityOf(path);
    if (inputs.some((input) => isRead(path, input)))
      throw new Refusal(`${path} is the input; write to another file`);
    checkOutsideFolders(path, inputs);
    if (taken.has(identity)) throw new Refusal(`${path} is both outputs; write to another file`);
    taken.add(identity);
  }
}

function draftOf(output: Output, number: number): Draft {
  const target = targetOf(output.path);
  // Only a file in the same folder is sure to be renamed in one step.
  const draftPath = join(dirname(target), `.kinarow-${process.pid}-${number}.tmp`);
  return { ...output, target, draftPath };
}

/** A name that ends in .gz is gzipped, and a file that is replaced keeps its permissions. */
async function writeDraft({ path, pieces, draftPath }: Draft): Promise<void> {
  // These are loaded late, so that the other commands start sooner.
  const { pipeline } = await import('node:stream/promises');
  const { createGzip } = await import('node:zlib');
  try {
    const mode = statsOf(path)?.mode;
    const file = fs.createWriteStream(draftPath, { fd: fs.openSync(draftPath, 'wx', mode) });
    if (mode !== undefined) fs.chmodSync(draftPath, mode);
    if (path.endsWith('.gz')) await pipeline(pieces, createGzip(), file);
    else await pipeline(pieces, file);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** If a later draft cannot take its name, the file that this one replaced comes back. */
function nameAll([{ path, draftPath, target }, ...later]: readonly Draft[]): void {
  const backup = later.length > 0 && statsOf(target) ? `${draftPath}.old` : undefined;
  try {
    if (backup) fs.renameSync(target, backup);
    fs.renameSync(draftPath, target);
    if (later.length > 0) nameAll(later);
  } catch (error) {
    const wasNamed = !statsOf(draftPath);
    if (backup && statsOf(backup)) fs.renameSync(backup, target);
    else if (wasNamed) fs.rmSync(target);
    throw cannotWrite(path, error);
  }
  if (backup) fs.rmSync(backup);
}

/** Calls `cleanUp` after `work`, even if a signal or an exit cuts that short. */
async function withCleanUp(cleanUp: () => void, work: () => Promise<void>): Promise<void> {
  const interrupt = (signal: NodeJS.Signals): void => {
    cleanUp();
    // The listener has gone, so this time the signal ends the process.
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  process.once('exit', cleanUp);
  try {
    await work();
  } finally {
    cleanUp();
    for (const signal of SIGNALS) process.off(signal, interrupt);
    process.off('exit', cleanUp);
  }
}

/** Each goes to a draft beside it, which takes its name once all are complete. */
export async function writeAll(outputs: readonly Output[], mayBeNamed: () => boolean): Promise<void> {
  const drafts = outputs.map(draftOf);
  const removeDrafts = (): void => {
    for (const { draftPath } of drafts) fs.rmSync(draftPath, { force: true });
  };
  await withCleanUp(removeDrafts, async () => {
    for (const draft of drafts) await writeDraft(draft);
    if (mayBeNamed()) nameAll(drafts);
  });
}

/**
 * Writes the records that a command makes as it reads. If some are missing, the rest may make a new file, but they
 * replace none. Returns why nothing was written, if nothing was.
 */
export async function writeResults(
  path: string,
  inputs: readonly string[],
  texts: AsyncIterable<string>,
  isComplete: () => boolean,
): Promise<string | undefined> {
  checkOutputs([path], inputs);
  let isEmpty = true;
  async function* pieces(): AsyncGenerator<string> {
    for await (const text of texts) {
      isEmpty &&= text === '';
      if (text !== '') yield text;
    }
  }
  let problem: string | undefined;
  await writeAll([{ path, pieces: pieces() }], () => {
    if (isEmpty) problem = `nothing was written to ${path}`;
    else if (!isComplete() && statsOf(path))
      problem = `some records are missing, so ${path} is left as it was; the rest can go to a new file`;
    return problem === undefined;
  });
  return problem;
}
