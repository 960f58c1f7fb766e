// JSON and JSON Lines, streamed a record at a time.
import { checkShape, type Shape, shapeName, sizeOf } from '../../geometry/shape.js';
import type { Cell, Rules } from '../../index.js';
import { isObject } from '../../options.js';
import { readRules } from '../../rules/rules.js';
import { quote } from '../../text.js';
import { FileError, malformed, orError } from '../fault.js';
import { boardIn } from '../fields/board.js';
import { type Game, movesReader } from '../fields/moves.js';
import { isMovesName } from '../fields/names.js';
import { declaredRules } from '../games/declared.js';
import type { JsonLayout } from '../layout.js';
import type { ByteReader, Context } from '../reader.js';
import type { FileRecord } from '../record.js';
import { withoutFileMarks } from '../text/encoding.js';
import { LineSplitter } from '../text/lines.js';
import { type Found, finder } from './find.js';
import { JsonScanner } from './scanner.js';

/** A string in JSON is exactly what was meant: no editor pads or strips it. */
const AS_WRITTEN = { usesSpaces: true, isStripped: false };
/** Above this many cells, a board whose shape the file states must be written out, and not padded. */
const MOST_PADDED = 4096;

/** Undefined for a list of cells, and for anything that is no game. */
export function gameIn(value: unknown): Game | undefined {
  const isPlain = (item: unknown): boolean => typeof item === 'string' || typeof item === 'number';
  if (isPlain(value)) return `${value}`;
  return Array.isArray(value) && value.every(isPlain) ? value.map(String) : undefined;
}

export function rulesIn({ rules }: Found['holder']): Rules | undefined {
  if (typeof rules === 'string') return declaredRules(rules).rules;
  if (!isObject(rules)) return undefined;
  // A file does not get to say how long it may keep the reader busy.
  const { budget: _, ...rest }: Rules = rules;
  readRules(rest);
  return rest;
}

function isCell(move: unknown): move is Cell {
  return Array.isArray(move) && move.every(Number.isInteger);
}

function checkWrittenOut(value: unknown, shape: Shape): void {
  const size = sizeOf(shape);
  if (size > MOST_PADDED && 16 * JSON.stringify(value ?? null).length < size)
    throw new FileError(
      `the record states a ${shapeName(shape)} board, but has far fewer cells`,
      undefined,
      'wrong-shape',
    );
}

function recordReader(
  { notation, moveKeys }: JsonLayout,
  { options, marks }: Context,
): (found: Found) => FileRecord {
  const readMoves = movesReader(notation);
  return ({ line, value, key, holder }) => {
    const rules = rulesIn(holder);
    if (key !== undefined && (moveKeys.includes(key) || isMovesName(key))) {
      const game = gameIn(value);
      const isCells = game === undefined && Array.isArray(value) && value.every(isCell);
      if (game === undefined && !isCells)
        throw new FileError(`${quote(key)} is ${quote(value)}, not a list of moves`);
      const usual = isCells ? { shape: options.shape ?? [15, 15] } : notation.rules;
      const all = rules?.shape ? rules : { ...usual, ...rules };
      return { line, moves: game === undefined ? (value as Cell[]) : readMoves(game, all.shape), rules: all };
    }
    const stated = rules?.shape ?? (Array.isArray(holder.shape) ? checkShape(holder.shape) : undefined);
    if (stated && !options.shape) checkWrittenOut(value, stated);
    const shape = options.shape ?? stated;
    const input =
      key === 'cells' && Array.isArray(holder.shape) ? { shape: holder.shape, cells: value } : value;
    const board =
      typeof input === 'string' ? boardIn(input, AS_WRITTEN, shape, marks) : marks.parse(input, shape);
    return rules ? { line, board, rules } : { line, board };
  };
}

export function jsonReader(layout: JsonLayout, context: Context): ByteReader {
  const { emit } = context;
  const read = recordReader(layout, context);
  const scanner = new JsonScanner(
    finder(layout.isList, context, (found) => {
      const { line, holder } = found;
      const { warning } = typeof holder.rules === 'string' ? declaredRules(holder.rules) : {};
      if (warning) emit({ line, warning });
      emit(orError(line, () => read(found)));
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
