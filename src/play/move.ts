// From a move as a player gives it to a cell, or to the words for what is wrong with it.
import { type Coordinates, type Player, playerOf } from '../board/board.js';
import { badBoard } from '../board/input.js';
import { cellOfPoint } from '../board/point.js';
import { columnCount } from '../geometry/columns.js';
import { OFF_BOARD } from '../geometry/grid.js';
import { cellAt, cellName, indexOf, nameOfIndex, shapeName } from '../geometry/shape.js';
import { DRAW, ONGOING } from '../rules/codes.js';
import type { Fault } from '../rules/referee.js';
import type { Foul, PlacementProblem } from '../rules/variant.js';
import { type ReachableVerdict, reachableVerdict, winnerOf } from '../rules/verdict.js';
import { plural, quote } from '../text.js';
import type { Position } from './position.js';

/**
 * A cell. A number is a column from 0 under gravity, and otherwise a flat index. In 3D, a column is also
 * `[layer, column]`. Whatever takes a move also takes a point such as `'h8'`.
 */
export type Move = readonly number[] | number;

/** Why a move is illegal. */
export type ReplayProblem =
  'off-board' | 'occupied' | PlacementProblem | 'column-full' | 'game-over' | 'forbidden';

/** A legal move, and the state that it leads to. */
export interface Played {
  ok: true;
  cell: Coordinates;
  player: Player;
  verdict: ReachableVerdict;
  problem?: undefined;
  message?: undefined;
}

/** An illegal move. `foul` comes with the problem `forbidden`. */
export type Refused<Problem extends string = ReplayProblem> = {
  ok: false;
  message: string;
  cell?: undefined;
  player?: undefined;
  verdict?: undefined;
} & ({ problem: Exclude<Problem, 'forbidden'>; foul?: undefined } | { problem: 'forbidden'; foul: Foul });

/** What `Game.play` returns. */
export type PlayResult = Played | Refused;

export function gameOver(code: number): Refused<'game-over'> {
  return {
    ok: false,
    problem: 'game-over',
    message: code === DRAW ? 'the board is already full' : `${winnerOf(code)} has already won`,
  };
}

function accept(position: Position, index: number, column?: number): Played {
  const player = playerOf(position.mover);
  position.place(index, column);
  return {
    ok: true,
    cell: cellAt(position.ruleset.shape, index),
    player,
    verdict: reachableVerdict(position.code),
  };
}

/** Plays the mover's mark on a cell of the board, while the game is on. */
function playCell(position: Position, index: number, name?: string): PlayResult {
  const { ruleset, cells, mover } = position;
  const fault = position.faultAt(index);
  if (fault === undefined) return accept(position, index);
  return refusal(
    fault,
    name ?? nameOfIndex(ruleset.shape, index),
    fault === 'occupied' ? cells[index] : mover,
  );
}

/** `mark` is the one in the way on a cell that is occupied, and otherwise the mover's. */
export function refusal(fault: Fault, place: string, mark: number): Refused<'occupied' | PlacementProblem> {
  const player = playerOf(mark);
  if (fault === 'occupied')
    return { ok: false, problem: fault, message: `${place} already holds an ${player}` };
  if (typeof fault === 'object')
    return { ok: false, problem: fault.problem, message: `${place} ${fault.words}` };
  const foul = fault === 'overline' ? 'an overline' : `a ${fault.replace('-', ' ')}`;
  return {
    ok: false,
    problem: 'forbidden',
    foul: fault,
    message: `${place} makes ${foul}, which is forbidden to Black (${player}); in a tournament, Black has lost`,
  };
}

/** `number` is the move's place in a list, for the message if it is no move at all. */
export function makeMove(position: Position, move: unknown, number?: number): PlayResult {
  const index = position.plainCell(move);
  if (index === OFF_BOARD) return playAnyMove(position, move, number);
  return accept(position, index, typeof move === 'number' ? move : undefined);
}

/** `makeMove` with no short cut. */
export function playAnyMove(position: Position, move: unknown, number: number | undefined): PlayResult {
  const { shape, size, settings } = position.ruleset;
  const point = typeof move === 'string' && cellOfPoint(move, shape);
  if (point) return playPoint(position, point, move.toLowerCase());
  const hasColumns = settings.gravity && shape.length > 1;
  const coordinates = typeof move === 'number' ? undefined : coordinatesOf(move, shape.length);
  const isColumn = hasColumns && (coordinates === undefined || coordinates.length === shape.length - 1);
  if (coordinates ? !isColumn && coordinates.length !== shape.length : !Number.isInteger(move)) {
    throw badBoard(
      `${number === undefined ? 'the move' : `move ${number}`} is ${quote(move)}, not a cell of ${plural(shape.length, 'whole number')}${shape.length > 2 ? '' : ', a point such as "a1",'} or ${hasColumns ? 'a column' : 'a flat index'}`,
      { reason: 'bad-move' },
    );
  }
  if (position.code !== ONGOING) return gameOver(position.code);
  let index = move as number;
  if (coordinates) {
    const sides = isColumn ? shape.toSpliced(-2, 1) : shape;
    index = coordinates.every((place, axis) => place >= 0 && place < sides[axis])
      ? indexOf(sides, coordinates)
      : OFF_BOARD;
  }
  if (index < 0 || index >= (isColumn ? columnCount(position.ruleset) : size))
    return offBoard(position, nameOf(coordinates ?? index, isColumn));
  const cell = isColumn ? position.landing(index) : index;
  if (cell === OFF_BOARD)
    return { ok: false, problem: 'column-full', message: `${nameOf(coordinates ?? index, true)} is full` };
  return playCell(position, cell | 0);
}

function playPoint(position: Position, [row, column]: number[], name: string): PlayResult {
  const { rows, columns } = position.ruleset;
  if (position.code !== ONGOING) return gameOver(position.code);
  const isOnBoard = row >= 0 && row < rows && column < columns;
  return isOnBoard ? playCell(position, row * columns + column, name) : offBoard(position, name);
}

function offBoard({ ruleset }: Position, name: string): Refused<'off-board'> {
  return { ok: false, problem: 'off-board', message: `${name} is off the ${shapeName(ruleset.shape)} board` };
}

/** A copy, or an empty list if these are no coordinates. */
function coordinatesOf(move: unknown, most: number): number[] {
  const coordinates: number[] = [];
  for (let axis = 0; Array.isArray(move) && axis < move.length; axis++) {
    const place: unknown = move[axis];
    if (axis === most || !Number.isInteger(place)) return [];
    coordinates.push(place as number);
  }
  return coordinates;
}

function nameOf(move: number[] | number, isColumn: boolean): string {
  if (isColumn) return `column ${[move].flat().join(', ')}`;
  return typeof move === 'number' ? `cell ${move}` : cellName(move);
}
