// Whose turn it is. A ply is one mark, also within a turn of several.
import { type Mark, X } from '../board/board.js';
import type { Ruleset } from './ruleset.js';

export function alternates({ opening, later }: Ruleset): boolean {
  return opening === 1 && later === 1;
}

/** How many of the first `plies` marks are the starter's. */
export function starterMarks(ruleset: Ruleset, plies: number): number {
  return alternates(ruleset) ? (plies + 1) >> 1 : starterMarksInTurns(ruleset, plies);
}

function starterMarksInTurns({ opening, later }: Ruleset, plies: number): number {
  if (plies <= opening) return plies;
  const rest = (plies - opening) % (2 * later);
  return opening + (plies - opening - rest) / 2 + Math.max(0, rest - later);
}

/** How many of the first `plies` marks are X's. */
export function marksOfX(ruleset: Ruleset, plies: number): number {
  const share = starterMarks(ruleset, plies);
  return ruleset.starter === X ? share : plies - share;
}

/** Who places mark number `ply`, counted from 1. */
export function moverAt(ruleset: Ruleset, ply: number): Mark {
  // No branch, since a processor cannot guess this one: flipping both bits swaps X and O.
  const isOpponents = alternates(ruleset)
    ? ~ply & 1
    : 1 + starterMarksInTurns(ruleset, ply - 1) - starterMarksInTurns(ruleset, ply);
  return (ruleset.starter ^ (3 * isOpponents)) as Mark;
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
