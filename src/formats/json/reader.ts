// JSON and JSON Lines, streamed a record at a time.
import { checkShape, type Shape, shapeName, sizeOf } from '../../geometry/shape.js';
import { type Board, parseBoard } from '../../index.js';
import { isObject } from '../../options.js';
import { quote } from '../../text.js';
import { FileError, malformed, orError } from '../fault.js';
import { AS_WRITTEN, boardIn } from '../fields/board.js';
import type { Marks } from '../fields/marks.js';
import { formOf, usualRules } from '../fields/moves.js';
import { keysOfRules } from '../games/declared.js';
import { infoIn } from '../games/info.js';
import { movesReader, withPlayers } from '../games/move-list.js';
import type { JsonLayout } from '../layout.js';
import type { Context, Given } from '../reader.js';
import type { BoardRecord, GameRecord, ReadOptions } from '../record.js';
import { withoutFileMarks } from '../text/encoding.js';
import { type ByteReader, LineSplitter } from '../text/line-splitter.js';
import { finder } from './find.js';
import { type Found, isSavedGame, namesMoves } from './keys.js';
import { gameIn, type Holder, isCellList, playerAt } from './moves.js';
import { type PlainBoards, plainBoardsFor } from './plain-boards.js';
import { namedRulesIn, optionsFor, rulesIn, statesShape } from './rules.js';
import { JsonScanner, type Visitor } from './scanner.js';

/** Above this many cells, a board whose shape the file states must be written out, and not padded. */
const MOST_PADDED = 4096;

function checkWrittenOut(value: unknown, shape: Shape): void {
  const summary = `the record states a ${shapeName(shape)} board, but has far fewer cells`;
  if (sizeOf(shape) > MOST_PADDED && 16 * JSON.stringify(value ?? null).length < sizeOf(shape))
    throw new FileError(summary, undefined, 'wrong-shape');
}

/** The board of the preset that the record names, if its cells fit that. Renju is played on other boards too. */
function presetShapeOf(input: unknown, holder: Holder, marks: Marks): Shape | undefined {
  const { usualShape } = namedRulesIn(holder);
  if (!usualShape) return undefined;
  return 'error' in orError(0, () => boardIn(input, AS_WRITTEN, usualShape, marks)) ? undefined : usualShape;
}

function boardRecordOf({ line, value, key, holder }: Found, { options, marks }: Given): BoardRecord {
  const rules = rulesIn(holder, false, options.shape);
  const stated = rules.shape ?? (Array.isArray(holder.shape) ? checkShape(holder.shape) : undefined);
  if (stated && !options.shape) checkWrittenOut(value, stated);
  const input =
    key === 'cells' && Array.isArray(holder.shape) ? { shape: holder.shape, cells: value } : value;
  const shape = options.shape ?? stated ?? presetShapeOf(input, holder, marks);
  const board = boardIn(input, AS_WRITTEN, shape, marks);
  return Object.keys(rules).length > 0 ? { line, board, rules, stated: keysOfRules(rules) } : { line, board };
}

/** Outside a saved game, "start" may be a time, so it is a board only if it is written as one. */
function startIn(holder: Holder, shape: Shape): Board | undefined {
  const { start } = holder;
  if (typeof start !== 'string' || !(isSavedGame(holder) || /^[XO./]+$/.test(start))) return undefined;
  checkWrittenOut(start, shape);
  return parseBoard(start, { shape });
}

function gameReader({ notation }: JsonLayout, context: Context): (found: Found) => GameRecord {
  const { options } = context;
  const readMoves = movesReader(notation.base, context);

  /** The moves, under the rules that are usual for the way that they are written. */
  function movesOf({ line, value, key, holder }: Found, { shape, gravity }: ReadOptions): GameRecord {
    const countsFromZero = isSavedGame(holder) || options.columnBase !== 1;
    if (countsFromZero && isCellList(value))
      return { line, moves: value, rules: usualRules('pairs', shape), stated: [], info: {} };
    const game = gameIn(value);
    if (game === undefined) throw new FileError(`${quote(key)} is ${quote(value)}, not a list of moves`);
    const moves = game.length > 0 ? formOf(game, gravity) : notation.moves;
    const record = readMoves(game, { ...notation, moves, rules: usualRules(moves, shape) }, line);
    if (!Array.isArray(value)) return record;
    return withPlayers(
      record,
      game,
      value.map((move) => playerAt(move, /^(?:player|colou?r|mark|symbol)$/i)),
    );
  }

  return (found) => {
    const { holder } = found;
    const own = rulesIn(holder, true, options.shape);
    const record = movesOf(found, optionsFor(holder, own, options));
    // Rules with a shape are whole, as the library's are. Any others only amend the usual ones.
    const areWhole = isObject(holder.rules) && holder.rules.shape;
    record.rules = areWhole ? own : { ...record.rules, ...own };
    record.stated = keysOfRules(own).filter((key) => key !== 'shape' || statesShape(holder, options.shape));
    record.info = infoIn(Object.entries(holder));
    const { opening } = namedRulesIn(holder);
    if (opening) record.opening = opening;
    const start = startIn(holder, record.rules.shape as Shape);
    if (start) record.start = start;
    if (start && holder.setUp === true) record.setUp = true;
    return record;
  };
}

/** The general reader of one record. It tells the fast path what to expect. */
function recordTaker(
  layout: JsonLayout,
  context: Context,
  plain: PlainBoards | undefined,
): (found: Found) => void {
  const { emit, options } = context;
  const gameOf = gameReader(layout, context);
  return (found) => {
    const { line, holder, key = '' } = found;
    const isGame = layout.moveKeys.includes(key) || namesMoves(key, options);
    const { warning } = namedRulesIn(holder);
    if (warning) emit({ line, warning });
    const record = orError(line, () => (isGame ? gameOf(found) : boardRecordOf(found, context)));
    if ('board' in record) plain?.expect(record.board.shape);
    emit(record);
  };
}

function endScan(scanner: JsonScanner, { emit }: Context): void {
  const line = scanner.end();
  if (line) emit(malformed(line, 'not valid JSON: this list or object is not closed'));
}

/** JSON Lines: each line is scanned alone, so that a damaged one cannot spoil the next. */
function valueALineReader(visit: Visitor, plain: PlainBoards | undefined, context: Context): ByteReader {
  const scanner = new JsonScanner(visit);
  const flush = (): void => plain?.flush();
  return new LineSplitter({
    line(text, number) {
      if (text === '' || plain?.takeLine(text, number)) return;
      flush();
      scanner.line = number;
      scanner.push(text);
      endScan(scanner, context);
    },
    flush,
    end() {},
  });
}

function documentReader(visit: Visitor, plain: PlainBoards | undefined, context: Context): ByteReader {
  const scanner = new JsonScanner(visit, 1, plain && ((text, line) => plain.takeItem(text, line)));
  const decoder = new TextDecoder();
  return {
    get line() {
      return scanner.line;
    },
    push: (bytes) => scanner.push(withoutFileMarks(decoder.decode(bytes, { stream: true }))),
    end: () => endScan(scanner, context),
  };
}

export function jsonReader(layout: JsonLayout, context: Context): ByteReader {
  const plain = plainBoardsFor(layout, context);
  const visit = finder(layout, context, recordTaker(layout, context, plain));
  return layout.format === 'jsonl'
    ? valueALineReader(visit, plain, context)
    : documentReader(visit, plain, context);
}
