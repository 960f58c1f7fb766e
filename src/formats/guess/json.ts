// Works out whether an outermost array is a board or a list, and which keys hold boards and moves.
import { sizeOf } from '../../geometry/shape.js';
import { isObject } from '../../options.js';
import { quote } from '../../text.js';
import { PIECE } from '../bytes/source.js';
import { FileError, orError, unclear } from '../fault.js';
import { looksLikeBoard } from '../fields/board.js';
import { parseLoosely } from '../fields/literal.js';
import type { Marks } from '../fields/marks.js';
import type { WrittenGame } from '../fields/moves.js';
import { ambiguousSquare, isPlausible, mayBeFlatBoard } from '../fields/shapes.js';
import { type Found, finder, namesMoves, recordKeys } from '../json/find.js';
import { gameIn, isCellList, optionsFor, rulesIn } from '../json/moves.js';
import { JsonScanner, type Span, type Visitor } from '../json/scanner.js';
import type { JsonLayout, Notation } from '../layout.js';
import type { Given } from '../reader.js';
import type { ReadOptions } from '../record.js';
import { mostly } from '../votes.js';
import { guessNotation, looksLikeGames } from './notation.js';
import type { Sample } from './sample.js';

const MOST_ITEMS = 100;
const MOST_FOUND = 1000;
const MOST_CHARACTERS = 2 ** 21;
const SOUNDS_LIKE_RULE = /^(?:game|variant|gravity|first|turn|next|(?:current|next|first)?[_ ]?player)$/i;

function cellsIn(value: unknown, depth = 0): number {
  if (typeof value === 'string' && value !== '-1') return Math.max(1, value.replaceAll('/', '').length);
  return Array.isArray(value) && depth < 9
    ? value.reduce((sum: number, item) => sum + cellsIn(item, depth + 1), 0)
    : 1;
}

/** Whether an array is one board, or a list of them. */
function isOneBoard(items: unknown[], line: number, { options, marks }: Given): boolean {
  const start = items.slice(0, MOST_ITEMS);
  const isCell = (item: unknown): boolean =>
    item === null || typeof item === 'number' || (typeof item === 'string' && marks.isCell(item));
  if (items.length === 0 || start.some(isObject)) return false;
  if (mostly(start, isCell)) return true;
  const isRow = (item: unknown): boolean =>
    typeof item === 'string' ? !/[/\n]/.test(item) : Array.isArray(item) && mostly(item, isCell);
  const widths = start.map((item) => (typeof item === 'string' ? marks.split(item).length : cellsIn(item)));
  const width = Math.max(...widths);
  if (options.shape)
    return (options.shape.length > 2 || mostly(start, isRow)) && width * 2 <= sizeOf(options.shape);
  if (!mostly(start, isRow)) return false;
  if (!mayBeFlatBoard(width)) return isPlausible(items.length, width);
  if (items.length === width) throw ambiguousSquare(width, line);
  return false;
}

/** Whether the file is one array, and that a list of records. */
function isOneList(text: string, given: Given): boolean {
  // The first value may be too long to be held, so it is opened, and only its start is kept.
  const roots: Span[] = [];
  const items: unknown[] = [];
  scanSample([text.slice(0, MOST_CHARACTERS)], (span) => {
    if (span.path.length === 0) return roots.push(span) === 1 && span.text[0] === '[';
    if (span.isWhole) items.push(items.length < MOST_ITEMS ? parseLoosely(span.text).value : undefined);
    return false;
  });
  if (roots[0]?.text[0] !== '[' || roots.length > 1) return false;
  const isLoneFault = items.length === 1 && items[0] === undefined && text.length < MOST_CHARACTERS;
  return given.options.field !== undefined || (!isLoneFault && !isOneBoard(items, roots[0].line, given));
}

function scanSample(texts: readonly string[], visit: Visitor): void {
  try {
    for (const [n, text] of texts.entries()) {
      const scanner = new JsonScanner(visit, n + 1);
      for (let at = 0; at < text.length; at += PIECE) scanner.push(text.slice(at, at + PIECE));
      scanner.end();
    }
  } catch (error) {
    // The reader meets it again, after the records before it.
    if (!(error instanceof FileError)) throw error;
  }
}

/** Whether the values at a path that is given are games. A whole list of boards there would be misread as layers. */
function isFieldOfMoves(field: string, found: readonly Found[], given: Given): boolean {
  const { options } = given;
  if (looksLikeGames(gamesIn(found), options)) return true;
  const [{ value, line }] = found;
  if (!field.endsWith(']') && Array.isArray(value) && value.length > 0 && !isOneBoard(value, line, given))
    throw unclear('the field looks like a list of boards', line, 'end `field` with [], or give `shape`');
  return false;
}

/** A table saved column by column has a list of boards under one key, which would be misread as one board's rows. */
function checkNotColumn({ value, key, holder, line }: Found, given: Given): void {
  if (!Array.isArray(value) || holder.shape || holder.rules || given.options.shape) return;
  const isBeside = (other: unknown): boolean =>
    other !== value && Array.isArray(other) && other.length === value.length;
  const width = cellsIn(value[0]);
  if (!mayBeFlatBoard(width) || width === value.length || Array.isArray(value[0]?.[0])) return;
  if (Object.values(holder).some(isBeside))
    throw unclear(`${quote(key)} may be one board or many`, line, `give \`field\` ${key}[], or \`shape\``);
}

/** The keys beside a record that might be one too, or that a user might expect to set its rules. */
function otherKeys({ holder, key, value }: Found, marks: Marks): string[] {
  const size = cellsIn(value);
  const isAlike = (other: string): boolean =>
    size >= 9 &&
    typeof holder[other] === typeof value &&
    cellsIn(holder[other]) === size &&
    (typeof value !== 'string' || looksLikeBoard(`${holder[other]}`, marks));
  const unread = Object.keys(holder).filter((other) => isAlike(other) || SOUNDS_LIKE_RULE.test(other));
  return [...recordKeys(holder, marks), ...unread].filter((other) => other !== key);
}

function gamesIn(found: readonly Found[]): WrittenGame[] {
  return found.map(({ value }) => gameIn(value)).filter((game) => game !== undefined);
}

/** The first game's own rules may say what its numbers are. */
function notationOf(found: readonly Found[], options: ReadOptions): Notation {
  const [{ holder = {}, line = 1 } = {}] = found;
  const own = orError(1, () => rulesIn(holder, true, options.shape));
  const stated = optionsFor(holder, 'error' in own ? {} : own, options);
  // Lists of cells count from 0, as the library's do, so they say nothing of how other games count.
  const others = found.filter(({ value }) => !isCellList(value));
  if (others.length > 0 || found.length === 0) return guessNotation(gamesIn(others), stated, line);
  const notation = guessNotation(gamesIn(found), { ...stated, columnBase: 0 }, line);
  return { ...notation, moves: 'pairs', base: options.columnBase };
}

export function guessJson(sample: Sample, format: JsonLayout['format'], given: Given): JsonLayout {
  const { options, marks } = given;
  const { field } = options;
  const lines = sample.lines.map(({ text }) => text);
  const texts = format === 'json' ? [lines.join('\n')] : lines;
  const isList = format === 'json' && isOneList(texts[0], given);
  const found: Found[] = [];
  const find = finder(isList, { ...given, emit() {} }, (record) => found.push(record));
  scanSample(texts, (span) => found.length < MOST_FOUND && find(span));
  const keys = [...new Set(found.flatMap(({ key }) => key ?? []))];
  const moveKeys = keys.filter(
    (key) => namesMoves(key, options) || (key === field && isFieldOfMoves(field, found, given)),
  );
  if (!field && found.length === 1 && moveKeys.length === 0) checkNotColumn(found[0], given);
  const games = found.filter(({ key }) => moveKeys.includes(key ?? ''));
  return {
    format,
    isList,
    boardKeys: keys.filter((key) => !moveKeys.includes(key)),
    moveKeys,
    ignored: field ? [] : [...new Set(found.flatMap((record) => otherKeys(record, marks)))],
    notation: notationOf(games, options),
  };
}
