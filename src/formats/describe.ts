// A layout in words, so that a person can check the guess.
import { shapeName } from '../geometry/shape.js';
import type { CellOrder } from '../index.js';
import { plural, quote } from '../text.js';
import { drawnOrder } from './fields/marks.js';
import type { ArrayLayout, GridLayout, JsonLayout, Layout, Notation, TableLayout } from './layout.js';
import type { ReadOptions } from './record.js';

type Parts = (string | false | undefined)[];

const TABLES = {
  ',': 'CSV',
  ';': 'CSV with semicolons',
  '\t': 'TSV',
  '|': 'table with pipes',
  ' ': 'table with spaces',
  '': 'one record a line',
  arff: 'ARFF',
};

const ORDERS = {
  rows: undefined,
  'rows-up': 'rows from the bottom',
  columns: 'listed by columns from the bottom',
  'columns-down': 'listed by columns from the top',
};

const MOST_LISTED = 8;

export function listed(items: readonly string[]): string {
  return items.slice(0, MOST_LISTED).join(', ') + (items.length > MOST_LISTED ? ' and more' : '');
}

/** From 1, as in `columns 1–9, 12`. */
export function columnNames(columns: readonly number[]): string {
  const ranges: [first: number, last: number][] = [];
  for (const column of columns.toSorted((a, b) => a - b)) {
    const range = ranges.at(-1);
    if (range?.[1] === column) range[1]++;
    else ranges.push([column + 1, column + 1]);
  }
  const names = ranges.map(([first, last]) => (first === last ? `${first}` : `${first}–${last}`));
  return `${columns.length === 1 ? 'column' : 'columns'} ${listed(names)}`;
}

function ignoring(nouns: string, names: readonly string[]): string | false {
  return names.length > 0 && `${names.length > 1 ? `${nouns} ` : ''}${listed(names.map(quote))} ignored`;
}

function notationName({ moves, base = moves === 'pairs' ? 0 : 1 }: Notation): string {
  return moves === 'points'
    ? 'as points'
    : `as ${moves === 'pairs' ? '[row, column]' : moves} counted from ${base}`;
}

function table({ delimiter, header, width, content, ignored }: TableLayout): Parts {
  const isWholeLine = width === 1 && delimiter !== 'arff';
  const isMoveALine = content.holds === 'moves' && content.isMoveALine;
  const notation = content.holds === 'moves' ? ` ${notationName(content.notation)}` : '';
  return [
    isMoveALine ? 'one move a line' : TABLES[isWholeLine ? '' : delimiter],
    header && delimiter !== 'arff' ? `header on line ${header.line}` : undefined,
    content.holds + (isWholeLine ? '' : ` in ${columnNames(content.columns)}`) + notation,
    ignored.length > 0 && `${columnNames(ignored)} ignored`,
  ];
}

function grid({ shape, drawing }: GridLayout): Parts {
  return [
    shape ? `grids of ${shapeName(shape)}` : 'grids',
    drawing.axis > 0 && 'coordinates ignored',
    drawing.isNumbered && 'numbered cells are empty',
  ];
}

function json({ format, isList, boardKeys, moveKeys, ignored, notation }: JsonLayout): Parts {
  return [
    format === 'json' ? 'JSON' : 'JSON Lines',
    isList && 'a list of records',
    boardKeys.length > 0 && `boards in ${listed(boardKeys.map(quote))}`,
    moveKeys.length > 0 && `moves in ${listed(moveKeys.map(quote))} ${notationName(notation)}`,
    ignoring('keys', ignored),
  ];
}

function array({ name, sides, shape, planes, planesLast, ignored }: ArrayLayout): Parts {
  return [
    name === undefined ? 'NumPy array' : `NumPy array ${quote(name)}`,
    `${plural(sides[0], 'board')} ${shape ? `of ${shapeName(shape)}` : 'as text'}`,
    planes && `planes ${planes.map((plane) => plane ?? '-')} ${planesLast ? 'last' : 'first'}`,
    ignoring('arrays', ignored),
  ];
}

function partsOf(layout: Layout): Parts {
  if ('content' in layout) return table(layout);
  if ('drawing' in layout) return grid(layout);
  if ('isList' in layout) return json(layout);
  if ('sides' in layout) return array(layout);
  return [layout.format === 'psq' ? 'Piskvork records' : 'SGF, the main line of each tree'];
}

/** A header that names the cells overrides the order given, and only some apply to a drawing. */
function orderIn(layout: Layout, given: CellOrder | undefined): CellOrder | undefined {
  if ('drawing' in layout) return drawnOrder(given);
  if (!('content' in layout)) return 'sides' in layout || 'isList' in layout ? given : undefined;
  const { content } = layout;
  if (content.holds === 'cells') return content.order;
  if (content.holds === 'moves') return undefined;
  return content.holds === 'rows' || content.style.isDrawn ? drawnOrder(given) : given;
}

export function describe(layout: Layout, { order }: ReadOptions): string {
  const count = 'count' in layout && layout.count;
  return [
    ...partsOf(layout),
    count && `count on line ${count.line}`,
    ORDERS[orderIn(layout, order) ?? 'rows'],
  ]
    .filter(Boolean)
    .join(', ');
}
