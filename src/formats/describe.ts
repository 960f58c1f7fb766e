// A layout in words, so that a person can check the guess.
import { shapeName } from '../geometry/shape.js';
import type { CellOrder } from '../index.js';
import { plural, quote } from '../text.js';
import { drawnOrder } from './fields/marks.js';
import { usualBase } from './fields/moves.js';
import type { ArrayLayout, GridLayout, JsonLayout, Layout, Notation, TableLayout } from './layout.js';
import type { ReadOptions } from './record.js';

type Phrases = (string | false | undefined)[];

const TABLE_NAMES = {
  ',': 'CSV',
  ';': 'CSV with semicolons',
  '\t': 'TSV',
  '|': 'table with pipes',
  ' ': 'table with spaces',
  '': 'one record a line',
  arff: 'ARFF',
};

const ORDER_NAMES = {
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

function notationName({ moves, base = usualBase(moves) }: Notation): string {
  if (moves === 'points') return 'as points';
  return `as ${moves === 'pairs' ? '[row, column]' : moves} counted from ${base}`;
}

function tablePhrases({ delimiter, header, width, content, ignored }: TableLayout): Phrases {
  const isWholeLine = width === 1 && delimiter !== 'arff';
  const { aLine, plies } = content.holds === 'moves' ? content : {};
  const notation = content.holds === 'moves' ? ` ${notationName(content.notation)}` : '';
  return [
    aLine ? `one ${aLine} a line` : TABLE_NAMES[isWholeLine ? '' : delimiter],
    header && delimiter !== 'arff' ? `header on line ${header.line}` : undefined,
    content.holds + (isWholeLine ? '' : ` in ${columnNames(content.columns)}`) + notation,
    plies && `a row for each ${plies.isTurn ? 'turn' : 'move'}`,
    plies?.game !== undefined && `game ids in ${columnNames([plies.game])}`,
    ignored.length > 0 && `${columnNames(ignored)} ignored`,
  ];
}

function gridPhrases({ shape, drawing, hasSizes }: GridLayout): Phrases {
  return [
    shape ? `grids of ${shapeName(shape)}` : 'grids',
    hasSizes && 'under their sizes',
    drawing.axis > 0 && 'coordinates ignored',
    drawing.isNumbered && 'numbered cells are empty',
  ];
}

function jsonPhrases({
  format,
  isList,
  isKeyed,
  boardKeys,
  moveKeys,
  ignored,
  notation,
}: JsonLayout): Phrases {
  return [
    format === 'json' ? 'JSON' : 'JSON Lines',
    isList && 'a list of records',
    isKeyed && 'boards as keys',
    boardKeys.length > 0 && `boards in ${listed(boardKeys.map(quote))}`,
    moveKeys.length > 0 && `moves in ${listed(moveKeys.map(quote))} ${notationName(notation)}`,
    ignoring('keys', ignored),
  ];
}

function arrayPhrases({ name, sides, shape, planes, planesLast, ignored }: ArrayLayout): Phrases {
  return [
    name === undefined ? 'NumPy array' : `NumPy array ${quote(name)}`,
    `${plural(sides[0], 'board')} ${shape ? `of ${shapeName(shape)}` : 'as text'}`,
    planes && `planes ${planes.map((plane) => plane ?? '-')} ${planesLast ? 'last' : 'first'}`,
    ignoring('arrays', ignored),
  ];
}

function phrasesOf(layout: Layout): Phrases {
  if ('content' in layout) return tablePhrases(layout);
  if ('drawing' in layout) return gridPhrases(layout);
  if ('isList' in layout) return jsonPhrases(layout);
  if ('sides' in layout) return arrayPhrases(layout);
  return [layout.format === 'psq' ? 'Piskvork records' : 'SGF, the main line of each tree'];
}

/** A header that names the cells overrides the order given, and only some apply to a drawing. */
function orderIn(layout: Layout, given: CellOrder | undefined): CellOrder | undefined {
  if ('drawing' in layout) return drawnOrder(given);
  if ('sides' in layout || 'isList' in layout) return given;
  if (!('content' in layout)) return undefined;
  const { content } = layout;
  if (content.holds === 'cells') return content.order;
  if (content.holds === 'moves') return undefined;
  return content.holds === 'rows' || content.style.isDrawn ? drawnOrder(given) : given;
}

export function describe(layout: Layout, { order }: ReadOptions): string {
  const phrases = phrasesOf(layout);
  if ('count' in layout && layout.count) phrases.push(`count on line ${layout.count.line}`);
  phrases.push(ORDER_NAMES[orderIn(layout, order) ?? 'rows']);
  return phrases.filter(Boolean).join(', ');
}
