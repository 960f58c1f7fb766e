// From what is known of a game's positions to a word on each move.
import { type Coordinates, opponent, type Player, playerOf } from '../../board/board.js';
import { cellAt } from '../../geometry/shape.js';
import type { Certainty } from '../analysis/analyze.js';
import { meritOf } from '../moves/ending.js';
import { type Choice, type Ply, playedChoice } from './ply.js';

/** How a move compares with the best one. */
export type MoveKind = 'best' | 'good' | 'mistake' | 'blunder';

/** What a position is worth. */
export interface Evaluation {
  /** From X's side: 1 if X wins, -1 if O does, and 0 for a draw. An estimate lies strictly between -1 and 1. */
  score: number;
  certainty: Certainty;
}

/** A move of a reviewed game, with the evaluation of the position after it. */
export interface ReviewedMove extends Evaluation {
  cell: Coordinates;
  player: Player;
  /** The best move that was found, which is `cell` if none is better. */
  best: Coordinates;
  /** What the move cost its player against `best`, from 0 to 2. */
  loss: number;
  kind: MoveKind;
}

/** Where a game was won and lost. */
export interface Review {
  /** The position before the first move. */
  start: Evaluation;
  /** The index in `moves` of the loser's last move from a position that was not proved lost, if there is one. */
  losingMove: number | null;
  moves: ReviewedMove[];
}

/** In log-odds. A mistake takes an even game to about 27%, and a blunder to 10%. */
const MISTAKE = 1;
const BLUNDER = 2.2;
/** Past a chance of 99%, estimates tell nothing apart. */
const DECISIVE_SCORE = 0.98;

function logOdds(score: number): number {
  return 2 * Math.atanh(Math.max(-DECISIVE_SCORE, Math.min(score, DECISIVE_SCORE)));
}

/** The kind of a move that is worse than another. */
export function gradeOf(played: Choice, best: Choice): MoveKind {
  if (played.result && best.result) return played.score < best.score ? 'blunder' : 'good';
  const fall = logOdds(best.score) - logOdds(played.score);
  if (fall >= BLUNDER) return 'blunder';
  return fall >= MISTAKE ? 'mistake' : 'good';
}

/** The move that the search found, if it is better than the one that was played. */
export function betterMove(ply: Ply): Choice | undefined {
  const { found, mover } = ply;
  const played = playedChoice(ply);
  if (!found || !played || found.move === played.move) return undefined;
  if (!found.result || !played.result) return found.score > played.score ? found : undefined;
  return meritOf(found.result, mover) > meritOf(played.result, mover) ? found : undefined;
}

function evaluationOf({ score, result }: Ply): Evaluation {
  if (!result) return { score, certainty: 'estimate' };
  return { score, certainty: result.isExact ? 'exact' : 'proven' };
}

function losingMoveOf(plies: readonly Ply[]): number | null {
  const winner = plies[plies.length - 1].result?.winner;
  if (!winner) return null;
  for (let index = plies.length - 2; index >= 0; index--) {
    const { mover, result } = plies[index];
    if (mover === opponent(winner) && result?.winner !== winner) return index;
  }
  return null;
}

export function reviewOf(plies: readonly Ply[], shape: readonly number[]): Review {
  const losingMove = losingMoveOf(plies);
  const moves = plies.slice(0, -1).map((ply, index): ReviewedMove => {
    const played = playedChoice(ply) as Choice;
    const best = betterMove(ply);
    const kind = best ? gradeOf(played, best) : 'best';
    return {
      cell: cellAt(shape, played.move),
      player: playerOf(ply.mover),
      ...evaluationOf(plies[index + 1]),
      best: cellAt(shape, (best ?? played).move),
      loss: best ? best.score - played.score : 0,
      kind: index === losingMove ? 'blunder' : kind,
    };
  });
  return { start: evaluationOf(plies[0]), losingMove, moves };
}
