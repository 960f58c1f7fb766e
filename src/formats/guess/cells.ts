// Finds the columns of a table that has one for each cell: by the header's names where they fit, and else by the
// values. Where two readings fit, it refuses.
import { BLANK, VISIBLY_EMPTY } from '../../board/spelling.js';
import { type Shape, sameNumbers, shapeName, sizeOf } from '../../geometry/shape.js';
import { plural } from '../../text.js';
import { type FileError, unclear } from '../fault.js';
import { mayBeFlatBoard, squareOf, TRANSPOSED } from '../fields/shapes.js';
import type { CellColumns } from '../layout.js';
import { mostly, range } from '../votes.js';
import { type NamedColumns, namedColumns } from './cell-names.js';
import { type Column, indexesOf, isLabelName } from './columns.js';
import { noBoards, pinnedColumns, severalFit, type Table } from './table.js';

/** An `empty` column has nothing in it. It is a spacer, or a cell that no board of the sample has taken. */
type Role = 'cell' | 'empty' | 'label';

type Placement = Pick<CellColumns, 'columns' | 'shape' | 'order'>;

/** In fewer rows than this, a column with nothing in it is more likely a cell than a spacer. */
const FEWEST_ROWS_TO_SHOW_A_SPACER = 5;

/**
 * An empty field is an empty cell in `X,O,,,X,,,,O`, where most rows have one or no other mark for empty shows.
 * Elsewhere it is a missing value or an unused column.
 */
function areGapsCells({ columns, body, marks }: Table): boolean {
  const cells = columns.filter(({ holds, isLabel }) => holds === 'cells' && !isLabel);
  if (mostly(body, ({ fields }) => cells.some(({ index }) => fields[index] === ''))) return true;
  return !cells.some(({ values }) => values.some((field) => marks.isVisiblyEmpty(field)));
}

function roleOf({ holds, isLabel, values }: Column, gapsAreCells: boolean): Role {
  if (isLabel) return 'label';
  if (holds === 'cells') return 'cell';
  return values.length === 0 && gapsAreCells ? 'empty' : 'label';
}

function columnsOfCells(roles: readonly Role[]): number[] {
  return range(0, roles.length).filter((column) => roles[column] === 'cell');
}

/**
 * The run of `size` columns that has every column of cells, and fewer labels than any other such run. In
 * `ann,X,,,,,,,,,open` that is the X and the eight gaps after it.
 */
function onlyRunOfColumns(roles: readonly Role[], size: number): number[] | undefined {
  const labelsBefore = [0];
  for (const [column, role] of roles.entries())
    labelsBefore.push(labelsBefore[column] + Number(role === 'label'));
  const labelsFrom = (start: number): number => labelsBefore[start + size] - labelsBefore[start];

  const earliest = Math.max(0, roles.lastIndexOf('cell') + 1 - size);
  const latest = Math.min(roles.indexOf('cell'), roles.length - size);
  if (latest < earliest) return undefined;
  const starts = range(earliest, latest - earliest + 1);
  const [best, next] = starts.sort((a, b) => labelsFrom(a) - labelsFrom(b));
  const isMostlyLabels = 2 * labelsFrom(best) > size;
  const isTied = labelsFrom(next) === labelsFrom(best);
  return isMostlyLabels || isTied ? undefined : range(best, size);
}

function wrongNumberOfCells({ line, options: { shape } }: Table, count: number): FileError {
  const wanted = shape ? `a ${shapeName(shape)} board has ${sizeOf(shape)}` : 'that is no square board';
  return unclear(
    `found ${plural(count, 'column')} of cells, but ${wanted}`,
    line,
    shape ? 'columns' : 'shape',
  );
}

/** The columns whose values are cells, if they fill a board; or else the only run of columns that does. */
function columnsByValue(table: Table, roles: readonly Role[]): number[] {
  const { shape } = table.options;
  const cells = columnsOfCells(roles);
  if (cells.length === 0) throw noBoards(table);
  const span = cells[cells.length - 1] - cells[0] + 1;
  const size = shape ? sizeOf(shape) : Math.max(2, Math.ceil(Math.sqrt(span))) ** 2;

  const hasEmptyColumn = roles.slice(cells[0], cells[0] + span).includes('empty');
  const mayHideCells = hasEmptyColumn && table.body.length < FEWEST_ROWS_TO_SHOW_A_SPACER;
  const columns = cells.length === size && !mayHideCells ? cells : onlyRunOfColumns(roles, size);
  if (!columns || columns.some((column) => isLabelName(table.columns[column].name)))
    throw wrongNumberOfCells(table, cells.length);
  return columns;
}

/** Whether so many columns are a board. Four are one only if the user chose them. */
function fillsBoard(count: number, { options }: Table): boolean {
  if (options.shape) return count === sizeOf(options.shape);
  return options.columns ? squareOf(count) !== undefined : mayBeFlatBoard(count);
}

/** The columns with names such as `r0c0` or `V1`. If a label has such a name too, as `V10` may, they are tried without it. */
function columnsByName(table: Table, roles: readonly Role[]): NamedColumns | undefined {
  const chosen = new Set(pinnedColumns(table) ?? table.columns);
  const names = table.columns.map((column) => (chosen.has(column) ? column.name : ''));
  const withoutLabels = names.map((name, column) => (roles[column] === 'label' ? '' : name));
  for (const header of [names, withoutLabels]) {
    const named = namedColumns(header);
    if (named && (named.shape || fillsBoard(named.columns.length, table))) return named;
  }
  return undefined;
}

/** `before1…before9,after1…after9` has two boards in each row. */
function checkNoSecondBoard(table: Table, roles: readonly Role[], named: number[]): void {
  const isNamed = new Set(named);
  const others = columnsOfCells(roles).filter((column) => !isNamed.has(column));
  if (others.length >= named.length) throw severalFit(table, 'cells', named, others);
}

/** Names such as `a1…g6` fix the order and the shape. Only `shape` and `order` together overrule them. */
function placementByNames(table: Table, columns: number[], shape: Shape): Placement {
  const { shape: given, order } = table.options;
  if (!given || sameNumbers(given, shape)) return { columns, shape };
  const isSameSize = columns.length === sizeOf(given);
  if (isSameSize && order) return { columns: columns.toSorted((a, b) => a - b), shape: given, order };

  const found = `the header names the cells of a ${shapeName(shape)} board`;
  const turned = sameNumbers(given.toReversed(), shape) ? TRANSPOSED : '';
  throw unclear(`${found}, but the shape given is ${shapeName(given)}${turned}`, table.line, 'shape');
}

function placementOf(table: Table, roles: readonly Role[]): Placement {
  const { shape, order } = table.options;
  const pinned = pinnedColumns(table);
  const named = columnsByName(table, roles);
  if (named && !pinned) checkNoSecondBoard(table, roles, named.columns);
  if (named?.shape) return placementByNames(table, named.columns, named.shape);

  const columns = named?.columns ?? (pinned ? indexesOf(pinned) : columnsByValue(table, roles));
  if (!fillsBoard(columns.length, table)) throw wrongNumberOfCells(table, columns.length);
  return { columns, shape: shape ?? (squareOf(columns.length) as Shape), order };
}

/** `-,-,-,-,-,-,-,-,-` is the empty board, unless most rows write an empty cell as 0 or b: then it is missing. */
function usesBlanks({ body, marks }: Table, columns: readonly number[]): boolean {
  if (marks.options.symbols) return true;
  const isZeroOrB = (field: string): boolean => (marks.spelling(field) & VISIBLY_EMPTY & ~BLANK) !== 0;
  return !mostly(body, ({ fields }) => columns.some((column) => isZeroOrB(fields[column])));
}

/** `,,,,,,,,` is the empty board where other boards have gaps too, and where rows have no labels that it would lack. */
function mayLeaveRowEmpty(table: Table, columns: readonly number[]): boolean {
  const isRead = new Set(columns);
  const hasLabels = table.columns.some(({ index, values }) => !isRead.has(index) && values.length > 0);
  return !hasLabels && table.body.some(({ fields }) => columns.some((column) => fields[column] === ''));
}

export function guessCellColumns(table: Table): CellColumns {
  const gapsAreCells = areGapsCells(table);
  const roles = table.columns.map((column) => roleOf(column, gapsAreCells));
  const placement = placementOf(table, roles);
  return {
    holds: 'cells',
    ...placement,
    usesBlanks: usesBlanks(table, placement.columns),
    hasEmptyBoards: gapsAreCells && mayLeaveRowEmpty(table, placement.columns),
  };
}
