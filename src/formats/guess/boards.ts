// Finds the boards in a table: in one column, in a column for each row, or in a column for each cell.
import { BLANK, VISIBLY_EMPTY } from '../../board/spelling.js';
import { type Shape, sameNumbers, shapeName, sizeOf } from '../../geometry/shape.js';
import { plural } from '../../text.js';
import { type FileError, noRecords, unclear } from '../fault.js';
import { isList, looksLikeBoard, ROW_END, unwrapped } from '../fields/board.js';
import { mayBeFlatBoard, squareOf, TRANSPOSED } from '../fields/shapes.js';
import type { BoardStyle, CellColumns, TableLayout } from '../layout.js';
import { isBlank, isBoardName } from '../text/words.js';
import { commonest, countOf, mostly, range, usualLength } from '../votes.js';
import { namedColumns } from './cell-names.js';
import { type Column, indexesOf, LABEL_NAME } from './columns.js';
import { layoutOf, pinnedColumns, severalFit, type Table } from './table.js';

/** Where a column parses as games but has no evidence for it, the refusal says how to read it so. */
function noBoards({ columns, line }: Table): FileError {
  const game = 1 + columns.findIndex(({ parsesAs, isLabel }) => parsesAs === 'game' && !isLabel);
  const advice = `if column ${game} holds games, give \`format\` moves and \`columns\` ${game}`;
  return noRecords(line, game > 0 ? advice : undefined);
}

function styleOf(sample: readonly string[], { delimiter, marks, options }: Table): BoardStyle {
  const lengthOf = (text: string): number => marks.split(text).length;
  const usesSpaces = !sample.some((field) => marks.showsEmpties(field));
  const hasSpaces = sample.some((field) => field.includes(' '));
  const isTicTacToe = usesSpaces && hasSpaces && sample.every((field) => lengthOf(field.trimEnd()) <= 9);
  const known = options.shape ?? (isTicTacToe ? [3, 3] : undefined);
  // One short line among full ones was cut, not stripped.
  const isShort =
    known !== undefined && (hasSpaces || mostly(sample, (field) => lengthOf(field) < sizeOf(known)));
  return {
    shape: known ?? squareOf(commonest(sample.map((field) => lengthOf(field.trim()))) ?? 0),
    usesSpaces,
    // Editors remove spaces only at the end of a line.
    isStripped: delimiter === '' && usesSpaces && isShort,
    isDrawn: mostly(sample, (field) => ROW_END.test(unwrapped(field)) && !isList(field, marks)),
  };
}

/** Empty if no columns hold boards as text. */
function textColumnsOf(table: Table): Column[] {
  const { delimiter, body, line, options } = table;
  const columns = pinnedColumns(table) ?? table.columns;
  if (columns.length === 1 || options.columns) return columns.length === 1 ? columns : [];
  const named = columns.filter(({ name }) => isBoardName(name));
  const [likely, boards] = [named, columns].map((some) => some.filter(({ holds }) => holds === 'boards'));
  const best = likely.length > 0 ? likely : boards;
  if (best.length === 1) return best;
  const rows = columns.filter(({ holds }) => holds === 'rows' || holds === 'boards');
  const [height, width] = options.shape ?? [rows.length, rows.length];
  if (height > 0 && rows.length === height && usualLength(rows[0].values) === width) {
    // _X_|_O_|___ is a row of underlined cells, far more often than a board with nothing at its sides.
    const isUnderlined = body.every(({ fields }) => fields.every((field) => /^(?:_._|.?)$/.test(field)));
    if (delimiter !== '|' || options.format || body.length < 2 || !isUnderlined) return rows;
    const summary = 'the underscores may only underline the marks; if so, write spaces in their place';
    throw unclear(summary, line, 'if each line is a board, give `format` csv');
  }
  if (best.length > 1) throw severalFit(table, 'boards', indexesOf(best));
  return countOf(columns, ({ holds }) => holds === 'cells') >= 9 ? [] : named.slice(0, 1);
}

type Kind = 'cell' | 'empty' | 'label';

/** The run of `size` columns that leaves out no column of cells and takes in the fewest labels, if there is one. */
function onlyWindow(kinds: readonly Kind[], size: number): number[] | undefined {
  const [first, last] = [kinds.indexOf('cell'), kinds.lastIndexOf('cell')];
  const labelsBefore = [0];
  for (const [n, kind] of kinds.entries()) labelsBefore.push(labelsBefore[n] + Number(kind === 'label'));
  const labelsFrom = (start: number): number => labelsBefore[start + size] - labelsBefore[start];
  const least = Math.max(0, last + 1 - size);
  const starts = range(least, Math.max(0, Math.min(first, kinds.length - size) - least + 1));
  const [best, next] = starts.sort((a, b) => labelsFrom(a) - labelsFrom(b));
  if (best === undefined || 2 * labelsFrom(best) > size) return undefined;
  return next !== undefined && labelsFrom(next) === labelsFrom(best) ? undefined : range(best, size);
}

function columnsByValue(table: Table, kinds: readonly Kind[], shape: Shape | undefined): number[] {
  const cells = range(0, kinds.length).filter((column) => kinds[column] === 'cell');
  if (cells.length === 0) throw noBoards(table);
  const span = cells[cells.length - 1] - cells[0] + 1;
  const size = shape ? sizeOf(shape) : Math.max(2, Math.ceil(Math.sqrt(span))) ** 2;
  // In a few rows, a column with nothing in it is more likely a cell than a spacer.
  const mayHideCells = table.body.length < 5 && kinds.slice(cells[0], cells[0] + span).includes('empty');
  const columns = cells.length === size && !mayHideCells ? cells : onlyWindow(kinds, size);
  if (columns && !columns.some((column) => LABEL_NAME.test(table.columns[column].name))) return columns;
  const wanted = shape ? `a ${shapeName(shape)} board has ${size}` : 'that is no square board';
  const fewer = shape ? size : Math.floor(Math.sqrt(span)) ** 2;
  const summary = `found ${plural(cells.length, 'column')} of cells, but ${wanted}`;
  if (fewer < 9 || span < fewer || (!shape && span - fewer > 3))
    throw unclear(summary, table.line, 'give `shape`');
  const advice = `if some are labels, say which are the cells, as in \`columns\` ${cells[0] + 1}-${cells[0] + fewer}`;
  throw unclear(summary, table.line, shape ? advice : `${advice}, or give \`shape\``);
}

/** By the header's names where they fit, and else by the values. Where two readings fit, it refuses. */
function cellColumns(table: Table, kinds: readonly Kind[]): Pick<CellColumns, 'columns' | 'shape' | 'order'> {
  const [{ line }, { shape: given, order }, pinned] = [table, table.options, pinnedColumns(table)];
  const chosen = new Set(pinned ?? table.columns);
  const fits = (count: number): boolean =>
    given ? count === sizeOf(given) : pinned ? squareOf(count) !== undefined : mayBeFlatBoard(count);
  const names = table.columns.map((column) => (chosen.has(column) ? column.name : ''));
  const named = [names, names.map((name, n) => (kinds[n] === 'label' ? '' : name))]
    .map(namedColumns)
    .find((found) => found && (found.shape || fits(found.columns.length)));
  const isNamed = new Set(named?.columns);
  const others = range(0, kinds.length).filter((column) => kinds[column] === 'cell' && !isNamed.has(column));
  if (named && !pinned && others.length >= named.columns.length)
    throw severalFit(table, 'cells', named.columns, others);
  if (named?.shape) {
    if (!given || sameNumbers(given, named.shape)) return { columns: named.columns, shape: named.shape };
    if (order && fits(named.columns.length))
      return { columns: named.columns.sort((a, b) => a - b), shape: given, order };
    const summary = `the header names the cells of a ${shapeName(named.shape)} board, but the shape given is ${shapeName(given)}`;
    const other = fits(named.columns.length) ? ', or give `order` to take the cells as they come' : '';
    const turned = sameNumbers(given.toReversed(), named.shape) ? TRANSPOSED : '';
    throw unclear(summary + turned, line, `check \`shape\`${other}`);
  }
  const columns = named?.columns ?? (pinned ? indexesOf(pinned) : columnsByValue(table, kinds, given));
  if (fits(columns.length)) return { columns, shape: given ?? (squareOf(columns.length) as Shape), order };
  const summary = `cannot read ${plural(columns.length, 'column')} of cells as a ${given ? shapeName(given) : 'square'} board`;
  throw unclear(summary, line, 'check `columns` and `shape`');
}

function cellsIn(table: Table): CellColumns {
  const { marks } = table;
  const body = table.body.map(({ fields }) => fields);
  const cells = table.columns.filter(({ holds, isLabel }) => holds === 'cells' && !isLabel);
  // An empty field may be an empty cell, a missing value or an unused column.
  const emptyIsCell =
    mostly(body, (fields) => cells.some(({ index }) => fields[index] === '')) ||
    !cells.some(({ values }) => values.some((field) => marks.isVisiblyEmpty(field)));
  const kinds = table.columns.map(({ holds, isLabel, values }): Kind => {
    if (isLabel) return 'label';
    return holds === 'cells' ? 'cell' : values.length === 0 && emptyIsCell ? 'empty' : 'label';
  });
  const found = cellColumns(table, kinds);
  const { columns } = found;
  const hasZeroOrB = (fields: readonly string[]): boolean =>
    columns.some((column) => marks.spelling(fields[column]) & VISIBLY_EMPTY & ~BLANK);
  const isRead = new Set(columns);
  const hasLabels = table.columns.some(({ index, values }) => !isRead.has(index) && values.length > 0);
  return {
    holds: 'cells',
    ...found,
    usesBlanks: marks.symbols !== undefined || !mostly(body, hasZeroOrB),
    hasEmptyBoards:
      emptyIsCell && !hasLabels && body.some((fields) => columns.some((column) => !fields[column])),
  };
}

export function guessBoards(table: Table): TableLayout {
  const { marks } = table;
  if (table.body.length === 0) throw noBoards(table);
  const columns = indexesOf(textColumnsOf(table));
  if (columns.length === 0) return layoutOf(table, cellsIn(table));
  if (columns.length > 1) return layoutOf(table, { holds: 'rows', columns });
  const isBoard = (field: string): boolean =>
    !isBlank(field) && (field[0] === '[' || marks.looksLikeCells(field) || looksLikeBoard(field, marks));
  const texts = table.body.map(({ padded }) => padded[columns[0]]).filter(isBoard);
  if (texts.length === 0) throw noBoards(table);
  return layoutOf(table, { holds: 'boards', columns, style: styleOf(texts, table) });
}
