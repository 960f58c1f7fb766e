// Advice is tried before it is given. The start of a file is read again under other options, and those are named
// only if it then reads as legal records, with nothing left unread that looks like moves.
import { sameNumbers, sizeOf } from '../geometry/shape.js';
import { type Preset, presets } from '../index.js';
import { joined } from './bytes/pieces.js';
import { bytesOfSource, Seekable } from './bytes/source.js';
import { choicesForRefusal } from './choices.js';
import { orError } from './fault.js';
import { isLegalRecord, rulesOfRecord, shapeOfRecord } from './judging.js';
import { checkOptions, nameOfOption } from './options.js';
import { readBytes } from './read-bytes.js';
import type { Batch, FileSample, Item } from './reader.js';
import type { BoardRecord, ErrorRecord, GameRecord, ReadOptions } from './record.js';
import { lengthOfRun, withoutRuns } from './runs.js';
import { countOf } from './votes.js';

/** Most choices fail at once, so each is tried on a little of the sample first. */
const GLANCE_BYTES = 4096;
const RECORDS_AT_A_GLANCE = 20;
const RECORDS_IN_A_TRIAL = 1000;
/** A file that is worth checking may have some impossible records. A wrong reading has far more. */
export const MOST_FAILING_SHARE = 0.2;
const MOST_ADVISED = 4;
/** Connect Four cannot end sooner. */
const FEWEST_TELLING_MOVES = 7;

type Readable = BoardRecord | GameRecord;

/** What came of reading a sample. */
interface Trial {
  records: (Readable | ErrorRecord)[];
  /** Whether the layout was refused, or leaves something unread that looks like moves. */
  isUnsound: boolean;
}

/** Options that work, and what they make of the sample. */
interface Finding {
  choice: ReadOptions;
  records: Readable[];
  failingShare: number;
}

async function trialOf({ content, isWhole }: FileSample, options: ReadOptions, most: number): Promise<Trial> {
  const given = orError(1, () => checkOptions(options));
  if ('error' in given) return { records: [], isUnsound: true };
  const trial: Trial = { records: [], isUnsound: true };
  for await (const { items } of readBytes(bytesOfSource(content), given)) {
    for (const item of withoutRuns(items)) {
      if ('layout' in item) trial.isUnsound = 'leavesMoves' in item.layout && item.layout.leavesMoves;
      else if (!('warning' in item) && (isWhole || !item.isFatal)) trial.records.push(item);
      if (trial.records.length === most) return trial;
    }
  }
  // The sample may end inside a record.
  if (!isWhole) trial.records.pop();
  return trial;
}

function failingShareOf({ records }: Trial, { rules = {} }: ReadOptions): number {
  const fails = (record: Readable | ErrorRecord): boolean =>
    'error' in record || !isLegalRecord(record, rulesOfRecord(record, rules));
  return countOf(records, fails) / records.length;
}

/** Undefined if the sample is no longer than a glance, or cannot be cut. */
function glanceAt(sample: FileSample): FileSample | undefined {
  if (sample.content instanceof Seekable) return undefined;
  const start = joined(sample.content).subarray(0, GLANCE_BYTES + 1);
  return start.length > GLANCE_BYTES
    ? { ...sample, content: [start.subarray(0, -1)], isWhole: false }
    : undefined;
}

/** The same text for two readings that are alike. The board round a game does not count. */
function outlineOf({ choice, records }: Finding): string {
  const outlines = records.map((record) => {
    if ('board' in record) return `${record.board.shape}:${record.board.cells}`;
    return choice.shape ? `${record.line}:${record.moves.length}` : `${record.moves}`;
  });
  return outlines.join(' ');
}

function hasNumberedMoves(record: Readable): boolean {
  return 'moves' in record && typeof record.moves[0] === 'number';
}

/** Ratings, years and ids are short and of one length, and cells are 0, 1 and 2. Each would pass as a game. */
function mayBeOtherNumbers(games: readonly GameRecord[]): boolean {
  const lengths = new Set(games.map(({ moves }) => moves.length));
  if (lengths.size === 1 && games[0].moves.length < FEWEST_TELLING_MOVES) return true;
  return games.every(({ moves }) => moves.every((move) => (move as number) <= 2));
}

/** Almost anything is legal as a board of a few cells, as a game of one move, or as numbers on a large board. */
function showsSomething(records: readonly Readable[], choice: ReadOptions, options: ReadOptions): boolean {
  const hasSubstance = (record: Readable): boolean =>
    'board' in record
      ? sizeOf(record.board.shape) >= 9 || options.shape !== undefined
      : record.moves.length > 1;
  if (!records.some(hasSubstance)) return false;
  const games = records.filter(hasNumberedMoves) as GameRecord[];
  if (games.length === 0) return true;
  if (choice.format && mayBeOtherNumbers(games)) return false;
  if (games.length >= 3 && new Set(games.map(({ moves }) => `${moves}`)).size === 1) return false;
  const isUsual = ({ shape }: Preset): boolean => sameNumbers(shape, shapeOfRecord(games[0]));
  return (
    !choice.shape || options.shape !== undefined || [presets.ticTacToe, presets.connectFour].some(isUsual)
  );
}

async function findingOf(
  sample: FileSample,
  glance: FileSample | undefined,
  choice: ReadOptions,
  options: ReadOptions,
): Promise<Finding | undefined> {
  const rules = choice.gravity === undefined ? options.rules : { ...options.rules, gravity: choice.gravity };
  const tried = { ...options, ...choice, rules };
  const first = glance && (await trialOf(glance, tried, RECORDS_AT_A_GLANCE));
  if (first && (first.isUnsound || failingShareOf(first, tried) > 2 * MOST_FAILING_SHARE)) return undefined;

  const trial = await trialOf(sample, tried, RECORDS_IN_A_TRIAL);
  if (trial.isUnsound) return undefined;
  const failingShare = failingShareOf(trial, tried);
  const records = trial.records.filter((record): record is Readable => !('error' in record));
  if (!showsSomething(records, choice, options) || failingShare > MOST_FAILING_SHARE) return undefined;
  const needsGravity = records.some(
    (record) => hasNumberedMoves(record) || sameNumbers(shapeOfRecord(record), presets.connectFour.shape),
  );
  if (needsGravity) return { choice, records, failingShare };
  const { gravity: _, ...needed } = choice;
  return { choice: needed, records, failingShare };
}

/** A few digits, such as a year, are a legal game of Connect Four more often than not. */
function isWeak({ records }: Finding): boolean {
  return records.every(
    (record) => 'moves' in record && hasNumberedMoves(record) && record.moves.length < FEWEST_TELLING_MOVES,
  );
}

/** The choices that read a sample best. Of those that read it alike, only the first is kept. */
export async function bestFindings(
  sample: FileSample,
  choices: Iterable<ReadOptions>,
  options: ReadOptions,
): Promise<Finding[]> {
  const glance = glanceAt(sample);
  const all: Finding[] = [];
  for (const choice of choices) {
    const finding = await findingOf(sample, glance, choice, options);
    if (finding) all.push(finding);
  }
  const findings = all.every(isWeak) ? all : all.filter((finding) => !isWeak(finding));
  const least = Math.min(...findings.map(({ failingShare }) => failingShare));
  const byOutline = new Map<string, Finding>();
  for (const finding of findings.filter(({ failingShare }) => failingShare === least)) {
    const outline = outlineOf(finding);
    if (!byOutline.has(outline)) byOutline.set(outline, finding);
  }
  return [...byOutline.values()].slice(0, MOST_ADVISED);
}

/** The best choices of the first round that has any, if they leave fewer than half as many failures as `options` alone do. */
export async function choicesThatWork(
  sample: FileSample,
  rounds: Iterable<ReadOptions[]>,
  options: ReadOptions,
): Promise<ReadOptions[]> {
  for (const choices of rounds) {
    const findings = await bestFindings(sample, choices, options);
    if (findings.length === 0) continue;
    const asGiven = failingShareOf(await trialOf(sample, options, RECORDS_IN_A_TRIAL), options);
    return findings[0].failingShare >= asGiven / 2 ? [] : findings.map(({ choice }) => choice);
  }
  return [];
}

/** As in ``give `format` moves and `columns` 2``. A choice may also take an option away. */
function adviceInWords(choices: readonly ReadOptions[], options: ReadOptions): string {
  const wordsOf = (choice: ReadOptions): string => {
    const entries = Object.entries(choice) as [keyof ReadOptions, unknown][];
    const names = entries.map(([option, value]) => nameOfOption(options, option, value));
    return `${entries[0][1] === undefined ? 'leave out' : 'give'} ${names.join(' and ')}`;
  };
  return choices.map(wordsOf).join(', or ');
}

function withChoices(record: ErrorRecord, advice: ReadOptions[], options: ReadOptions): ErrorRecord {
  const summary = record.summary ?? record.error;
  const [option] = Object.keys(advice[0]);
  return { ...record, error: `${summary}; ${adviceInWords(advice, options)}`, summary, option, advice };
}

/** The first error that an option might mend, unless errors are outnumbered. Undefined until there is a record. */
function leadingError(items: readonly Item[]): ErrorRecord | null | undefined {
  const errors = items.filter((item): item is ErrorRecord => 'error' in item);
  let records = countOf(items, (item) => 'board' in item || 'moves' in item);
  for (const item of items) if ('cells' in item) records += lengthOfRun(item);
  if (errors.length + records === 0) return undefined;
  return (errors.length >= records && errors.find((error) => !isPastHelp(error))) || null;
}

/** A record that is damaged, in a layout that was believed, is no matter of options. Nor is a limit. */
function isPastHelp({ reason, option }: ErrorRecord): boolean {
  return reason === 'too-large' || (reason === 'malformed' && !option);
}

/** No option changes how SGF and psq are read. */
function takesNoOptions(item: Item): boolean {
  return 'layout' in item && ['sgf', 'psq'].includes(item.layout.format);
}

/** Where a file opens with more errors than records, each of its errors gets the advice that works, if any does. */
export async function* withAdvice(
  batches: AsyncIterable<Batch>,
  options: ReadOptions,
): AsyncGenerator<Batch> {
  let untried: FileSample | undefined;
  let advice: ReadOptions[] = [];
  let member: string | undefined;
  for await (const batch of batches) {
    if (batch.member !== member) [member, untried, advice] = [batch.member, undefined, []];
    untried = batch.sample ?? untried;
    if (untried && !options.format && batch.items.some(takesNoOptions)) untried = undefined;
    const error = untried && leadingError(batch.items);
    if (untried && error)
      advice = await choicesThatWork(untried, choicesForRefusal(untried.survey(), error, options), options);
    if (error !== undefined) untried = undefined;
    if (advice.length === 0) yield batch;
    else
      yield {
        ...batch,
        items: batch.items.map((item) => ('error' in item ? withChoices(item, advice, options) : item)),
      };
  }
}
