// What the properties of an SGF tree mean. Black is X.
import { cellOfPoint } from '../../board/point.js';
import { odometer, type Shape } from '../../geometry/shape.js';
import type { Cell, Player, Rules } from '../../index.js';
import { quote } from '../../text.js';
import { checkFields, FileError } from '../fault.js';
import type { SourcedRecord } from '../reader.js';
import { declaredRules } from './declared.js';

export interface Property {
  name: string;
  value: string;
  line: number;
}

/** Two letters name up to 52 columns and rows. */
const LONGEST_SIDE = 52;
/** The cell that each property leaves, as in `Board.cells`. */
const MARKS: Record<string, number> = { B: 1, AB: 1, W: 2, AW: 2, AE: 0 };
/** Connect6 sites write a turn as j9l11. */
const NUMBERED_POINTS = /^(?:[a-z]\d{1,2}){1,2}$/;

function shapeOf({ value, line }: Property): Shape {
  const match = /^(\d+)(?:\s*:\s*(\d+))?$/.exec(value);
  const shape = [Number(match?.[2] ?? match?.[1]), Number(match?.[1])];
  if (shape.every((side) => side >= 1 && side <= LONGEST_SIDE)) return shape;
  throw new FileError(`SZ is ${quote(value)}, not a size from 1 to ${LONGEST_SIDE}`, line);
}

function isMove({ name }: Property): boolean {
  return name.length === 1;
}

function playerOf(colour: string): Player {
  return /^[w2]/i.test(colour) ? 'O' : 'X';
}

/** Older files pass by playing tt, which is a point only on a board wider than 19. */
function isPass(stone: Property, shape: Shape): boolean {
  return (
    isMove(stone) &&
    (/^(?:|pass|resign)$/i.test(stone.value) || (stone.value === 'tt' && Math.max(...shape) <= 19))
  );
}

function pointOf(text: string, { name, value, line }: Property, shape: Shape): Cell {
  if (!/^[A-Za-z]{2}$/.test(text))
    throw new FileError(`${name} is ${quote(value)}, not a point such as hh`, line);
  // Capitals go on after z, where the board is large enough to need them.
  const letters = Math.max(...shape) > 26 ? text : text.toLowerCase();
  return [1, 0].map((i) => letters.charCodeAt(i) - (letters[i] >= 'a' ? 97 : 65 - 26));
}

/** The cells of a move of one or two marks, or of a rectangle of set-up stones. */
function cellsOf(stone: Property, shape: Shape): Cell[] {
  const { name, value, line } = stone;
  if (isPass(stone, shape))
    throw new FileError(`${name} passes before the game ends, and passes are not modelled`, line);
  if (NUMBERED_POINTS.test(value))
    return value.split(/(?=[a-z])/).map((point) => cellOfPoint(point, shape) as Cell);
  if (isMove(stone))
    return (/^[a-z]{4}$/.test(value) ? [value.slice(0, 2), value.slice(2)] : [value]).map((text) =>
      pointOf(text, stone, shape),
    );
  const [from, to = from] = value.split(':').map((text) => pointOf(text, stone, shape));
  if (from.some((place, axis) => place > to[axis]))
    throw new FileError(`${name} at ${quote(value)} is off the board`, line);
  const sides = to.map((place, axis) => place - from[axis] + 1);
  return Array.from(odometer(sides), ([row, column]) => [from[0] + row, from[1] + column]);
}

/** Set-up stones have no order, so the result is a position and not a game. */
function finalCells(stones: readonly Property[], shape: Shape): Uint8Array {
  const cells = new Uint8Array(shape[0] * shape[1]);
  let placed = 0;
  for (const stone of stones) {
    const { name, value, line } = stone;
    for (const cell of cellsOf(stone, shape)) {
      checkFields(++placed, line);
      if (cell.some((place, axis) => place < 0 || place >= shape[axis]))
        throw new FileError(`${name} at ${quote(value)} is off the board`, line);
      const index = cell[0] * shape[1] + cell[1];
      if (isMove(stone) && cells[index] !== 0)
        throw new FileError(`${name} plays ${quote(value)}, which is occupied`, line);
      cells[index] = MARKS[name];
    }
  }
  return cells;
}

export function sgfRecords(
  line: number,
  properties: readonly Property[],
  givenShape: Shape | undefined,
): SourcedRecord[] {
  const find = (name: string): Property | undefined => properties.find((property) => property.name === name);
  const [kind, size, turn] = [find('GM')?.value ?? '4', find('SZ'), find('PL')];
  const all = properties.filter(({ name }) => Object.hasOwn(MARKS, name));
  const isConnect6 =
    /^connect6/i.test(find('EV')?.value ?? '') ||
    all.some((stone) => isMove(stone) && /^(?:[a-z]\d\d?){2}$/.test(stone.value));
  const declared = declaredRules(isConnect6 ? 'Connect6' : (find('RU')?.value ?? ''));
  // SGF gives the numbers up to 40 to other games. Gomoku is 4, but is often saved as Go or as 5.
  const isGomoku = ['1', '4', '5'].includes(kind);
  if (!isGomoku && Number(kind) <= 40)
    throw new FileError(`GM is ${quote(kind)}, which is another game than Gomoku`, line, 'no-records');
  const usualSide = kind === '1' || declared.rules?.stones ? 19 : 15;
  const shape = size ? shapeOf(size) : givenShape?.length === 2 ? givenShape : [usualSide, usualSide];
  const stones = all.slice(0, all.findLastIndex((stone) => !isPass(stone, shape)) + 1);
  const moves = stones.filter(isMove);
  const hasSetUp = moves.length < stones.length;
  const rules: Rules = { shape, k: 5, exact: false, ...declared.rules };
  const isLate = moves.length > 0 && turn && properties.indexOf(turn) > properties.indexOf(moves[0]);
  if (turn && hasSetUp && moves.length === 0) rules.toMove = playerOf(turn.value);
  else if (turn && !hasSetUp && !isLate) rules.first = playerOf(turn.value);
  // Set-up stones do not say who started, but the last move says who is next.
  else if (hasSetUp && isMove(stones[stones.length - 1]) && !rules.stones)
    rules.toMove = moves[moves.length - 1].name === 'B' ? 'O' : 'X';
  // In Renju, Black starts whatever PL says.
  if ((turn || rules.toMove) && rules.renju) rules.first = 'X';
  const warnings = [
    !isGomoku &&
      !declared.rules?.stones &&
      `the record declares GM ${quote(kind)}, which is not Gomoku; its own rules are not enforced`,
    declared.warning,
    hasSetUp &&
      moves.length > 0 &&
      'the record has set-up stones, so its last position is checked and not its moves',
  ].flatMap((warning) => (warning ? [{ line, warning }] : []));
  if (hasSetUp) return [...warnings, { line, board: { shape, cells: finalCells(stones, shape) }, rules }];
  const turns = moves.map((move) => cellsOf(move, shape));
  const players = turns.flatMap((cells, n) => cells.map(() => playerOf(moves[n].name)));
  return [...warnings, { line, moves: turns.flat(), players, rules, written: { form: 'sgf', base: 0 } }];
}
