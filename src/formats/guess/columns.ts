// What each column of a table could be, going by its name and its values.
import { NUMBERS, UNKNOWN } from '../../board/spelling.js';
import { sizeOf } from '../../geometry/shape.js';
import { looksLikeBoard, unwrapped } from '../fields/board.js';
import { LETTER_KIND, type Marks } from '../fields/marks.js';
import { isMissing, numbersIn, pairsIn, pointsIn, wholeNumberIn } from '../fields/moves.js';
import type { Given } from '../reader.js';
import type { ReadOptions } from '../record.js';
import type { Row } from '../table/rows.js';
import { GLANCE } from '../text/words.js';
import { countOf, mostly, range, VOTERS } from '../votes.js';

export interface Column {
  index: number;
  name: string;
  /** Its fields in the sample, without the empty ones. */
  values: string[];
  /** Whether its name says that it is a label, or its values count up as ids do. */
  isLabel: boolean;
  /** What each field is, if it is part of a board. */
  holds?: 'cells' | 'rows' | 'boards';
  /** Whether each field parses as one move, or as a list of them. That alone is no evidence. */
  parsesAs?: 'move' | 'game';
}

export const LABEL_NAME =
  /^(?:class|label|target|result|outcome|winner|won|score|(?:\w+[ _-])?(?:elo|id)|\w*rating|year|length|plies|n(?:um)?[ _-]?moves|move[ _-]?count|value|index|row|no|nr|#|turn|player|to[ _-]?move|(?:best[ _-]?|next[ _-]?)?move|ply|step|round|y)$|^unnamed/i;

export function isOneMove(field: string, { shape, gravity }: ReadOptions): boolean {
  const isLargeCell = gravity === false && shape && /^\d{3}$/.test(field) && Number(field) <= sizeOf(shape);
  return isLargeCell || /^[a-z]?\d\d?$/i.test(wholeNumberIn(field));
}

/** Whether a row has a board in it, as text or as cells. Moves with zeros after them are no cells. */
export function hasBoard({ fields }: Row, marks: Marks): boolean {
  const filled = fields.slice(0, GLANCE).filter(Boolean);
  const isBoard = (field: string): boolean => !/[3-9]/.test(unwrapped(field)) && looksLikeBoard(field, marks);
  if (fields.length > 1 && filled.some(isBoard)) return true;
  const cells = filled.map((field) => (marks.isCell(field) && field !== '-' ? 'c' : ' ')).join('');
  const isMostlyCells = fields.length >= 4 && 3 * cells.replaceAll(' ', '').length > 2 * filled.length;
  const isPadded = /(?:^| )[3-9] (?:[1-9] )*(?:(?:0|-1) ){2}/.test(`${filled.join(' ')} `);
  return !isPadded && (isMostlyCells || cells.includes('c'.repeat(9)));
}

export function indexesOf(columns: readonly Column[]): number[] {
  return columns.map(({ index }) => index);
}

export function countsUp(values: readonly string[]): boolean {
  return values.length >= 3 && values.every((value, i) => Number(value) === Number(values[0]) + i);
}

export function profileColumns(body: Row[], width: number, names: string[], given: Given): Column[] {
  const { marks, options } = given;
  const total = (kind: number): number =>
    body.reduce((sum, { fields }) => sum + countOf(fields, (field) => marks.spelling(field) & kind), 0);
  // Cells are all letters or all numbers, so a label of the other kind stands out.
  const foreign = UNKNOWN | (total(LETTER_KIND) >= total(NUMBERS) ? NUMBERS : LETTER_KIND);
  const isRow = (field: string): boolean =>
    field.length > 2 && [...field.slice(0, 999)].every((cell) => marks.isCell(cell));
  function holdsOf(values: string[], voters: string[]): Column['holds'] {
    const misses = countOf(values, (field) => marks.spelling(field) & foreign);
    if (values.length > 0 && 2 * misses <= values.length && (misses < 2 || 10 * misses <= body.length))
      return 'cells';
    if (mostly(voters, (field) => looksLikeBoard(field, marks))) return 'boards';
    return mostly(voters, isRow) ? 'rows' : undefined;
  }
  function parsesAsOf(voters: string[]): Column['parsesAs'] {
    const isMove = (field: string): boolean => isOneMove(field, options) || isMissing(field);
    const isGame = (field: string): unknown => numbersIn(field) ?? pointsIn(field) ?? pairsIn(field);
    if (voters.every(isMove)) return 'move';
    if (voters.some((field) => !isMove(field) && isGame(field)) && mostly(voters, isGame)) return 'game';
    return mostly(voters, isMove) ? 'move' : undefined;
  }
  return range(0, width).map((index) => {
    const values = body.map(({ fields }) => fields[index]).filter(Boolean);
    const [name, voters] = [names[index] ?? '', values.slice(0, VOTERS)];
    const isLabel = LABEL_NAME.test(name) || countsUp(body.map(({ fields }) => fields[index] || '?'));
    return { index, name, values, isLabel, holds: holdsOf(values, voters), parsesAs: parsesAsOf(voters) };
  });
}
