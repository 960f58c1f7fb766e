// Which axes of an array are the board's and which is the planes'. The first counts the records.
import {
  cellAt,
  cellName,
  MAX_AXES,
  type Shape,
  sameNumbers,
  shapeName,
  sizeOf,
} from '../../geometry/shape.js';
import { type Board, readTensor } from '../../index.js';
import { plural } from '../../text.js';
import { FileError, unclear } from '../fault.js';
import type { ArrayLayout } from '../layout.js';
import type { ReadOptions } from '../record.js';
import { squareOf, swappedIfByColumns, TRANSPOSED } from './shapes.js';

type Axes = Required<Pick<ArrayLayout, 'shape' | 'planesLast'>> & Pick<ArrayLayout, 'planes'>;

const USUAL_PLANES = ['X', 'O'] as const;

export function arrayName(sides: Shape): string {
  return sides.length > 0 ? `the ${shapeName(sides)} array` : 'the array of one value';
}

/** The board that these sides are: in full, as 6x7, or flat, as 9 is and as 42 is if the shape is given. */
function boardOfSides(sides: Shape, given: Shape | undefined): Shape | undefined {
  if (sides.length === 0) return undefined;
  if (!given) return sides.length === 1 ? squareOf(sides[0]) : sides;
  const fits = sameNumbers(sides, given) || sameNumbers(sides, [sizeOf(given)]);
  return fits ? given : undefined;
}

/** The sides of one record. The lone channel of N x 1 x 6 x 7 is none, unless it is given as a plane or a side. */
function recordSides(array: Shape, { shape, planes }: ReadOptions): Shape {
  const sides = array.slice(1);
  if (planes || sides.length === 1 || (shape && sameNumbers(sides, shape))) return sides;
  return sides.filter((side) => side !== 1);
}

/** The first or else the last axis holds planes if it is as long as their number, as in 2x6x7 or 6x7x2. */
function axesWithPlanes(sides: Shape, options: ReadOptions): Axes | undefined {
  const { planes = USUAL_PLANES } = options;
  const places = options.planesLast === undefined ? [false, true] : [options.planesLast];
  for (const planesLast of places) {
    const count = planesLast ? sides.at(-1) : sides[0];
    const shape = boardOfSides(planesLast ? sides.slice(0, -1) : sides.slice(1), options.shape);
    if (count === planes.length && shape) return { shape, planes, planesLast };
  }
  return undefined;
}

/** 4x4x4 is Qubic, but 3x3x3 is as likely three planes of tic-tac-toe. */
function isCube(sides: Shape): boolean {
  return sides.every((side) => side === sides[0] && side > 3);
}

function noAxesFit(array: Shape, sides: Shape, { shape, planes }: ReadOptions): FileError {
  const found = arrayName(array);
  const board = shape ? `${shapeName(shape)} board` : 'board';
  if (shape?.length === 2 && sameNumbers(sides, shape.toReversed()))
    return unclear(`${found} does not hold ${board}s${TRANSPOSED}`, undefined, 'shape');
  if (planes)
    return unclear(
      `${found} has no axis of ${plural(planes.length, 'plane')} beside a ${board}`,
      undefined,
      'planes',
    );
  if (sides.length > (shape?.length ?? 2))
    return unclear(`${found} may hold planes, and nothing says what each is`, undefined, 'planes');
  return unclear(`${found} does not hold a ${board} for each place on its first axis`, undefined, 'shape');
}

function listedAxes(array: Shape, options: ReadOptions): Axes {
  const sides = recordSides(array, options);
  const withPlanes = axesWithPlanes(sides, options);
  const whole = options.planes ? undefined : boardOfSides(sides, options.shape);
  const isPlainlyFlat = sides.length < 3 && !withPlanes;
  if (whole && (options.shape || isCube(sides) || isPlainlyFlat)) return { shape: whole, planesLast: false };
  if (withPlanes) return withPlanes;
  throw noAxesFit(array, sides, options);
}

export function axesOf(array: Shape, options: ReadOptions): Axes {
  const axes = listedAxes(array, {
    ...options,
    shape: options.shape && swappedIfByColumns(options.shape, options),
  });
  return { ...axes, shape: swappedIfByColumns(axes.shape, options) };
}

/** The lengths of nested lists, going by the first of each. */
export function sidesOfList(list: unknown): number[] {
  const sides: number[] = [];
  for (let part = list; Array.isArray(part) && sides.length <= MAX_AXES; part = part[0])
    sides.push(part.length);
  return sides;
}

function valuesOfList(list: unknown, sides: Shape): unknown[] {
  if (sides.length === 0) return [list];
  if (!Array.isArray(list) || list.length !== sides[0])
    throw new FileError('the planes are not all of one size');
  return list.flatMap((part) => valuesOfList(part, sides.slice(1)));
}

/** One board, from nested lists of 0 and 1 that hold the planes that are given. */
export function boardOfPlanes(list: unknown, options: ReadOptions): Board {
  const sides = sidesOfList(list);
  const { shape, planes, planesLast } = axesOf([1, ...sides], options);
  const isFlag = (value: unknown): boolean => typeof value === 'number' || typeof value === 'boolean';
  const values = Float64Array.from(valuesOfList(list, sides), (value) =>
    isFlag(value) ? Number(value) : Number.NaN,
  );
  const cells = readTensor(values, { shape, planes, planesLast, order: options.order });
  const badIndex = cells.findIndex((cell) => cell > 2);
  if (badIndex >= 0) throw planesDisagree(cellAt(shape, badIndex));
  return { shape, cells };
}

export function planesDisagree(cell: number[]): FileError {
  const summary = `the planes disagree at cell ${cellName(cell)}, or hold more than 0 and 1`;
  return new FileError(summary, undefined, 'unknown-mark', 'planes');
}
