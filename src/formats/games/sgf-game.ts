// What the properties of an SGF tree mean. Black is X.
import { type Cell, EMPTY, O, type Player, X } from '../../board/board.js';
import { odometer, type Shape } from '../../geometry/shape.js';
import { quote } from '../../text.js';
import { FileError, ruleWarning } from '../reader.js';
import type { FileRecord } from '../record.js';

export interface Property {
  name: string;
  value: string;
  line: number;
}

/** Two letters name up to 52 columns and rows. */
const LONGEST_SIDE = 52;
const MARKS: Record<string, number> = { B: X, AB: X, W: O, AW: O, AE: EMPTY };

function shapeOf({ value, line }: Property): Shape {
  const match = /^(\d+)(?:\s*:\s*(\d+))?$/.exec(value);
  const shape = [Number(match?.[2] ?? match?.[1]), Number(match?.[1])];
  if (shape.every((side) => side >= 1 && side <= LONGEST_SIDE)) return shape;
  throw new FileError(`SZ is ${quote(value)}, not a size from 1 to ${LONGEST_SIDE}`, line);
}

function pointOf(text: string, { name, value, line }: Property, shape: Shape): Cell {
  if (text === '' && name.length === 1)
    throw new FileError(`${name} passes, and no k-in-a-row game allows that`, line);
  if (!/^[A-Za-z]{2}$/.test(text))
    throw new FileError(`${name} is ${quote(value)}, not a point such as hh`, line);
  // Capitals go on after z, where the board is large enough to need them.
  const letters = Math.max(...shape) > 26 ? text : text.toLowerCase();
  return [1, 0].map((i) => letters.charCodeAt(i) - (letters[i] >= 'a' ? 97 : 65 - 26));
}

/** Set-up stones have no order, so the result is a position and not a game. */
function finalCells(stones: readonly Property[], shape: Shape): Uint8Array {
  const cells = new Uint8Array(shape[0] * shape[1]);
  for (const stone of stones) {
    const [from, to = from] = stone.value.split(':').map((text) => pointOf(text, stone, shape));
    if (from.some((place, axis) => place > to[axis] || to[axis] >= shape[axis]))
      throw new FileError(`${stone.name} at ${quote(stone.value)} is off the board`, stone.line);
    for (const [row, column] of odometer(to.map((place, axis) => place - from[axis] + 1))) {
      const index = (from[0] + row) * shape[1] + from[1] + column;
      if (stone.name.length === 1 && cells[index] !== EMPTY)
        throw new FileError(`${stone.name} plays ${quote(stone.value)}, which is occupied`, stone.line);
      cells[index] = MARKS[stone.name];
    }
  }
  return cells;
}

function read(line: number, properties: readonly Property[], givenShape: Shape | undefined): FileRecord[] {
  const find = (name: string): Property | undefined => properties.find((property) => property.name === name);
  const [kind, rule, size] = [find('GM')?.value ?? '4', find('RU')?.value ?? '', find('SZ')];
  const shape = size
    ? shapeOf(size)
    : givenShape?.length === 2
      ? givenShape
      : kind === '1'
        ? [19, 19]
        : [15, 15];
  const rules = { shape, k: 5, exact: /standard/i.test(rule) };
  const stones = properties.filter(({ name }) => Object.hasOwn(MARKS, name));
  const moves = stones.filter(({ name }) => name.length === 1);
  const hasSetUp = moves.length < stones.length;
  const warnings = [
    !['1', '4', '5'].includes(kind) &&
      `the record declares GM ${quote(kind)}, which is not Gomoku; its own rules are not enforced`,
    ruleWarning(rule),
    hasSetUp &&
      moves.length > 0 &&
      'the record has set-up stones, so its last position is checked and not its moves',
  ].flatMap((warning) => (warning ? [{ line, warning }] : []));
  if (hasSetUp) return [...warnings, { line, board: { shape, cells: finalCells(stones, shape) }, rules }];
  const players = moves.map(({ name }): Player => (name === 'B' ? 'X' : 'O'));
  return [
    ...warnings,
    { line, moves: moves.map((move) => pointOf(move.value, move, shape)), players, rules },
  ];
}

export function sgfRecords(
  line: number,
  properties: readonly Property[],
  shape: Shape | undefined,
): FileRecord[] {
  try {
    return read(line, properties, shape);
  } catch (error) {
    // Only this tree is lost.
    if (error instanceof FileError) return [{ line: error.line ?? line, error: error.message }];
    throw error;
  }
}
