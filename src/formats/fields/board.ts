// A board that is one piece of text: a line, a field of a table, or a string in JSON.
import { type Shape, sizeOf } from '../../geometry/shape.js';
import type { Board } from '../../index.js';
import type { BoardStyle } from '../layout.js';
import type { Given } from '../reader.js';
import { GLANCE } from '../text/words.js';
import { commonest, mostly } from '../votes.js';
import { parseLoosely } from './literal.js';
import { asCells, type Marks } from './marks.js';
import { squareOf } from './shapes.js';

const ITEM = /'([^']*)'|"([^"]*)"|([^\s[\](),;'"]+)/g;

const ROW_END = /[/\r\n]/;
const DATE = /^\s*(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?[-/.]\d\d?[-/.]\d{4})\b/;

function itemsIn(text: string): string[] {
  const isBare = /[,;]/.test(text) && !/[[('"]/.test(text);
  if (isBare) return text.split(/[,;]/).map((item) => item.trim());
  return Array.from(text.matchAll(ITEM), ([, single, double, plain]) => single ?? double ?? plain);
}

/** Whether something stands between the cells. Spaces alone do only beside another mark for empty. */
function isList(text: string, marks: Marks): boolean {
  if (/[[(,;]/.test(text)) return ![...'[(,;'].some((sign) => marks.isCell(sign));
  if (!text.includes(' ') || !marks.showsEmpties(text)) return false;
  const items = itemsIn(text.slice(0, GLANCE));
  return items.length >= 9 && mostly(items, (item) => marks.isCell(item));
}

/** A list as JSON, Python or NumPy prints it, or cells with only commas or spaces between them. */
function listIn(text: string): unknown {
  const parsed = text.trimStart()[0] === '[' && parseLoosely(text);
  if (parsed && 'value' in parsed) return parsed.value;
  // NumPy wraps a long row, so inside brackets only a bracket ends one.
  const rows = text
    .split(/[[(]/.test(text) ? /[\])][\s,]*/ : /[\n/]/)
    .map((row) => asCells(itemsIn(row)))
    .filter(({ length }) => length > 0);
  return rows.length === 1 ? rows[0] : rows;
}

/** Whether a field is a whole board, though perhaps a damaged one. */
export function looksLikeBoard(field: string, marks: Marks): boolean {
  const text = field.slice(0, GLANCE);
  if (DATE.test(text) || /^\s*[-+]?\d+\.\d+(?:e[-+]?\d+)?\s*$/i.test(text)) return false;
  if (!isList(text, marks)) return (text.length >= 9 || /[/\n]/.test(text)) && marks.looksLikeCells(text);
  const items = itemsIn(text);
  const isCells = (item: string): boolean =>
    marks.isCell(item) ||
    /^(?:None|null)$/.test(item) ||
    (!/^[\d.]+$/.test(item) && marks.looksLikeCells(item));
  return items.length >= 3 && text.length >= 9 && 4 * items.filter(isCells).length >= 3 * items.length;
}

/** `endsLine` says that the field is last on its line, where editors remove spaces. */
export function sniffBoards(
  sample: readonly string[],
  endsLine: boolean,
  { marks, options }: Given,
): BoardStyle {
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
    isStripped: endsLine && usesSpaces && isShort,
    isDrawn: mostly(sample, (field) => ROW_END.test(field) && !isList(field, marks)),
  };
}

/** `shape` is the one that is given, as against the style's usual one. */
export function boardIn(field: string, style: BoardStyle, shape: Shape | undefined, marks: Marks): Board {
  if (isList(field, marks)) return marks.parse(listIn(field), shape);
  const trimmed = field.trim();
  if (ROW_END.test(field)) return marks.parseDrawn(style.usesSpaces ? field : trimmed, shape);
  const lengthOf = (text: string): number => marks.split(text).length;
  const size = style.shape ? sizeOf(style.shape) : 0;
  let cells = style.usesSpaces && lengthOf(trimmed) !== size ? field : trimmed;
  if (style.isStripped && !/[._-]/.test(cells))
    cells = cells.trimEnd() + ' '.repeat(Math.max(0, size - lengthOf(cells.trimEnd())));
  // A larger square is a board of its own, but a smaller one is more likely a line cut short.
  const isOwnSquare = lengthOf(cells) > size && squareOf(lengthOf(cells));
  return marks.parse(cells, shape ?? (isOwnSquare ? undefined : style.shape));
}
