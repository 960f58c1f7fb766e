// kinarow clean
import { FileError } from '../formats/fault.js';
import type { Layout } from '../formats/layout.js';
import { boardOfRun } from '../formats/read.js';
import type { BoardRun, SourcedRecord } from '../formats/reader.js';
import { canCopy, copyRecords } from '../formats/write/copy.js';
import { Selection } from '../formats/write/selection.js';
import { type Board, canonical, verdicts } from '../index.js';
import { plural } from '../text.js';
import { Examiner, type Listener, type RuleSet } from './examiner.js';
import { type FileFlags, readOptionsFrom } from './flags.js';
import { placeOf, readInput, seekableFile, statsOf } from './input.js';
import { type Judged, PASSES, positionOf, type Result } from './judge.js';
import { checkOutputs, writeAll } from './output.js';
import { PositionSet } from './position-set.js';
import { print, Refusal, say, showProgress, toJson } from './terminal.js';
import { withFlags } from './wording.js';

export interface CleanFlags extends FileFlags {
  output: string;
  rejects?: string;
  unique?: boolean;
  upToSymmetry?: boolean;
}

const [KEPT, REJECTED] = [1, 2];
const SERVED = 'clean takes tables, JSON Lines, one record a line, grids, npy and npz';

/** Decides which output each record goes to. */
class Sorter implements Listener {
  readonly selection = new Selection();
  /** The rejected records, by verdict or other cause. */
  readonly dropped: Record<string, number> = {};
  private readonly seen = new Map<string, PositionSet>();

  constructor(
    private readonly name: string,
    private readonly flags: CleanFlags,
  ) {}

  warning(text: string, isFatal?: boolean): void {
    // Positions that were counted from two bases cannot be compared.
    if (isFatal && (this.flags.unique || this.flags.upToSymmetry))
      throw new Refusal(text.replace('warning: ', ''));
    say(text);
  }

  record(record: SourcedRecord, result: Result, ruleSet?: RuleSet): void {
    const [first, last] = record.span ?? [record.line, record.line];
    if ('error' in result) {
      if (record.isFatal) throw new Refusal(`${placeOf(this.name, record.line)}: ${result.error}`);
      this.sort(first, last, 'unreadable');
    } else if (!result.reachable || !ruleSet) this.sort(first, last, result.verdict);
    else
      this.sort(
        first,
        last,
        this.repetition(() => positionOf(record as Judged, ruleSet.judge.rules).board, ruleSet),
      );
  }

  run(run: BoardRun, codes: Uint8Array, ruleSet: RuleSet): void {
    for (const [n, code] of codes.entries()) {
      const cause = PASSES[code] ? this.repetition(() => boardOfRun(run, n).board, ruleSet) : verdicts[code];
      this.sort(run.line + n, run.line + n, cause);
    }
  }

  private repetition(boardOf: () => Board, { key, judge }: RuleSet): 'repeated' | undefined {
    const { unique, upToSymmetry } = this.flags;
    if (!unique && !upToSymmetry) return undefined;
    const { cells } = upToSymmetry ? canonical(boardOf(), judge.rules) : boardOf();
    const seen = this.seen.get(key) ?? new PositionSet(cells.length);
    this.seen.set(key, seen);
    return seen.add(cells) ? undefined : 'repeated';
  }

  private sort(first: number, last: number, cause: string | undefined): void {
    if (cause) this.dropped[cause] = (this.dropped[cause] ?? 0) + 1;
    if (!this.selection.claim(first, last, cause ? REJECTED : KEPT))
      throw new Refusal(
        `${placeOf(this.name, first)}: this line has several records, which cannot be copied apart`,
      );
  }
}

/** Judges every record, and returns the layout that they were read by. */
async function sortRecords(file: string, flags: CleanFlags, examiner: Examiner): Promise<Layout | undefined> {
  let layout: Layout | undefined;
  for await (const { member, items, fraction } of readInput(file, readOptionsFrom(flags))) {
    if (member !== undefined) throw new Refusal(`${file} is an archive; ${SERVED}`);
    layout ??= items.find((item) => 'layout' in item)?.layout;
    if (layout && !canCopy(layout))
      throw new Refusal(
        `${file} is ${['json', 'psq', 'sgf'].includes(layout.format) ? layout.format : 'one record'}; ${SERVED}${layout.format === 'json' ? ' (for one record a line, give --format jsonl)' : ''}`,
      );
    examiner.judge(file, items);
    showProgress(fraction);
  }
  return layout;
}

function summaryOf({ selection: { counts }, dropped }: Sorter, flags: CleanFlags): string {
  const [kept, rejected] = [counts[KEPT], counts[REJECTED]];
  if (flags.json) return toJson({ records: kept + rejected, kept, dropped: rejected, reasons: dropped });
  const reasons = Object.entries(dropped).map(([cause, count]) => `${count} ${cause}`);
  return `${plural(kept + rejected, 'record')}: ${kept} kept, ${rejected} dropped${rejected > 0 ? ` (${reasons.join(', ')})` : ''}`;
}

export async function clean(file: string, flags: CleanFlags): Promise<void> {
  const stats = file === '-' ? null : statsOf(file);
  if (stats === undefined) throw new Refusal(`${file}: no such file`);
  if (!stats?.isFile()) throw new Refusal(`${file} is not a plain file, which clean needs to read twice`);
  const paths = flags.rejects === undefined ? [flags.output] : [flags.output, flags.rejects];
  checkOutputs(paths, file);
  const sorter = new Sorter(file, flags);
  const { selection } = sorter;
  const examiner = new Examiner(flags, sorter);
  const layout = await sortRecords(file, flags, examiner);
  if (!layout || selection.counts[KEPT] + selection.counts[REJECTED] === 0)
    throw new Refusal(`${file}: no records found`);
  const source = seekableFile(file, stats.size);
  const outputs = paths.map((path, n) => ({
    path,
    pieces: copyRecords(source, layout, selection, [KEPT, REJECTED][n]),
  }));
  await writeAll(outputs, () => {
    // A program can set the time of a change back, but not the time of that setting.
    const now = statsOf(file);
    if ((['ino', 'size', 'mtimeMs', 'ctimeMs'] as const).some((key) => now?.[key] !== stats[key]))
      throw new Refusal(`${file} changed while it was being read`);
  }).catch((error) => {
    throw error instanceof FileError ? new Refusal(`${file}: ${withFlags(error.message)}`) : error;
  });
  for (const line of examiner.readingLines()) say(line);
  for (const line of examiner.rulesLines()) {
    if (flags.json) say(line);
    else await print(`${line}\n`);
  }
  await print(`${summaryOf(sorter, flags)}\n`);
  for (const hint of examiner.hintLines()) say(hint);
}
