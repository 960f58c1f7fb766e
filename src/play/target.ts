// What a move names, before any rule is asked: a cell or a column.
import type { NumberArray } from '../board/board.js';
import { badBoard, isList } from '../board/input.js';
import { cellOfPoint } from '../board/point.js';
import type { KinarowError } from '../error.js';
import { columnCount } from '../geometry/columns.js';
import { cellName, indexIfOnBoard, type Names, withoutAxis } from '../geometry/shape.js';
import type { Ruleset } from '../rules/ruleset.js';
import { plural, quote } from '../text.js';

/**
 * A cell. A number is a column from 0 under gravity, and otherwise a flat index. In 3D, a column is also
 * `[layer, column]`. Whatever takes a move also takes a point such as `'h8'`.
 */
export type Move = readonly number[] | number;

/** Moves or points, in the order of play. */
export type MoveList = readonly (Move | string)[] | Exclude<NumberArray, BigInt64Array | BigUint64Array>;

export interface Target {
  /** Of the cell or the column. Undefined if the move is off the board. */
  index: number | undefined;
  isColumn: boolean;
  /** The move as it was given, with a point in lower case. */
  given: number[] | number | string;
}

export function checkMoveList(moves: unknown): void {
  if (isList(moves)) return;
  throw badBoard(`moves must be an array, not ${quote(moves)}`, {
    advice: typeof moves === 'string' ? 'parseMoves(text, rules) reads a game from text' : undefined,
  });
}

/** `number` is the move's place in a list, for the message if it is no move at all. */
export function targetOf(ruleset: Ruleset, move: unknown, number: number | undefined): Target {
  const { shape, size, rows, columns } = ruleset;
  const point = typeof move === 'string' && cellOfPoint(move, shape);
  if (point)
    return { index: indexIfOnBoard([rows, columns], point), isColumn: false, given: move.toLowerCase() };
  if (typeof move === 'number' && Number.isInteger(move)) {
    const isColumn = hasColumns(ruleset);
    const isOnBoard = move >= 0 && move < (isColumn ? columnCount(ruleset) : size);
    return { index: isOnBoard ? move | 0 : undefined, isColumn, given: move };
  }
  const given = coordinatesOf(move, shape.length);
  const isColumn = hasColumns(ruleset) && given.length === shape.length - 1;
  if (!isColumn && given.length !== shape.length) throw noMove(ruleset, move, number);
  return { index: indexIfOnBoard(isColumn ? withoutAxis(shape, -2) : shape, given), isColumn, given };
}

export function nameOfTarget({ given, isColumn }: Target, names?: Names): string {
  if (typeof given === 'string') return given;
  if (typeof given === 'number' && names?.number) return names.number(given);
  if (isColumn) return `column ${[given].flat().join(', ')}`;
  return typeof given === 'number' ? `cell ${given}` : (names?.cell?.(given) ?? cellName(given));
}

function hasColumns({ settings, shape }: Ruleset): boolean {
  return settings.gravity && shape.length > 1;
}

/** A copy, or an empty list if these are no coordinates. */
function coordinatesOf(move: unknown, most: number): number[] {
  const coordinates: number[] = [];
  for (let axis = 0; Array.isArray(move) && axis < move.length; axis++) {
    const place: unknown = move[axis];
    if (axis === most || !Number.isInteger(place)) return [];
    coordinates.push(place as number);
  }
  return coordinates;
}

function noMove(ruleset: Ruleset, move: unknown, number: number | undefined): KinarowError {
  const axes = ruleset.shape.length;
  const subject = number === undefined ? 'the move' : `move ${number}`;
  const point = axes > 2 ? '' : ', a point such as "a1",';
  const numbered = hasColumns(ruleset) ? 'a column' : 'a flat index';
  // A form or a URL gives digits as text. They are not read as a number, as they may count from 0 or from 1.
  const isDigits = typeof move === 'string' && /^\d+$/.test(move.trim());
  return badBoard(
    `${subject} is ${quote(move)}, not a cell of ${plural(axes, 'whole number')}${point} or ${numbered}`,
    { reason: 'bad-move', advice: isDigits ? 'pass a number, counted from 0, and not text' : undefined },
  );
}
