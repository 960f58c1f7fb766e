// JSON and JSON Lines, streamed a record at a time.
import { checkShape, type Shape, shapeName, sizeOf } from '../../geometry/shape.js';
import { type Player, parseBoard } from '../../index.js';
import { isObject } from '../../options.js';
import { quote } from '../../text.js';
import { FileError, malformed, orError } from '../fault.js';
import { AS_WRITTEN, boardIn } from '../fields/board.js';
import { formOf, movesReader, usualRules } from '../fields/moves.js';
import { declaredRules } from '../games/declared.js';
import type { JsonLayout } from '../layout.js';
import type { ByteReader, Context, Given } from '../reader.js';
import type { BoardRecord, GameRecord } from '../record.js';
import { withoutFileMarks } from '../text/encoding.js';
import { LineSplitter } from '../text/lines.js';
import { type Found, finder, isSavedGame, namesMoves } from './find.js';
import { gameIn, isCellList, optionsFor, playerAt, rulesIn } from './moves.js';
import { JsonScanner } from './scanner.js';

/** Above this many cells, a board whose shape the file states must be written out, and not padded. */
const MOST_PADDED = 4096;

function checkWrittenOut(value: unknown, shape: Shape): void {
  const summary = `the record states a ${shapeName(shape)} board, but has far fewer cells`;
  if (sizeOf(shape) > MOST_PADDED && 16 * JSON.stringify(value ?? null).length < sizeOf(shape))
    throw new FileError(summary, undefined, 'wrong-shape');
}

function boardOf({ line, value, key, holder }: Found, { options, marks }: Given): BoardRecord {
  const rules = rulesIn(holder, false, options.shape);
  const stated = rules.shape ?? (Array.isArray(holder.shape) ? checkShape(holder.shape) : undefined);
  if (stated && !options.shape) checkWrittenOut(value, stated);
  const input =
    key === 'cells' && Array.isArray(holder.shape) ? { shape: holder.shape, cells: value } : value;
  const board = boardIn(input, AS_WRITTEN, options.shape ?? stated, marks);
  return Object.keys(rules).length > 0 ? { line, board, rules } : { line, board };
}

function gameReader({ notation }: JsonLayout, context: Context): (found: Found) => GameRecord {
  const { options } = context;
  const readMoves = movesReader(notation.base, context);
  return ({ line, value, key, holder }) => {
    const own = rulesIn(holder, true, options.shape);
    const { shape, gravity } = optionsFor(holder, own, options);
    const isSaved = isSavedGame(holder);
    const isCells = isCellList(value) && (isSaved || options.columnBase !== 1);
    const game = isCells ? [] : gameIn(value);
    if (game === undefined) throw new FileError(`${quote(key)} is ${quote(value)}, not a list of moves`);
    const form = isCells ? 'pairs' : game.length > 0 ? formOf(game, gravity) : notation.moves;
    const usual = usualRules(form, shape);
    const rules = isObject(holder.rules) && holder.rules.shape ? own : { ...usual, ...own };
    const its = { ...notation, moves: form, rules: usual };
    const record: GameRecord = { line, ...(isCells ? { moves: value } : readMoves(game, its, line)), rules };
    const players = [value].flat().map((move) => playerAt(move, /^(?:player|colou?r|mark|symbol)$/i));
    if (players.length > 0 && !players.includes(undefined)) record.players = players as Player[];
    if (typeof holder.start === 'string' && (isSaved || /^[XO./]+$/.test(holder.start))) {
      checkWrittenOut(holder.start, usual.shape);
      record.start = parseBoard(holder.start, { shape: usual.shape });
    }
    return record;
  };
}

export function jsonReader(layout: JsonLayout, context: Context): ByteReader {
  const { emit } = context;
  const gameOf = gameReader(layout, context);
  const scanner = new JsonScanner(
    finder(layout.isList, context, (found) => {
      const { line, holder, key = '' } = found;
      const isGame = layout.moveKeys.includes(key) || namesMoves(key, context.options);
      const { warning } = typeof holder.rules === 'string' ? declaredRules(holder.rules) : {};
      if (warning) emit({ line, warning });
      emit(orError(line, () => (isGame ? gameOf(found) : boardOf(found, context))));
    }),
  );
  function end(): void {
    const line = scanner.end();
    if (line) emit(malformed(line, 'not valid JSON: this list or object is not closed'));
  }
  if (layout.format === 'jsonl') {
    return new LineSplitter({
      line(text, number) {
        scanner.line = number;
        scanner.push(text);
        end();
      },
      end() {},
    });
  }
  const decoder = new TextDecoder();
  return {
    get line() {
      return scanner.line;
    },
    push: (bytes) => scanner.push(withoutFileMarks(decoder.decode(bytes, { stream: true }))),
    end,
  };
}
