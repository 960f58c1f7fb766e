// The short list of other options under which a file is read again. None is advised unless it works.
import { VISIBLY_EMPTY } from '../board/spelling.js';
import { type Shape, sizeOf } from '../geometry/shape.js';
import { presets } from '../index.js';
import { Marks } from './fields/marks.js';
import { isPlausible } from './fields/shapes.js';
import type { Survey } from './reader.js';
import { type ErrorRecord, ORDERS, type ReadOptions } from './record.js';
import { range } from './votes.js';

const GOMOKU_SIDES = [15, 19, 20, 25];
const REMOVABLE_OPTIONS = ['field', 'columns', 'header', 'delimiter', 'format', 'planes', 'symbols'] as const;
/** X, O and empty, as places among the marks from the commonest down. */
const MEANINGS = [
  [1, 2, 0],
  [2, 1, 0],
  [0, 2, 1],
  [2, 0, 1],
  [0, 1, 2],
  [1, 0, 2],
];

/** Each way to give three marks a meaning, other than the usual one and that with the players swapped. */
function meaningsOf(commonest: readonly string[]): ReadOptions[] {
  const usual = new Marks({});
  const isUsuallyEmpty = (mark: string): boolean =>
    usual.isCell(mark) && (usual.spelling(mark) & VISIBLY_EMPTY) !== 0;
  // A dot is empty whatever the symbols are.
  const others = commonest.filter((mark) => !/^[._-]$/.test(mark));
  const marks = others.length < 3 ? ['.', ...others] : others;
  return MEANINGS.flatMap((places) => {
    const [X, O, empty] = places.map((place) => marks[place]);
    if ([X, O].some((mark) => mark === undefined || mark === '.') || empty === undefined) return [];
    if (/^o$/i.test(X) || /^x$/i.test(O) || /^[xo]$/i.test(empty)) return [];
    const isUsual =
      isUsuallyEmpty(empty) && [X, O].every((mark) => usual.isCell(mark) && !isUsuallyEmpty(mark));
    return isUsual
      ? []
      : [
          {
            symbols: {
              ...(X !== 'X' && { X }),
              ...(O !== 'O' && { O }),
              ...(!/^[.0]$/.test(empty) && { empty }),
            },
          },
        ];
  });
}

function transposedShape({ shape }: ReadOptions): ReadOptions[] {
  return shape?.length === 2 && shape[0] !== shape[1] ? [{ shape: shape.toReversed() }] : [];
}

function otherBases({ columnBase }: ReadOptions): ReadOptions[] {
  return ([1, 0] as const).filter((base) => base !== columnBase).map((base) => ({ columnBase: base }));
}

export function otherOrders({ order }: ReadOptions): ReadOptions[] {
  return ORDERS.filter((other) => other !== order).map((other) => ({ order: other }));
}

/** The boards of so many cells that are not square, and not much longer than they are wide. */
function oblongsOf(cells: number): Shape[] {
  const heights = range(2, Math.ceil(Math.sqrt(2 * cells))).filter(
    (rows) => cells % rows === 0 && rows * rows !== cells,
  );
  return heights.map((rows) => [rows, cells / rows]).filter(([rows, columns]) => isPlausible(rows, columns));
}

/** For boards that were read, but are impossible. Their order matters only where marks fall. */
export function choicesForBoards(
  { marks }: Survey,
  options: ReadOptions,
  haveGravity: boolean,
): ReadOptions[] {
  return [
    ...transposedShape(options),
    ...(haveGravity ? otherOrders(options) : []),
    ...marks.flatMap(meaningsOf),
  ];
}

/** For games that were read, but go off the board. */
export function choicesForGames(options: ReadOptions): ReadOptions[] {
  const larger = options.shape ? [] : GOMOKU_SIDES.map((side) => ({ shape: [side, side] }));
  return [...otherBases(options), ...transposedShape(options), ...larger];
}

/** For a file that is not read. The choices come in rounds, from the likeliest down, and only as far as they are needed. */
export function* choicesForRefusal(
  survey: Survey,
  { option }: ErrorRecord,
  options: ReadOptions,
): Generator<ReadOptions[]> {
  const { marks, mayHaveMoves, cells = 0 } = survey;
  // Numbers are cells on the board of tic-tac-toe, and columns on that of Connect Four.
  const ticTacToe: ReadOptions = {
    shape: presets.ticTacToe.shape,
    ...(options.gravity === undefined && { gravity: false }),
  };
  const connectFour = { shape: presets.connectFour.shape };
  const usualShapes = options.shape ? [] : [ticTacToe, connectFour];
  const isOpen = (choice: ReadOptions): boolean =>
    !(choice.shape && options.shape) &&
    !(choice.planes && options.planes) &&
    (mayHaveMoves || choice.format !== 'moves');
  const asMoves: ReadOptions = { format: 'moves' };
  const places = [asMoves, ...survey.places].filter(isOpen);
  const usual = new Marks({});
  const symbols = marks.filter((three) => !three.every((mark) => usual.isCell(mark)) || option === 'symbols');

  const likely = [
    ...places,
    ...(mayHaveMoves || option === 'shape' || !option ? usualShapes : []),
    ...(options.shape || cells === sizeOf(connectFour.shape)
      ? []
      : oblongsOf(cells).map((shape) => ({ shape }))),
    ...transposedShape(options),
    ...symbols.flatMap(meaningsOf),
    ...(option === 'columnBase' ? otherBases(options) : []),
    ...(option === 'format' ? [{ format: 'csv' } as const] : []),
    ...(option === 'shape' && options.shape ? otherOrders({}) : []),
  ];
  const isToThePoint = (choice: ReadOptions): boolean => option !== undefined && option in choice;
  yield likely.filter(isToThePoint);
  yield likely.filter((choice) => !isToThePoint(choice));
  yield REMOVABLE_OPTIONS.filter((key) => options[key] !== undefined).map((key) => ({ [key]: undefined }));
  yield places.filter(({ planes }) => planes).map((place) => ({ ...place, order: 'rows-up' }));
  if (options.shape) return;

  yield places.filter(({ format }) => format).map((place) => ({ ...place, ...ticTacToe }));
  if (cells !== sizeOf(connectFour.shape)) return;
  const others = [...places.filter(({ field }) => field), ...otherOrders({ order: 'rows' })];
  yield others.map((other) => ({ ...connectFour, ...other }));
  yield [{ ...connectFour, gravity: false }, ...transposedShape(connectFour)];
}
