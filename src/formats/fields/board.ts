// A board that is one piece of text: a line, a field of a table, or a string in JSON.
import { MAX_AXES, type Shape, sizeOf } from '../../geometry/shape.js';
import type { Board } from '../../index.js';
import { unclear } from '../fault.js';
import type { BoardStyle } from '../layout.js';
import { GLANCE } from '../text/words.js';
import { countOf, mostly } from '../votes.js';
import { boardOfPlanes } from './axes.js';
import { parseLoosely } from './literal.js';
import { asCells, type Marks } from './marks.js';
import { squareOf } from './shapes.js';
import { cellsOfSpacedRows } from './spaced-rows.js';

const ITEM = /'([^']*)'|"([^"]*)"|([^\s[\](),;'"]+)/g;

export const ROW_END = /[/\r\n]/;
const DATE = /^\s*(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?[-/.]\d\d?[-/.]\d{4})\b/;
const DRAW = /^\s*1\/2(?:-1\/2)?\s*$/;
const DECIMAL = /^\s*[-+]?\d+\.\d+(?:e[-+]?\d+)?\s*$/i;

/** A string in JSON or in an array is exactly what was meant: no editor pads or strips it. */
export const AS_WRITTEN: BoardStyle = { usesSpaces: true, isStripped: false };

/** Without what Python adds in printing it: escaped line breaks, and NumPy's and PyTorch's names for types. */
export function unwrapped(field: string): string {
  if (!/[\\(]/.test(field)) return field;
  return field
    .replace(/(?:\\r)?\\n/g, '\n')
    .replace(/\b(?:np|numpy)\.\w{1,9}\(([^()]{1,30})\)/g, '$1')
    .replace(/^(?:array|tensor)\((\[[^()]*\])[^()\]]{0,99}\)$/, '$1');
}

function itemsIn(text: string): string[] {
  const isBare = /[,;]/.test(text) && !/[[('"]/.test(text);
  if (isBare) return text.split(/[,;]/).map((item) => item.trim());
  return Array.from(text.matchAll(ITEM), ([, single, double, plain]) => single ?? double ?? plain);
}

/** Whether something stands between the cells. Spaces alone do only beside another mark for empty. */
export function isCellsApart(text: string, marks: Marks): boolean {
  if (/[[(,;]/.test(text)) return ![...'[(,;'].some((sign) => marks.isCell(sign));
  if (!text.includes(' ') || !marks.showsEmpties(text)) return false;
  const items = itemsIn(text.slice(0, GLANCE));
  return items.length >= 9 && mostly(items, (item) => marks.isCell(item));
}

/** A list as JSON, Python or NumPy prints it, or cells with only commas or spaces between them. */
function listIn(text: string): unknown {
  const parsed = text.trimStart()[0] === '[' && text.includes(',') && parseLoosely(text).value;
  if (parsed) return parsed;
  // NumPy wraps a long row, so inside brackets only a bracket ends one.
  const rows = text
    .split(/[[(]/.test(text) ? /[\])][\s,]*/ : /[\n/]/)
    .map((row) => asCells(itemsIn(row)))
    .filter(({ length }) => length > 0);
  return rows.length === 1 ? rows[0] : rows;
}

/** An item of a list that is a cell, Python's word for an empty one, or a row such as `XO.`. */
function isPartOfBoard(item: string, marks: Marks): boolean {
  if (marks.isCell(item) || item === 'None' || item === 'null') return true;
  return !/^[\d.]+$/.test(item) && marks.looksLikeCells(item);
}

/** Whether a field is a whole board, though perhaps a damaged one. A date, a score or `1/2` may have only 0, 1 and 2 too. */
export function looksLikeBoard(field: string, marks: Marks): boolean {
  const text = unwrapped(field.slice(0, GLANCE));
  if (DATE.test(text) || DECIMAL.test(text) || DRAW.test(text)) return false;
  const isLongEnough = text.length >= 9;
  if (!isCellsApart(text, marks)) return (isLongEnough || /[/\n]/.test(text)) && marks.looksLikeCells(text);
  const items = itemsIn(text);
  const parts = countOf(items, (item) => isPartOfBoard(item, marks));
  return isLongEnough && items.length >= 3 && 4 * parts >= 3 * items.length;
}

/** A tensor of one-hot cells or of planes parses as a board too: a thin one, with several ones and no other mark. */
function mayBeOneHot({ shape, cells }: Board, list: unknown): boolean {
  if (cells.length < 2 * 9 || Math.min(...shape) > 3) return false;
  return !cells.includes(2) && cells.indexOf(1) < cells.lastIndexOf(1) && !/x/i.test(`${list}`);
}

/** A list with its rows cut into cells, if they are text with something between those. It may have layers. */
function withRowsCut(list: unknown, shape: Shape | undefined, marks: Marks, depth = 0): unknown {
  if (!Array.isArray(list) || depth > MAX_AXES) return list;
  const [first] = list;
  if (typeof first === 'string') {
    const areRows = first.length > 1 && list.every((row) => typeof row === 'string');
    return (areRows && cellsOfSpacedRows(list, shape, marks)) || list;
  }
  const mayBeLayer = Array.isArray(first) && (Array.isArray(first[0]) || first[0]?.length > 2);
  return mayBeLayer ? list.map((layer) => withRowsCut(layer, shape?.slice(1), marks, depth + 1)) : list;
}

function boardOfList(list: unknown, shape: Shape | undefined, marks: Marks): Board {
  if (marks.options.planes) return boardOfPlanes(list, { ...marks.options, shape });
  const board = marks.parse(withRowsCut(list, shape, marks), shape);
  if (shape || !mayBeOneHot(board, list)) return board;
  throw unclear('the list may be one-hot planes', undefined, 'planes');
}

function rowsOfText(text: string): string[] {
  return text.replace(/^[\r\n]+|\r?\n$/g, '').split(/\r\n?|[/\n]/, GLANCE);
}

/** The cells of a flat board: without the spaces that are padding, and with those that an editor stripped. */
function flatCells(field: string, size: number, style: BoardStyle, marks: Marks): string {
  const trimmed = field.trim();
  const cells = style.usesSpaces && marks.split(trimmed).length !== size ? field : trimmed;
  if (!style.isStripped || /[._-]/.test(cells)) return cells;
  const kept = cells.trimEnd();
  return kept + ' '.repeat(Math.max(0, size - marks.split(kept).length));
}

/** `shape` is the one that is given, as against the style's usual one. */
export function boardIn(value: unknown, style: BoardStyle, shape: Shape | undefined, marks: Marks): Board {
  if (typeof value !== 'string') return boardOfList(value, shape, marks);
  const field = unwrapped(value);
  if (isCellsApart(field, marks)) return boardOfList(listIn(field), shape, marks);
  const spaced = field.includes(' ') ? cellsOfSpacedRows(rowsOfText(field), shape, marks) : undefined;
  if (spaced) return spaced.length > 1 ? marks.parseDrawn(spaced, shape) : marks.parse(spaced[0], shape);
  if (ROW_END.test(field)) return marks.parseDrawn(style.usesSpaces ? field : field.trim(), shape);

  const usualSize = style.shape ? sizeOf(style.shape) : 0;
  const cells = flatCells(field, usualSize, style, marks);
  // A larger square is a board of its own, but a smaller one is more likely a line cut short.
  const size = marks.split(cells).length;
  const isOwnSquare = size > usualSize && squareOf(size) !== undefined;
  return marks.parse(cells, shape ?? (isOwnSquare ? undefined : style.shape));
}
