// Works out which axes of an array are the board's and which is the planes'. The first counts the records.
import { boardSize, type Shape, sameNumbers, shapeName, sizeOf } from '../../geometry/shape.js';
import { plural, quote } from '../../text.js';
import { FileError, orError, unclear } from '../fault.js';
import { squareOf, TRANSPOSED } from '../fields/shapes.js';
import type { ArrayLayout } from '../layout.js';
import type { ReadOptions } from '../record.js';
import { type NpyHeader, sizeOfType } from './header.js';

type Axes = Pick<ArrayLayout, 'shape' | 'planes' | 'planesLast'>;

function arrayName({ sides }: NpyHeader): string {
  return sides.length > 0 ? `the ${shapeName(sides)} array` : 'the array of one value';
}

/** The board that these sides are, flat or in full. */
function boardOf(sides: Shape, given: Shape | undefined): Shape | undefined {
  if (sides.length === 0) return undefined;
  if (given) return sameNumbers(sides, given) || sameNumbers(sides, [sizeOf(given)]) ? given : undefined;
  return sides.length === 1 ? squareOf(sides[0]) : sides;
}

function axesOf(header: NpyHeader, { shape: given, planes, planesLast }: ReadOptions): Axes {
  const all = header.sides.slice(1);
  // A lone channel is no side.
  const sides =
    !planes && all.length > 1 && !boardOf(all, given ?? []) ? all.filter((side) => side !== 1) : all;
  const whole = planes ? undefined : boardOf(sides, given);
  const count = planes?.length ?? 2;
  const [first, last] = [false, true].map((isLast) =>
    sides.at(isLast ? -1 : 0) === count && (planesLast ?? isLast) === isLast
      ? boardOf(isLast ? sides.slice(0, -1) : sides.slice(1), given)
      : undefined,
  );
  const withPlanes = first ?? last;
  const isCube = sides.every((side) => side === sides[0] && side > 3);
  if (whole && (given || isCube || (sides.length < 3 && !withPlanes)))
    return { shape: whole, planesLast: false };
  if (withPlanes) return { shape: withPlanes, planes: planes ?? ['X', 'O'], planesLast: !first };
  const [found, board] = [arrayName(header), given ? `${shapeName(given)} board` : 'board'];
  if (given?.length === 2 && sameNumbers(sides, given.toReversed()))
    throw unclear(
      `${found} does not hold ${board}s${TRANSPOSED}`,
      1,
      'shape',
      'if its cells go column by column, give --order',
    );
  if (planes)
    throw unclear(
      `${found} has no axis of ${plural(count, 'plane')} beside a ${board}`,
      1,
      'planes',
      'check --planes and --shape',
    );
  if (sides.length >= (given?.length ?? 2) + 1)
    throw unclear(
      `${found} may hold planes`,
      1,
      'planes',
      'name each with --planes, as in X,O,empty, or give --shape',
    );
  throw unclear(
    `${found} does not hold a ${board} for each place on its first axis`,
    1,
    'shape',
    'give --game or --shape',
  );
}

export function sniffArray(header: NpyHeader, options: ReadOptions): ArrayLayout {
  const { type, sides, isFortran } = header;
  sizeOfType(type);
  if (options.columns) throw unclear('--columns is for tables, and this is a NumPy array', 1, 'columns');
  const listed = (shape: Shape): Shape =>
    options.order?.startsWith('columns') && shape.length > 1
      ? [...shape.slice(0, -2), ...shape.slice(-2).reverse()]
      : shape;
  const axes = axesOf(header, { ...options, shape: options.shape && listed(options.shape) });
  const size = orError(1, () => [boardSize(sides.slice(1))]);
  if ('error' in size || size[0] === 0)
    throw new FileError('error' in size ? size.error : `${arrayName(header)} has no cells`, 1);
  return { format: 'npy', type, sides, isFortran, ...axes, shape: listed(axes.shape), ignored: [] };
}

/** Which array of an npz holds the boards. */
export function chooseArray(headers: ReadonlyMap<string, NpyHeader>, options: ReadOptions): string {
  const names = [...headers.keys()];
  const fitting = names.filter(
    (name) => !('error' in orError(1, () => sniffArray(headers.get(name) as NpyHeader, options))),
  );
  const isLikely = (name: string): boolean => /^(?:board|state|position|obs(?:ervation)?)s?$/i.test(name);
  const candidates = options.field
    ? [names.filter((name) => name === options.field)]
    : [names, fitting, fitting.filter(isLikely), fitting.length === 0 ? names.filter(isLikely) : []];
  const [chosen] = candidates.find(({ length }) => length === 1) ?? [];
  if (chosen !== undefined) return chosen;
  const listed = names
    .slice(0, 12)
    .map((name) => `${quote(name)} (${shapeName(headers.get(name)?.sides ?? [])})`);
  const fault = options.field
    ? `no array is named ${quote(options.field)}`
    : `${fitting.length > 1 ? 'several arrays look' : 'no array looks'} like boards`;
  throw unclear(fault, 1, 'field', `choose with --field among ${listed.join(', ')}`);
}
