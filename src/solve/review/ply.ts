// What a review knows of each position of a game.
import { type Mark, X } from '../../board/board.js';
import type { Finding, Result } from '../analysis/findings.js';
import { scoreOf } from '../moves/ending.js';

/** A move, and the result that its player can expect of it. */
export interface Choice {
  readonly move: number;
  readonly score: number;
  /** Undefined for an estimate. */
  readonly result: Result | undefined;
}

export interface Ply {
  readonly mover: Mark;
  /** The move that was played here, and the position that it led to. The last position has neither. */
  played?: { move: number; next: Ply };
  /** How the game ends from here, if that is proved. */
  result?: Result;
  /** What is proved of its moves. */
  findings: Finding[];
  /** The best move that the search here found. It looks at the played one only for proofs. */
  found?: Choice;
  /** For X. It is that of the better of the two moves. */
  score: number;
}

/** An estimate stays short of a sure result. */
const MOST_ESTIMATED = 0.999;

export function scoreFor(player: Mark, { score }: Ply): number {
  // Adding 0 turns a negative zero into 0.
  return (player === X ? score : -score) + 0;
}

export function playedChoice({ mover, played }: Ply): Choice | undefined {
  return played && { move: played.move, score: scoreFor(mover, played.next), result: played.next.result };
}

/** Brings a position's score up to date with those of its moves. */
export function backUp(ply: Ply): void {
  const best = Math.max(ply.found?.score ?? -1, playedChoice(ply)?.score ?? -1);
  const estimate = Math.max(-MOST_ESTIMATED, Math.min(best, MOST_ESTIMATED));
  ply.score = ply.result ? scoreOf(ply.result, X) : (ply.mover === X ? estimate : -estimate) + 0;
}
