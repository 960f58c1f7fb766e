// A position with its rules, and its form in the URL. People keep these links: add keys, but never change one.
import { type Board, formatBoard, inspect, parseBoard, type Rules } from 'kinarow';

export interface Position {
  board: Board;
  /** The shape is always the board's. */
  rules: Rules & { k: number };
}

const MOST_CELLS = 2500;
const MOST_SIDES = 4;

function cellCount(shape: readonly number[]): number {
  const cells = shape.reduce((a, b) => a * b, 1);
  if (cells > MOST_CELLS || shape.length > MOST_SIDES)
    throw new Error(`this page shows at most ${MOST_CELLS} cells and ${MOST_SIDES} sides`);
  return cells;
}

/** Throws if the rules are not rules, or the board is too large to show. */
export function positionOf(board: Board, given: Rules): Position {
  const rules = { ...given, shape: board.shape };
  // An empty board is the cheapest way to have the rules checked, and k filled in.
  return { board, rules: { ...rules, k: inspect(emptyBoard(board.shape), rules).k } };
}

export function emptyBoard(shape: readonly number[]): Board {
  if (!shape.every((side) => Number.isInteger(side) && side > 0))
    throw new Error('a shape is written as 6x7');
  return { shape, cells: new Uint8Array(cellCount(shape)) };
}

export function numbersIn(text: string, separator: RegExp): number[] {
  return text.split(separator).map((part) => (part.trim() === '' ? Number.NaN : Number(part)));
}

export function rulesFrom(values: { get(name: string): unknown }): Rules {
  const text = (name: string): string | undefined => (values.get(name) as string | null) ?? undefined;
  return {
    k: text('k') ? Number(text('k')) : undefined,
    first: text('first') as Rules['first'],
    gravity: ['1', 'on'].includes(text('gravity') ?? ''),
    exact: ['1', 'on'].includes(text('exact') ?? ''),
    stones: numbersIn(text('stones') ?? '1,1', /,/) as [number, number],
  };
}

export function fromHash(hash: string): Position {
  const values = new URLSearchParams(hash.replace(/^#/, ''));
  return positionOf(parseBoard(values.get('board') ?? 'XO./.X./..O'), rulesFrom(values));
}

export function rulesText({ k, first = 'X', gravity, exact, stones = [1, 1] }: Rules): string {
  const parts = [
    `k=${k}`,
    first !== 'X' && `first=${first}`,
    gravity && 'gravity=1',
    exact && 'exact=1',
    `${stones}` !== '1,1' && `stones=${stones}`,
  ];
  return parts.filter(Boolean).join('&');
}

export function toHash({ board, rules }: Position): string {
  return `#board=${formatBoard(board)}&${rulesText(rules)}`;
}
