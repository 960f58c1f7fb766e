// SGF's names for points: a letter for the column, and one for the row from the top.
import { cellOfPoint } from '../../board/point.js';
import { odometer, type Shape } from '../../geometry/shape.js';
import type { Cell } from '../../index.js';
import { quote } from '../../text.js';
import { FileError } from '../fault.js';

export interface Property {
  name: string;
  value: string;
  line: number;
  /** The number of its node in the tree. */
  node: number;
}

/** Capitals go on after z. */
export const SGF_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** Connect6 sites write a turn as j9l11. */
const NUMBERED_POINTS = /^(?:[a-z]\d{1,2}){1,2}$/;

export function isMove({ name }: Property): boolean {
  return name === 'B' || name === 'W';
}

/** Older files pass by playing tt, which is a point only on a board wider than 19. */
export function isPass(stone: Property, shape: Shape): boolean {
  if (!isMove(stone)) return false;
  return stone.value === 'tt' ? Math.max(...shape) <= 19 : /^(?:|pass|resign)$/i.test(stone.value);
}

function cellOfLetters(text: string, { name, value, line }: Property, shape: Shape): Cell {
  if (!/^[A-Za-z]{2}$/.test(text))
    throw new FileError(`${name} is ${quote(value)}, not a point such as hh`, line);
  // Some files write every point in capitals, which is clear on a board that does not need them.
  const [column, row] = Math.max(...shape) > 26 ? text : text.toLowerCase();
  return [SGF_LETTERS.indexOf(row), SGF_LETTERS.indexOf(column)];
}

/** The cells of a move of one or two marks, or of a rectangle of set-up stones. */
export function cellsOfStone(stone: Property, shape: Shape): Cell[] {
  const { name, value, line } = stone;
  if (isPass(stone, shape)) return [];
  if (NUMBERED_POINTS.test(value))
    return value.split(/(?=[a-z])/).map((point) => cellOfPoint(point, shape) as Cell);
  if (isMove(stone)) {
    const points = /^[a-z]{4}$/.test(value) ? [value.slice(0, 2), value.slice(2)] : [value];
    return points.map((text) => cellOfLetters(text, stone, shape));
  }
  const [from, to = from] = value.split(':', 2).map((text) => cellOfLetters(text, stone, shape));
  if (from.some((place, axis) => place > to[axis]))
    throw new FileError(`${name} at ${quote(value)} is off the board`, line);
  const sides = to.map((place, axis) => place - from[axis] + 1);
  return Array.from(odometer(sides), ([row, column]) => [from[0] + row, from[1] + column]);
}
