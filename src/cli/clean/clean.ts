// kinarow clean. It reads its file twice: to sort the records, and then to copy them.
import type { Stats } from 'node:fs';
import { FileError } from '../../formats/fault.js';
import type { Layout } from '../../formats/layout.js';
import { canCopy, copyRecords } from '../../formats/write/copy.js';
import type { Selection } from '../../formats/write/selection.js';
import { plural } from '../../text.js';
import { seekableFile, statsOf } from '../files.js';
import { type FileFlags, readOptionsFrom } from '../flags/file-flags.js';
import { checkOutputs, writeAll } from '../output.js';
import { Refusal } from '../refusal.js';
import { SUCCESS } from '../status.js';
import { Pipeline } from '../steps/pipeline.js';
import { readInput, STANDARD_INPUT } from '../steps/read.js';
import { printLine, say, settleStatus, showProgress } from '../terminal.js';
import { toJson } from '../typeset.js';
import { KEPT, REJECTED, type RepeatFlags, Sorter } from './sorter.js';

export interface CleanFlags extends FileFlags, RepeatFlags {
  output: string;
  rejects?: string;
}

/** The input, as the first reading found it. */
interface SortedFile {
  path: string;
  stats: Stats;
  layout: Layout;
  selection: Selection;
}

const WHAT_CLEAN_TAKES = 'clean takes tables, JSON Lines, one record a line, grids, npy and npz';

function statsOfPlainFile(path: string): Stats {
  const stats = path === STANDARD_INPUT ? null : statsOf(path);
  if (stats === undefined) throw new Refusal(`${path}: no such file`);
  if (!stats?.isFile()) throw new Refusal(`${path} is not a plain file, which clean needs to read twice`);
  return stats;
}

function cannotCopy(path: string, { format }: Layout): Refusal {
  if (format === 'json')
    return new Refusal(`${path} is json; ${WHAT_CLEAN_TAKES} (for one record a line, give --format jsonl)`);
  const kind = format === 'psq' || format === 'sgf' ? format : 'one record';
  return new Refusal(`${path} is ${kind}; ${WHAT_CLEAN_TAKES}`);
}

/** Sorts every record, and returns the layout that they were read by. */
async function sortFile(
  path: string,
  flags: CleanFlags,
  pipeline: Pipeline,
  sorter: Sorter,
): Promise<Layout> {
  let layout: Layout | undefined;
  for await (const part of readInput(path, readOptionsFrom(flags))) {
    if (part.member !== undefined) throw new Refusal(`${path} is an archive; ${WHAT_CLEAN_TAKES}`);
    layout ??= part.items.find((item) => 'layout' in item)?.layout;
    if (layout && !canCopy(layout)) throw cannotCopy(path, layout);
    for (const outcome of pipeline.judge(part)) sorter.add(outcome);
    showProgress(part.fraction);
  }
  if (!layout || sorter.kept + sorter.rejected === 0) throw new Refusal(`${path}: no records found`);
  return layout;
}

function checkUnchanged({ path, stats }: SortedFile): void {
  // A program can set the time of a change back, but not the time of that setting.
  const signs = ['ino', 'size', 'mtimeMs', 'ctimeMs'] as const;
  const now = statsOf(path);
  if (signs.some((sign) => now?.[sign] !== stats[sign]))
    throw new Refusal(`${path} changed while it was being read`);
}

async function copyFile(file: SortedFile, { output, rejects }: CleanFlags): Promise<void> {
  const { path, stats, layout, selection } = file;
  const source = seekableFile(path, stats.size);
  const outputs = [{ path: output, pieces: copyRecords(source, layout, selection, KEPT) }];
  if (rejects !== undefined)
    outputs.push({ path: rejects, pieces: copyRecords(source, layout, selection, REJECTED) });
  try {
    await writeAll(outputs, () => {
      checkUnchanged(file);
      return true;
    });
  } catch (error) {
    throw error instanceof FileError ? new Refusal(`${path}: ${error.message}`) : error;
  }
}

function totalsLine({ kept, rejected, causes }: Sorter, asJson: boolean | undefined): string {
  const records = kept + rejected;
  if (asJson) return toJson({ records, kept, dropped: rejected, reasons: causes });
  const totals = `${plural(records, 'record')}: ${kept} kept, ${rejected} dropped`;
  const reasons = Object.entries(causes).map(([cause, count]) => `${count} ${cause}`);
  return rejected > 0 ? `${totals} (${reasons.join(', ')})` : totals;
}

async function printSummary(pipeline: Pipeline, sorter: Sorter, { json }: CleanFlags): Promise<void> {
  for (const line of pipeline.readingLines()) say(line);
  for (const line of pipeline.rulesLines()) await printLine(line, json ? process.stderr : process.stdout);
  await printLine(totalsLine(sorter, json));
  for (const hint of await pipeline.hintLines()) say(hint);
}

export async function clean(path: string, flags: CleanFlags): Promise<void> {
  const stats = statsOfPlainFile(path);
  checkOutputs(flags.rejects === undefined ? [flags.output] : [flags.output, flags.rejects], [path]);
  const pipeline = new Pipeline(flags);
  const sorter = new Sorter(path, flags);
  const layout = await sortFile(path, flags, pipeline, sorter);
  await copyFile({ path, stats, layout, selection: sorter.selection }, flags);
  // The status says whether the outputs were written, even if the summary cannot be.
  settleStatus(SUCCESS);
  await printSummary(pipeline, sorter, flags);
}
