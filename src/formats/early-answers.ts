// A program may write one record and wait for the answer. So where input pauses before its sample is full, what has
// come is read by a guess from that alone. The guess is made again if a later line fails, and once the sample is full.
import { sizeOf } from '../geometry/shape.js';
import { describe } from './describe.js';
import { orError } from './fault.js';
import { guessNotation } from './guess/notation.js';
import { linesLabelled, type Sample } from './guess/sample.js';
import { guessText } from './guess/text.js';
import type { TableLayout, TextLayout } from './layout.js';
import type { Given, Item } from './reader.js';
import type { BoardRecord, ErrorRecord, GameRecord } from './record.js';
import { withoutRuns } from './runs.js';
import type { Sampler } from './sampler.js';
import { isMovesName } from './text/words.js';
import { TextReading } from './text-reading.js';
import { countOf } from './votes.js';

type Answer = BoardRecord | GameRecord | ErrorRecord;

function isAnswer(item: Item): item is Answer {
  return 'board' in item || 'moves' in item || 'error' in item;
}

function errorsAmong(items: readonly Item[]): number {
  return countOf(items, (item) => 'error' in item);
}

function contentOf(record: BoardRecord | GameRecord): string {
  const content =
    'moves' in record ? [record.moves, record.rules] : [record.board.shape, `${record.board.cells}`];
  return JSON.stringify([record.line, content]);
}

function itemsOfPieces(reading: TextReading, pieces: readonly Uint8Array[]): Item[] {
  return [...withoutRuns(pieces.flatMap((piece) => [...reading.read(piece)].flat()))];
}

/** With no format given, an error may be a header that waits for its rows, and a tiny board the first row of a grid. */
function isSureAnswer(item: Item, { options }: Given): boolean {
  if (options.format || 'moves' in item) return isAnswer(item);
  return 'board' in item && (options.shape !== undefined || sizeOf(item.board.shape) >= 9);
}

/** `4453`, `4 5` or even `oops`, as against `4453 -2` or the header `moves`. */
function hasNoLabel(text: string): boolean {
  return /^(?:\d|[a-z]\d\d?)(?: +\w{1,3})*$/i.test(text) || !(/[\s,;|]/.test(text) || isMovesName(text));
}

/** Where the format is moves and no line has a label, each line is a game, even one that cannot be read. */
function layoutOfBareGames(sample: Sample, { options }: Given): TableLayout | undefined {
  const games = linesLabelled(sample, 'words', 'data').map(({ text }) => text.trim());
  if (options.format !== 'moves' || !games.every(hasNoLabel)) return undefined;
  const content = { holds: 'moves' as const, columns: [0], notation: guessNotation(games, options, 1) };
  return {
    format: 'moves',
    delimiter: '',
    titles: [],
    width: 1,
    needed: 1,
    content,
    ignored: [],
    leavesMoves: false,
  };
}

function hasGamesOfSeveralLines(layout: TextLayout | ErrorRecord): boolean {
  const content = 'content' in layout ? layout.content : undefined;
  return content?.holds === 'moves' && Boolean(content.aLine ?? content.plies);
}

export class EarlyAnswers {
  /** Undefined until something has been answered. */
  reading: TextReading | undefined;
  private readonly answered: Answer[] = [];

  constructor(
    private readonly sampler: Sampler,
    private readonly given: Given,
  ) {}

  /** What can be answered now that the input has paused. */
  atPause(): Item[] {
    if (this.reading) return [];
    const { sampler, given } = this;
    const sample = sampler.sample(true);
    const layout = orError(1, () => layoutOfBareGames(sample, given) ?? guessText(sample, given));
    if (!layout || 'error' in layout) return [];
    const reading = new TextReading(layout, given);
    const items = itemsOfPieces(reading, sampler.pieces);
    if (!items.some((item) => isSureAnswer(item, given))) return [];
    this.reading = reading;
    return this.noted(items);
  }

  /** What a new piece completes, once answers have begun. */
  after(piece: Uint8Array): Item[] {
    if (!this.reading) return [];
    const items = itemsOfPieces(this.reading, [piece]);
    const layout = errorsAmong(items) > 0 ? this.guess(true) : undefined;
    if (!layout || 'error' in layout) return this.noted(items);
    const isBetter = (rest: Item[]): boolean => rest.length > 0 && errorsAmong(rest) < errorsAmong(items);
    return this.noted(this.changeTo(layout, (_, rest) => isBetter(rest)) ?? items);
  }

  /** Settles the layout by the full sample. A format that was given leaves open only whether each line is a whole game. */
  settle(isWhole: boolean): Item[] {
    const layout = this.guess(isWhole);
    const isFormatGiven = this.given.options.format !== undefined;
    if (!layout || (isFormatGiven && !hasGamesOfSeveralLines(layout))) return [];
    if (!('error' in layout))
      return this.changeTo(layout, (all) => errorsAmong(all) <= errorsAmong(this.answered)) ?? [];
    const warning = `the input may have been misread: ${layout.error}`;
    return [{ line: layout.line, warning, isFatal: true }];
  }

  private guess(isWhole: boolean): TextLayout | ErrorRecord | undefined {
    return orError(1, () => guessText(this.sampler.sample(isWhole), this.given));
  }

  private noted(items: Item[]): Item[] {
    for (const item of items) if (isAnswer(item)) this.answered.push(item);
    return items;
  }

  /** Goes on by another layout if that is better, and gives what it reads after the last answer. */
  private changeTo(
    layout: TextLayout,
    isBetter: (all: Answer[], rest: Answer[]) => boolean,
  ): Item[] | undefined {
    const { sampler, given, answered } = this;
    const isSame = JSON.stringify(layout) === JSON.stringify(this.reading?.layout);
    // JSON is read a value at a time, whether or not its values turn out to be lines.
    if (isSame || ('isList' in layout && layout.format === 'json')) return undefined;
    const reading = new TextReading(layout, given);
    const all = itemsOfPieces(reading, sampler.pieces).filter(isAnswer);
    const rest = all.filter(({ line }) => line > answered[answered.length - 1].line);
    if (!isBetter(all, rest)) return undefined;
    this.reading = reading;
    const contents = new Set(all.map((record) => ('error' in record ? '' : contentOf(record))));
    const misread = answered.find((record) => !('error' in record || contents.has(contentOf(record))));
    if (!misread) return rest;
    const warning = `this record was answered too soon: the lines after it show ${describe(layout, given.options)}`;
    return [{ line: misread.line, warning, isFatal: true }, { layout }, ...rest];
  }
}
