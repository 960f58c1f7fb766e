// Works out whether JSON is a list of records, and which keys hold its boards and its moves.
import { quote } from '../../text.js';
import { PIECE } from '../bytes/source.js';
import { FileError, orError, unclear } from '../fault.js';
import { looksLikeBoard } from '../fields/board.js';
import { parseLoosely } from '../fields/literal.js';
import type { Marks } from '../fields/marks.js';
import type { WrittenGame } from '../fields/moves.js';
import { mayBeFlatBoard } from '../fields/shapes.js';
import { finder } from '../json/find.js';
import { type Found, namesMoves, recordKeys } from '../json/keys.js';
import { gameIn, isCellList } from '../json/moves.js';
import { optionsFor, rulesIn } from '../json/rules.js';
import { JsonScanner, type Span, type Visitor } from '../json/scanner.js';
import type { JsonLayout, Notation } from '../layout.js';
import type { Given } from '../reader.js';
import type { ReadOptions } from '../record.js';
import { mostly } from '../votes.js';
import { cellCountOf, ITEMS_AT_A_GLANCE, isOneBoard, isPartOfRecord } from './json-arrays.js';
import { guessNotation, looksLikeGames } from './notation.js';
import { SAMPLE_CHARACTERS, type Sample } from './sample.js';

const SAMPLE_RECORDS = 1000;
const SOUNDS_LIKE_RULE = /^(?:game|variant|gravity|first|turn|next|(?:current|next|first)?[_ ]?player)$/i;

/** Each text starts a line, and is JSON of its own. */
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

/** The items of the array that is the whole text, if it is one. Those beyond a glance, or damaged, are undefined. */
function outermostArray(text: string): { items: unknown[]; line: number } | undefined {
  const roots: Span[] = [];
  const items: unknown[] = [];
  scanSample([text.slice(0, SAMPLE_CHARACTERS)], (span) => {
    if (span.path.length === 0) {
      roots.push(span);
      // The array may be too long to be held, so it is opened.
      return span.text[0] === '[';
    }
    if (span.isWhole)
      items.push(items.length < ITEMS_AT_A_GLANCE ? parseLoosely(span.text).value : undefined);
    return false;
  });
  return roots.length === 1 && roots[0].text[0] === '[' ? { items, line: roots[0].line } : undefined;
}

/** Whether the file is one array, and that a list of records. */
function isOneList(text: string, given: Given): boolean {
  const array = outermostArray(text);
  if (!array) return false;
  if (given.options.field) return true;
  const { items, line } = array;
  // `[X O X]` is one damaged value, and no list. In a longer file, the sample may have cut the first item short.
  const isLoneFault = items.length === 1 && items[0] === undefined && text.length < SAMPLE_CHARACTERS;
  return !isLoneFault && !isOneBoard(items, line, given);
}

function firstRecords(texts: readonly string[], isList: boolean, gathered: number, given: Given): Found[] {
  const found: Found[] = [];
  const find = finder({ isList, gathered }, { ...given, emit() {} }, (record) => found.push(record));
  scanSample(texts, (span) => found.length < SAMPLE_RECORDS && find(span));
  return found;
}

function gamesAmong(found: readonly Found[]): WrittenGame[] {
  return found.map(({ value }) => gameIn(value)).filter((game) => game !== undefined);
}

/** The path `boards` to `{"boards": ["XO./.X./..O", "X../.../..."]}` would read two boards as the layers of one. */
function checkNotListOfBoards(field: string, { value, line }: Found, given: Given): void {
  if (field.endsWith(']') || !Array.isArray(value) || value.length === 0) return;
  if (!isOneBoard(value, line, given)) throw unclear('the field looks like a list of boards', line, 'field');
}

/** A key holds games if its name says so, or if it is the path that is given and its values look like them. */
function holdsGames(key: string, found: readonly Found[], given: Given): boolean {
  const { options } = given;
  if (namesMoves(key, options)) return true;
  if (key !== options.field) return false;
  if (looksLikeGames(gamesAmong(found), options)) return true;
  checkNotListOfBoards(key, found[0], given);
  return false;
}

/**
 * A table that is saved column by column, as `{"board": ["XO..X...O", "X........"], "y": [1, 0]}`, has flat boards
 * that would be misread as the rows of one. It shows in another list of the same length.
 */
function checkNotColumn({ value, key, holder, line }: Found, { options }: Given): void {
  if (!Array.isArray(value) || holder.shape || holder.rules || options.shape) return;
  const width = cellCountOf(value[0]);
  const isLayered = Array.isArray(value[0]?.[0]);
  if (!mayBeFlatBoard(width) || width === value.length || isLayered) return;
  const lists = Object.values(holder).filter(Array.isArray);
  if (lists.some((list) => list !== value && list.length === value.length))
    throw unclear(`${quote(key)} may be one board or many`, line, 'field');
}

/** `"next": "XO..X..XO"` beside `"board": "XO..X...O"` is of the same type and size, and is cells. */
function isLikeBoard(other: unknown, board: unknown, marks: Marks): boolean {
  if (typeof other !== typeof board) return false;
  const size = cellCountOf(board);
  if (size < 9 || cellCountOf(other) !== size) return false;
  return typeof other !== 'string' || looksLikeBoard(other, marks);
}

/** The keys beside a record that might be one too, or that a user might expect to set its rules. */
function ignoredKeys({ holder, key, value }: Found, marks: Marks): string[] {
  const isWorthNaming = (other: string): boolean =>
    SOUNDS_LIKE_RULE.test(other) || isLikeBoard(holder[other], value, marks);
  const keys = [...recordKeys(holder, marks), ...Object.keys(holder).filter(isWorthNaming)];
  return keys.filter((other) => other !== key);
}

/** The first game's own rules may say what its numbers are. */
function notationOfRecords(games: readonly Found[], options: ReadOptions): Notation {
  const { holder = {}, line = 1 } = games[0] ?? {};
  const own = orError(line, () => rulesIn(holder, true, options.shape));
  const stated = optionsFor(holder, 'error' in own ? {} : own, options);
  // Lists of cells count from 0, as the library's do, so they say nothing of how other games count.
  const others = games.filter(({ value }) => !isCellList(value));
  if (others.length > 0 || games.length === 0) return guessNotation(gamesAmong(others), stated, line);
  const notation = guessNotation(gamesAmong(games), { ...stated, columnBase: 0 }, line);
  return { ...notation, moves: 'pairs', base: options.columnBase };
}

export function guessJson(sample: Sample, format: JsonLayout['format'], given: Given): JsonLayout {
  const { options, marks } = given;
  const lines = sample.lines.map(({ text }) => text);
  const texts = format === 'json' ? [lines.join('\n')] : lines;
  const isList = format === 'json' && isOneList(texts[0], given);
  let gathered = 0;
  let found = firstRecords(texts, isList, gathered, given);
  const lists = options.field?.match(/\[\*?\]/g)?.length ?? 0;
  while (gathered < lists && mostly(found, ({ value }) => isPartOfRecord(value, given)))
    found = firstRecords(texts, isList, ++gathered, given);

  const keys = [...new Set(found.flatMap(({ key }) => key ?? []))];
  const moveKeys = keys.filter((key) => holdsGames(key, found, given));
  const boardKeys = keys.filter((key) => !moveKeys.includes(key));
  if (!options.field && found.length === 1 && moveKeys.length === 0) checkNotColumn(found[0], given);

  const ignored = options.field ? [] : [...new Set(found.flatMap((record) => ignoredKeys(record, marks)))];
  const games = found.filter(({ key = '' }) => moveKeys.includes(key));
  const isKeyed = found.some(({ isKey }) => isKey);
  return {
    format,
    isList,
    gathered,
    isKeyed,
    boardKeys,
    moveKeys,
    ignored,
    notation: notationOfRecords(games, options),
  };
}
