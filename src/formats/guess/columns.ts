// What each column of a table could be, going by its name and its values.
import { NUMBERS, UNKNOWN } from '../../board/spelling.js';
import { sizeOf } from '../../geometry/shape.js';
import { looksLikeBoard } from '../fields/board.js';
import { LETTER_KIND, type Marks } from '../fields/marks.js';
import { isMissing, isMoveWord, numbersIn, pairsIn, pointsIn, wholeNumberIn } from '../fields/moves.js';
import type { Given } from '../reader.js';
import type { ReadOptions } from '../record.js';
import type { Row } from '../table/rows.js';
import { GLANCE, isBoardName } from '../text/words.js';
import { countOf, mostly, range, VOTERS } from '../votes.js';

export interface Column {
  index: number;
  name: string;
  /** Its fields in the sample, without the empty ones. */
  values: string[];
  /** Whether its name says that it is a label, or its values are ids that count up, or results such as `1-0`. */
  isLabel: boolean;
  /** Whether it has a name such as `board`. A `state` that holds words, such as `open`, is only a label. */
  isNamedBoard: boolean;
  /** What each field is, if it is part of a board. */
  holds?: 'cells' | 'rows' | 'boards';
  /** Whether each field parses as one move, or as a list of them. That alone is no evidence. */
  parsesAs?: 'move' | 'game';
}

const LABEL_NAMES = [
  /^(?:class|label|target|result|outcome|winner|won|score|value|y)$/i,
  /^(?:(?:\w+[ _-])?(?:elo|id)|\w*rating|year|index|row|no|nr|#)$/i,
  /^(?:length|plies|n(?:um)?[ _-]?moves|move[ _-]?count|ply|step|round)$/i,
  /^(?:turn|player|to[ _-]?move|(?:best[ _-]?|next[ _-]?)?move)$/i,
  // pandas names its index `Unnamed: 0` when it reads it back.
  /^unnamed/i,
];

export function isLabelName(name: string): boolean {
  return LABEL_NAMES.some((pattern) => pattern.test(name));
}

export function indexesOf(columns: readonly Column[]): number[] {
  return columns.map(({ index }) => index);
}

/** Ratings, years and times have four digits at most, and games seldom do. */
export function isOfShortNumbers({ values }: Column): boolean {
  return values.every((value) => /^\d{1,4}$/.test(value));
}

/** 7, 8, 9 are ids. Two numbers in a row are chance. */
export function countsUp(values: readonly string[]): boolean {
  return values.length >= 3 && values.every((value, i) => Number(value) === Number(values[0]) + i);
}

function isResult(field: string): boolean {
  return /^(?:1-0|0-1|1\/2(?:-1\/2)?)$/.test(field);
}

/** `4`, `4.0` or `h8`; or `113`, where numbers are cells and the board has that many. */
export function isOneMove(field: string, { shape, gravity }: ReadOptions): boolean {
  if (/^[a-z]?\d\d?$/i.test(wholeNumberIn(field))) return true;
  const cells = gravity === false && shape ? sizeOf(shape) : -1;
  return /^\d{3}$/.test(field) && Number(field) <= cells;
}

/** `hl2`, `h`, `8h` or `7x`, as against a name, a result or a mark. */
function mayBeMistyped(field: string): boolean {
  if (/^(?:[xobwld]|[bw]\+\w*|[-+#]?[\d.,:/%-]*)$/i.test(field)) return false;
  return (
    field.length <= 5 &&
    (/\d/.test(field) || /^[a-z](?:[a-z]?|[lIoO]{2})$/.test(field) || /^[A-Z][lIO]{0,2}$/.test(field))
  );
}

/** Whether a column that no word names may be a move that someone mistyped. */
export function holdsTypos({ name, values, isLabel }: Column): boolean {
  return (
    name.length <= 2 && !isLabel && values.length > 0 && 2 * countOf(values, mayBeMistyped) >= values.length
  );
}

/** The spellings that are no cell of this table. Cells are all letters or all numbers, so in `x,o,b,…,1` the 1 is a label. */
function foreignSpellings(body: readonly Row[], marks: Marks): number {
  let letters = 0;
  let numbers = 0;
  for (const { fields } of body) {
    for (const field of fields) {
      const spelling = marks.spelling(field);
      if (spelling & LETTER_KIND) letters++;
      if (spelling & NUMBERS) numbers++;
    }
  }
  return UNKNOWN | (letters >= numbers ? NUMBERS : LETTER_KIND);
}

/** A column of cells may have a typo, or one in every ten rows. `x,o,draw,draw` has too many, and is a label. */
function isOfCells(values: readonly string[], rows: number, foreign: number, marks: Marks): boolean {
  const typos = countOf(values, (field) => marks.spelling(field) & foreign);
  if (values.length === 0 || 2 * typos > values.length) return false;
  return typos <= 1 || 10 * typos <= rows;
}

/** `XO.` and `X, O, .` have three cells or more, and nothing else. `b12` is a point. */
export function isRowOfCells(field: string, marks: Marks): boolean {
  if (/^[a-z]\d\d$/i.test(field)) return false;
  const start = field.slice(0, GLANCE);
  const areCells = (cells: string[]): boolean =>
    cells.length > 2 && cells.every((cell) => marks.isCell(cell));
  return areCells([...start]) || areCells(start.split(/, *| +/));
}

function textHeldBy(voters: readonly string[], marks: Marks): Column['holds'] {
  if (mostly(voters, (field) => looksLikeBoard(field, marks))) return 'boards';
  return mostly(voters, (field) => isRowOfCells(field, marks)) ? 'rows' : undefined;
}

/** `4,7,?` are moves. So are `4` and `47` in `4,47,4453`, but the longer one shows that all three are games. */
function movesHeldBy(voters: readonly string[], options: ReadOptions): Column['parsesAs'] {
  const isMove = (field: string): boolean => isOneMove(field, options) || isMissing(field);
  const isGame = (field: string): unknown => numbersIn(field) ?? pointsIn(field) ?? pairsIn(field);
  if (voters.every((field) => isMove(field) || isMoveWord(field))) return 'move';
  const hasLongerGame = voters.some((field) => !isMove(field) && isGame(field));
  if (hasLongerGame && mostly(voters, isGame)) return 'game';
  return mostly(voters, isMove) ? 'move' : undefined;
}

function isPlainWord(field: string, marks: Marks): boolean {
  return /^\p{L}[\p{Ll} ]+$/u.test(field) && !looksLikeBoard(field, marks);
}

export function profileColumns(body: Row[], width: number, names: string[], given: Given): Column[] {
  const { marks, options } = given;
  const foreign = foreignSpellings(body, marks);
  return range(0, width).map((index) => {
    const name = names[index] ?? '';
    const values = body.map(({ fields }) => fields[index]).filter(Boolean);
    const voters = values.slice(0, VOTERS);
    const holdsIds = values.length === body.length && countsUp(values);
    return {
      index,
      name,
      values,
      isLabel: holdsIds || isLabelName(name) || mostly(voters, isResult),
      isNamedBoard: isBoardName(name) && !mostly(voters, (field) => isPlainWord(field, marks)),
      holds: isOfCells(values, body.length, foreign, marks) ? 'cells' : textHeldBy(voters, marks),
      parsesAs: movesHeldBy(voters, options),
    };
  });
}
