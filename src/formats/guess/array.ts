// Works out which axes of an array are the board's and which is the planes'. The first counts the records.
import { MAX_CELLS, type Shape, sameNumbers, shapeName, sizeOf } from '../../geometry/shape.js';
import { plural, quote } from '../../text.js';
import { listed } from '../describe.js';
import { FileError, orError, tooLarge, unclear } from '../fault.js';
import { ambiguousSquare, mayBeFlatBoard, squareOf, TRANSPOSED } from '../fields/shapes.js';
import type { ArrayLayout } from '../layout.js';
import { type NpyHeader, sizeOfType } from '../numpy/header.js';
import type { ReadOptions } from '../record.js';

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
      'check `shape`, or give `order` columns',
    );
  if (planes)
    throw unclear(`${found} has no axis of ${plural(count, 'plane')} beside a ${board}`, 1, 'check `planes`');
  if (sides.length >= (given?.length ?? 2) + 1)
    throw unclear(`${found} may hold planes`, 1, 'name each with `planes`, as in X,O,empty, or give `shape`');
  throw unclear(`${found} does not hold a ${board} for each place on its first axis`, 1, 'give `shape`');
}

export function guessArray(header: NpyHeader, options: ReadOptions): ArrayLayout {
  const { type, isFortran } = header;
  const size = sizeOfType(type);
  if (typeof type !== 'string')
    throw new FileError('the array has named fields; save the boards on their own', 1);
  const common = { format: 'npy' as const, type, isFortran, ignored: [] };
  if (header.sides.length === 1 && /[SU]/.test(type) && size >= (type.includes('U') ? 36 : 9))
    return { ...common, sides: header.sides, planesLast: false };
  const asListed = (shape: Shape): Shape =>
    options.order?.startsWith('columns') && shape.length > 1
      ? [...shape.slice(0, -2), ...shape.slice(-2).reverse()]
      : shape;
  const given = options.shape && asListed(options.shape);
  const [first, second] = header.sides;
  const isSquare = header.sides.length === 2 && first === second && first > 2;
  if (!given && isSquare && mayBeFlatBoard(first)) throw ambiguousSquare(first, 1);
  const isOneBoard = given ? sameNumbers(header.sides, given) : isSquare && !squareOf(first);
  const sides = isOneBoard ? [1, ...header.sides] : header.sides;
  const axes = axesOf({ ...header, sides }, { ...options, shape: given });
  if (sides.includes(0, 1)) throw new FileError(`${arrayName(header)} has no cells`, 1);
  if (sizeOf(sides.slice(1)) > MAX_CELLS) throw tooLarge(`a record has more than ${MAX_CELLS} cells`);
  return { ...common, ...axes, sides, isOneBoard, shape: asListed(axes.shape as Shape) };
}

/** The arrays of an npz that may hold boards. A lone board, or text, is only a label beside an array of boards. */
export function arraysOfBoards(headers: ReadonlyMap<string, NpyHeader>, options: ReadOptions): string[] {
  const layouts = [...headers].flatMap(([name, header]) => {
    const layout = orError(1, () => guessArray(header, options));
    return 'error' in layout ? [] : { ...layout, name };
  });
  const many = layouts.filter(({ isOneBoard, shape }) => shape && !isOneBoard);
  return (many.length > 0 ? many : layouts).map(({ name }) => name);
}

/** Which array of an npz holds the boards. */
export function chooseArray(headers: ReadonlyMap<string, NpyHeader>, options: ReadOptions): string {
  const [names, fitting] = [[...headers.keys()], arraysOfBoards(headers, options)];
  const isLikely = (name: string): boolean =>
    /(?:^|\/)(?:board|state|position|obs(?:ervation)?)s?$/i.test(name);
  const candidates = options.field
    ? [names.filter((name) => name === options.field)]
    : [names, fitting, (fitting.length > 0 ? fitting : names).filter(isLikely)];
  const [chosen] = candidates.find(({ length }) => length === 1) ?? [];
  if (chosen !== undefined) return chosen;
  const choices = [...headers].map(([name, { sides }]) => `${quote(name)} (${shapeName(sides)})`);
  const fault = options.field
    ? `no array is named ${quote(options.field)}`
    : `${fitting.length > 1 ? 'several arrays look' : 'no array looks'} like boards`;
  throw unclear(fault, 1, `choose with \`field\` among ${listed(choices)}`);
}
