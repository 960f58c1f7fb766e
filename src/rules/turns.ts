// Whose turn it is. A ply is one mark, also within a turn of several.
import { type Mark, X } from '../board/board.js';
import type { Ruleset } from './ruleset.js';

export type TurnOrder = Pick<Ruleset, 'starter' | 'opening' | 'later'>;

/** A turn order that begins only after the marks of a set-up board. */
export interface SetUpTurns extends TurnOrder {
  readonly placed: number;
}

export function alternates({ opening, later }: TurnOrder): boolean {
  return opening === 1 && later === 1;
}

/** How many of the first `plies` marks are the starter's. */
export function starterMarks(turns: TurnOrder, plies: number): number {
  return alternates(turns) ? (plies + 1) >> 1 : starterMarksInTurns(turns, plies);
}

function starterMarksInTurns({ opening, later }: TurnOrder, plies: number): number {
  if (plies <= opening) return plies;
  const rest = (plies - opening) % (2 * later);
  return opening + (plies - opening - rest) / 2 + Math.max(0, rest - later);
}

/** How many of the first `plies` marks are X's. */
export function marksOfX(turns: TurnOrder, plies: number): number {
  const share = starterMarks(turns, plies);
  return turns.starter === X ? share : plies - share;
}

/** Who places mark number `ply`, counted from 1. */
export function moverAt(turns: TurnOrder, ply: number): Mark {
  // No branch, since a processor cannot guess this one: flipping both bits swaps X and O.
  const isOpponents = alternates(turns)
    ? ~ply & 1
    : 1 + starterMarksInTurns(turns, ply - 1) - starterMarksInTurns(turns, ply);
  return (turns.starter ^ (3 * isOpponents)) as Mark;
}

export function beginsTurn(turns: TurnOrder, ply: number): boolean {
  return ply === 1 || moverAt(turns, ply) !== moverAt(turns, ply - 1);
}

/** How many marks the mover may still place in this turn, after `plies` marks. */
export function marksLeftInTurn({ opening, later }: TurnOrder, plies: number): number {
  return plies < opening ? opening - plies : later - ((plies - opening) % later);
}

/** The turns from a set-up board of `placed` marks, on which `mover` begins a whole turn. */
export function turnsAfter({ opening, later }: TurnOrder, placed: number, mover: Mark): SetUpTurns {
  return { starter: mover, opening: placed === 0 ? opening : later, later, placed };
}

/** Whether the mark after this many is the one that `rules.toMove` asks for. */
export function fitsToMove(ruleset: Ruleset, plies: number): boolean {
  return ruleset.toMove === undefined || moverAt(ruleset, plies + 1) === ruleset.toMove;
}

export function countsFit(ruleset: Ruleset, x: number, o: number): boolean {
  return x === marksOfX(ruleset, x + o) && fitsToMove(ruleset, x + o);
}

/** Who can have placed the last mark, whoever started, as the OR of their cell values; 0 if the counts do not fit. */
export function lastMovers({ byStarter }: Ruleset, x: number, o: number): number {
  let movers = 0;
  for (let i = 0; i < byStarter.length; i++) {
    if (countsFit(byStarter[i], x, o)) movers |= moverAt(byStarter[i], x + o);
  }
  return movers;
}
