// Works out which columns of a table hold the cells. Where two readings fit, it refuses.
import { NUMBERS, UNKNOWN } from '../../board/spelling.js';
import { type Shape, sameNumbers, shapeName, sizeOf } from '../../geometry/shape.js';
import { plural } from '../../text.js';
import { columnNames } from '../describe.js';
import { noRecords, unclear } from '../fault.js';
import { LETTER_KIND, type Marks } from '../fields/marks.js';
import { isLabelName } from '../fields/names.js';
import { mayBeFlatBoard, squareOf, TRANSPOSED } from '../fields/shapes.js';
import type { CellColumns } from '../layout.js';
import type { ReadOptions } from '../record.js';
import { countOf, countsUp, range } from '../votes.js';
import { namedColumns } from './header.js';
import type { Fields } from './top.js';

type ColumnKind = 'cell' | 'empty' | 'label';

export function kindsOfColumns(rows: Fields, width: number, marks: Marks): ColumnKind[] {
  const total = (kind: number): number =>
    rows.reduce((sum, row) => sum + countOf(row, (field) => marks.spelling(field) & kind), 0);
  const foreign = UNKNOWN | (total(LETTER_KIND) >= total(NUMBERS) ? NUMBERS : LETTER_KIND);
  return range(0, width).map((column) => {
    const filled = countOf(rows, (row) => row[column]);
    const misses = countOf(rows, (row) => marks.spelling(row[column] ?? '') & foreign);
    if (filled === 0) return 'empty';
    return countsUp(rows, column) || 2 * misses > filled || (misses >= 2 && 10 * misses > rows.length)
      ? 'label'
      : 'cell';
  });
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
  names: readonly string[],
  shape: Shape | undefined,
  line: number,
): number[] {
  const cells = range(0, kinds.length).filter((column) => kinds[column] === 'cell');
  if (cells.length === 0) throw noRecords(line);
  const span = cells[cells.length - 1] - cells[0] + 1;
  const size = shape ? sizeOf(shape) : Math.ceil(Math.sqrt(span)) ** 2;
  const columns = cells.length === size ? cells : onlyWindow(kinds, size);
  if (columns && !columns.some((column) => isLabelName(names[column] ?? ''))) return columns;
  const found = `found ${plural(cells.length, 'column')} of cells`;
  const wanted = shape ? `a ${shapeName(shape)} board has ${size}` : 'that is no square board';
  const fewer = shape ? size : Math.floor(Math.sqrt(span)) ** 2;
  const mayHaveLabels = fewer >= 9 && span >= fewer && span - fewer <= 3;
  const advice = [
    !shape && 'give --game or --shape',
    mayHaveLabels &&
      `if some are labels, say which are the cells, as in --columns ${cells[0] + 1}-${cells[0] + fewer}`,
  ];
  throw unclear(
    `${found}, but ${wanted}`,
    line,
    mayHaveLabels ? 'columns' : 'shape',
    advice.filter(Boolean).join('; '),
  );
}

/** `pinned` are the columns that the caller gave, and `line` is where to report a refusal. */
export function cellColumns(
  byValue: readonly ColumnKind[],
  names: readonly string[],
  pinned: number[] | undefined,
  { shape: given, order }: ReadOptions,
  line: number,
): Pick<CellColumns, 'columns' | 'shape' | 'order'> {
  const kinds = byValue.map((kind, column) => (isLabelName(names[column] ?? '') ? 'label' : kind));
  const isChosen = (column: number): boolean =>
    !pinned || (column >= pinned[0] && column < pinned[0] + pinned.length);
  const fits = (count: number): boolean =>
    given ? count === sizeOf(given) : pinned ? squareOf(count) !== undefined : mayBeFlatBoard(count);
  const named = [isChosen, (column: number) => isChosen(column) && kinds[column] !== 'label']
    .map((isCandidate) => namedColumns(names, isCandidate))
    .find((found) => found && (found.shape || fits(found.columns.length)));
  const isNamed = new Set(named?.columns);
  const others = range(0, kinds.length).filter((column) => kinds[column] === 'cell' && !isNamed.has(column));
  if (named && !pinned && others.length >= named.columns.length)
    throw unclear(
      `${columnNames(named.columns)} and ${columnNames(others)} both look like cells`,
      line,
      'columns',
      'choose with --columns',
    );
  if (named?.shape) {
    if (!given || sameNumbers(given, named.shape)) return { columns: named.columns, shape: named.shape };
    const advice = sameNumbers(given.toReversed(), named.shape) ? TRANSPOSED : '';
    const message = `the header names the cells of a ${shapeName(named.shape)} board, but the shape given is ${shapeName(given)}`;
    throw unclear(message + advice, line, 'shape');
  }
  const columns = named?.columns ?? pinned ?? columnsByValue(kinds, names, given, line);
  if (fits(columns.length)) return { columns, shape: given ?? (squareOf(columns.length) as Shape), order };
  const message = `cannot read ${plural(columns.length, 'column')} of cells as a ${given ? shapeName(given) : 'square'} board`;
  throw unclear(message, line, 'columns', 'check --columns and --shape');
}
