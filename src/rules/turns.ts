// The turn schedule. A ply is one mark, also within a turn of several.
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

/** Who places mark number `ply`, counted from 1. */
export function moverAt(ruleset: Ruleset, starter: Mark, ply: number): Mark {
  // No branch, since a processor cannot guess this one: flipping both bits swaps X and O.
  const isOpponents = 1 + starterMarks(ruleset, ply - 1) - starterMarks(ruleset, ply);
  return (starter ^ (3 * isOpponents)) as Mark;
}

export function countsFit(ruleset: Ruleset, starter: Mark, x: number, o: number): boolean {
  return (starter === X ? x : o) === starterMarks(ruleset, x + o);
}

/** Who can have placed the last mark, as the OR of their cell values; 0 if the counts do not fit the turns. */
export function lastMovers(ruleset: Ruleset, x: number, o: number): number {
  let movers = 0;
  for (let i = 0; i < ruleset.starters.length; i++) {
    const starter = ruleset.starters[i];
    if (countsFit(ruleset, starter, x, o)) movers |= moverAt(ruleset, starter, x + o);
  }
  return movers;
}
