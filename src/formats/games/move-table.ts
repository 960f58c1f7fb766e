// Finds the moves among the other things on a line: ids, scores, results.
import { sizeOf } from '../../geometry/shape.js';
import { type Delimiter, splitFields } from '../fields.js';
import { isAxis } from '../grid/rows.js';
import { type Context, hasWord, type Line } from '../reader.js';
import { commonest, countOf, countsUp, mostly } from '../sample.js';
import { pointsIn } from './points.js';

export interface MoveTable {
  /** The lines above the first game. */
  titles: Line[];
  header: Line | undefined;
  /** The moves of each game in the sample. */
  games: string[];
  /** A line's moves; undefined if its fields do not line up with the others'. */
  movesIn(text: string): string | undefined;
  width: number;
}

const MOVES_NAME = /^(?:moves|move[ _-]?(?:list|sequence|history)|sequence|history)$/i;

/** The column with the most to say, leaving out ids that count up. */
function longestColumn(rows: readonly string[][]): number {
  const lengths = rows[0].map((_, column) => {
    const isMoves = mostly(rows, (row) => /^\d[\d ]*$/.test(row[column]) || pointsIn(row[column]));
    return countsUp(rows, column) || !isMoves ? 0 : rows.reduce((sum, row) => sum + row[column].length, 0);
  });
  return lengths.indexOf(lengths.reduce((a, b) => Math.max(a, b)));
}

/** 4 4 5 3, or h8, i9: every field is a move. */
function isOneMoveAField(text: string): boolean {
  return /^\d\d?(?:[\s,;]{1,9}\d\d?){2,2000}[\s,;]{0,99}$/.test(text.trim()) || pointsIn(text) !== undefined;
}

export function moveTableOf(lines: readonly Line[], { options }: Context): MoveTable {
  const isGame = (text: string): boolean =>
    !hasWord(text) || /\d{3}|(?:[a-z]\d{1,2}\W?){2}/i.test(text.replace(/\b(?:19|20)\d\d\b/g, ''));
  const leading = lines.slice(
    0,
    Math.max(
      0,
      lines.slice(0, 20).findIndex(({ text }) => isGame(text)),
    ),
  );
  const texts = lines.slice(leading.length).map(({ text }) => text);
  const isBetweenFields = (delimiter: Delimiter): boolean =>
    mostly(texts, (text) => text.trim().includes(delimiter));
  const delimiter = (['\t', ';', ','] as const).find(isBetweenFields) ?? ' ';
  const fieldsOf = (text: string): string[] => splitFields(text, delimiter) ?? [text];
  const namedColumn = ({ text }: Line): number => fieldsOf(text).findIndex((name) => MOVES_NAME.test(name));
  const header = leading.find((line) => namedColumn(line) >= 0);
  const width = commonest(texts.map((text) => fieldsOf(text).length)) ?? 1;
  const isWholeLine =
    !options.columns && (header ? fieldsOf(header.text).length === 1 : mostly(texts, isOneMoveAField));
  const rows = texts.map(fieldsOf).filter(({ length }) => length === width);
  const column = options.columns
    ? options.columns[0] - 1
    : header
      ? namedColumn(header)
      : longestColumn(rows);
  const movesIn = (text: string): string | undefined => {
    const fields = isWholeLine ? undefined : fieldsOf(text);
    // A score may be missing, but any other count of fields may be moves that were split.
    return !fields
      ? text
      : fields.length === width || (fields.length === 1 && column === 0)
        ? fields[column]
        : undefined;
  };
  return {
    titles: leading.filter((line) => line !== header),
    header,
    games: texts.flatMap((text) => movesIn(text) ?? []),
    movesIn,
    width,
  };
}

/** Boards in digits have only 0, 1 and 2, so larger digits are the sign of columns. */
function holdsDrops(games: readonly string[], { options }: Context): boolean {
  const digits = games.map((game) => game.slice(0, 200).replace(/[\s,;]/g, ''));
  if (2 * countOf(digits, (game) => /^\d+$/.test(game)) < Math.max(1, digits.length)) return false;
  const all = [...digits.join('')];
  if (4 * countOf(all, (digit) => digit > '2') > all.length) return true;
  // With no 0 a board would be full, and these do not fill one.
  const size = options.shape ? sizeOf(options.shape) : 0;
  return !all.includes('0') && digits.every(({ length }) => length < size) && all.length % size !== 0;
}

export function holdsMoves(lines: readonly Line[], context: Context): boolean {
  const { marks } = context;
  const split = (text: string): string[] =>
    text
      .trim()
      .slice(0, 2000)
      .split(/[\s,;"]+/);
  // Coordinates over a grid, or the header that pandas writes, are no game.
  if (lines.length > 1 && isAxis(split(lines[0].text)) && split(lines[0].text).length > 3) return false;
  const { header, games, width } = moveTableOf(lines, context);
  const isBoard = (field: string): boolean =>
    field.length >= 9 && !/[3-9]/.test(field) && marks.looksLikeCells(field);
  const hasBoards = mostly(lines, ({ text }) => split(text).length > 1 && split(text).some(isBoard));
  const hasCellColumns =
    width >= 4 && mostly(lines, ({ text }) => mostly(split(text), (field) => marks.isCell(field)));
  if (hasBoards || hasCellColumns) return false;
  // Fields of one move each are coordinates or a header, and not games with scores.
  const isOneMoveEach = width > 1 && games.every((game) => /^[a-z]?\d\d?$/i.test(game));
  return header !== undefined || (!isOneMoveEach && (mostly(games, pointsIn) || holdsDrops(games, context)));
}
