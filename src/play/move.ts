// Plays a move as a player gives it, or finds the words for what is wrong with it.
import { type Coordinates, type Player, playerOf } from '../board/board.js';
import { OFF_BOARD } from '../geometry/grid.js';
import { cellAt, type Names, nameOfIndex, shapeName } from '../geometry/shape.js';
import { DRAW, ONGOING } from '../rules/codes.js';
import type { Fault } from '../rules/referee.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { Foul, PlacementProblem } from '../rules/variant.js';
import { type ReachableVerdict, reachableVerdict, winnerOf } from '../rules/verdict.js';
import type { Position } from './position.js';
import { nameOfTarget, targetOf } from './target.js';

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
function playCell(position: Position, index: number, name?: string, names?: Names): PlayResult {
  const { ruleset, cells, mover } = position;
  const fault = position.faultAt(index);
  if (fault === undefined) return accept(position, index);
  return refusal(
    ruleset,
    fault,
    name ?? nameOfIndex(ruleset.shape, index, names),
    fault === 'occupied' ? cells[index] : mover,
  );
}

/** `mark` is the one in the way on a cell that is occupied, and otherwise the mover's. */
export function refusal(
  ruleset: Ruleset,
  fault: Fault,
  place: string,
  mark: number,
): Refused<'occupied' | PlacementProblem> {
  const player = playerOf(mark);
  if (fault === 'occupied')
    return { ok: false, problem: fault, message: `${place} already holds an ${player}` };
  if (typeof fault === 'object')
    return { ok: false, problem: fault.problem, message: `${place} ${fault.words}` };
  const fouls = ruleset.variants.find((variant) => variant.fouls?.kinds.includes(fault))?.fouls;
  return { ok: false, problem: 'forbidden', foul: fault, message: `${place} ${fouls?.words(fault, player)}` };
}

export function makeMove(position: Position, move: unknown, names?: Names): PlayResult {
  const index = position.plainCell(move);
  if (index === OFF_BOARD) return playAnyMove(position, move, undefined, names);
  return accept(position, index, typeof move === 'number' ? move : undefined);
}

/** `makeMove` for move `number` of a list, where a legal one needs no result. */
export function playListed(position: Position, move: unknown, number: number): Refused | undefined {
  const index = position.plainCell(move);
  if (index !== OFF_BOARD) {
    position.place(index);
    return undefined;
  }
  const result = playAnyMove(position, move, number);
  return result.ok ? undefined : result;
}

/** With no short cut. `number` is for the message if it is no move at all. */
function playAnyMove(
  position: Position,
  move: unknown,
  number: number | undefined,
  names?: Names,
): PlayResult {
  const target = targetOf(position.ruleset, move, number);
  const { index, isColumn, given } = target;
  if (position.code !== ONGOING) return gameOver(position.code);
  if (index === undefined) {
    const message = `${nameOfTarget(target, names)} is off the ${shapeName(position.ruleset.shape)} board`;
    return { ok: false, problem: 'off-board', message };
  }
  const cell = isColumn ? position.landing(index) : index;
  if (cell === OFF_BOARD)
    return { ok: false, problem: 'column-full', message: `${nameOfTarget(target, names)} is full` };
  return playCell(position, cell | 0, typeof given === 'string' ? given : undefined, names);
}
