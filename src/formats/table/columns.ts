// Works out which columns of a table hold the cells. Where two readings fit, it refuses.

import { NUMBERS, UNKNOWN } from '../../board/spelling.js';
import { type Shape, sameNumbers, shapeName, sizeOf } from '../../geometry/shape.js';
import { plural } from '../../text.js';
import { LETTER_KIND, type Marks, TRANSPOSED } from '../marks.js';
import { type Context, FileError } from '../reader.js';
import { countOf, countsUp } from '../sample.js';
import { fromColumnOrder, squareOf } from '../shapes.js';
import { isLabelName, namedColumns } from './header.js';

export type ColumnKind = 'cell' | 'empty' | 'label';

export type Rows = readonly (readonly string[])[];

export function kindsOfColumns(rows: Rows, width: number, marks: Marks): ColumnKind[] {
  const spellings = Array.from({ length: width }, (_, column) =>
    rows.map((row) => marks.spelling(row[column] ?? '')),
  );
  const total = (kind: number): number =>
    spellings.reduce((sum, column) => sum + countOf(column, (s) => s & kind), 0);
  const foreign = UNKNOWN | (total(LETTER_KIND) >= total(NUMBERS) ? NUMBERS : LETTER_KIND);
  return spellings.map((column, index) => {
    const filled = countOf(rows, (row) => row[index]);
    const misses = countOf(column, (spelling) => spelling & foreign);
    if (filled === 0) return 'empty';
    return countsUp(rows, index) || 2 * misses > filled || (misses >= 2 && 10 * misses > rows.length)
      ? 'label'
      : 'cell';
  });
}

function range(first: number, length: number): number[] {
  return Array.from({ length }, (_, i) => first + i);
}

/** The run of `size` columns that leaves out no column of cells and takes in the fewest others, if there is one. */
function onlyWindow(kinds: readonly ColumnKind[], size: number): number[] | undefined {
  const [first, last] = [kinds.indexOf('cell'), kinds.lastIndexOf('cell')];
  const labelsBefore = [0];
  for (const kind of kinds)
    labelsBefore.push(labelsBefore[labelsBefore.length - 1] + Number(kind === 'label'));
  const labelsFrom = (start: number): number => labelsBefore[start + size] - labelsBefore[start];
  const least = Math.max(0, last + 1 - size);
  const starts = range(least, Math.max(0, Math.min(Math.max(first, 0), kinds.length - size) - least + 1));
  const [best, next] = starts.sort((a, b) => labelsFrom(a) - labelsFrom(b));
  if (best === undefined || 2 * labelsFrom(best) > size) return undefined;
  return next !== undefined && labelsFrom(next) === labelsFrom(best) ? undefined : range(best, size);
}

function columnsByValue(
  kinds: readonly ColumnKind[],
  header: readonly string[],
  shape: Shape | undefined,
  line: number,
): number[] {
  const cells = range(0, kinds.length).filter((column) => kinds[column] === 'cell');
  const span = cells[cells.length - 1] - cells[0] + 1;
  const size = shape ? sizeOf(shape) : Math.ceil(Math.sqrt(span)) ** 2;
  const columns = cells.length === size ? cells : onlyWindow(kinds, size);
  if (columns && !columns.some((column) => isLabelName(header[column] ?? ''))) return columns;
  const found = `found ${plural(cells.length, 'column')} of cells`;
  const wanted = shape
    ? `a ${shapeName(shape)} board has ${size}`
    : 'that is no square board; give --game or --shape';
  const fewer = shape ? size : Math.floor(Math.sqrt(span)) ** 2;
  const mayHaveLabels = fewer >= 9 && span >= fewer && span - fewer <= 3;
  const advice = mayHaveLabels
    ? `. If some are labels, say which are the cells, as in --columns ${cells[0] + 1}-${cells[0] + fewer}`
    : '';
  throw new FileError(`${found}, but ${wanted}${advice}`, line);
}

/** The column of each cell of the board, and the board's shape. `line` is where to report a refusal. */
export function cellColumns(
  byValue: readonly ColumnKind[],
  header: readonly string[],
  { options }: Context,
  line: number,
): { columns: number[]; shape: Shape } {
  const kinds = byValue.map((kind, column) => (isLabelName(header[column] ?? '') ? 'label' : kind));
  const [first, last] = options.columns ?? [1, kinds.length];
  if (last > kinds.length)
    throw new FileError(`--columns ends at ${last}, but the table has ${kinds.length}`, line);
  const isChosen = (column: number): boolean => column >= first - 1 && column < last;
  const fits = (count: number): boolean =>
    options.shape ? count === sizeOf(options.shape) : squareOf(count) !== undefined;
  const named = [isChosen, (column: number) => isChosen(column) && kinds[column] !== 'label']
    .map((isCandidate) => namedColumns(header, isCandidate))
    .find((found) => found && (found.shape || fits(found.columns.length)));
  if (named?.shape) {
    if (!options.shape || sameNumbers(options.shape, named.shape)) return { ...named, shape: named.shape };
    const advice = sameNumbers(options.shape.toReversed(), named.shape) ? TRANSPOSED : '';
    throw new FileError(
      `the header names the cells of a ${shapeName(named.shape)} board, but the shape given is ${shapeName(options.shape)}${advice}`,
      line,
    );
  }
  if (!options.columns && !named && !kinds.includes('cell')) throw noCells(line);
  const columns =
    named?.columns ??
    (options.columns
      ? range(first - 1, last - first + 1)
      : columnsByValue(kinds, header, options.shape, line));
  if (!fits(columns.length))
    throw new FileError(
      `cannot read ${plural(columns.length, 'column')} of cells as a ${options.shape ? shapeName(options.shape) : 'square'} board; check --columns and --shape`,
      line,
    );
  const shape = options.shape ?? (squareOf(columns.length) as Shape);
  return { columns: options.order === 'columns' ? fromColumnOrder(columns, shape) : columns, shape };
}

export function noCells(line: number): FileError {
  return new FileError(
    'found no boards here: cells are X, O and blanks, or 0, 1 and 2. Name other marks with --symbols, the column with --columns, or the format with --format',
    line,
  );
}
