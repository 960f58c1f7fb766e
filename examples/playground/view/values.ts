// What a position or a move is worth, in words and as a mark on the board.
import type { Player } from 'kinarow';
import type { BoardMark } from 'kinarow/board';
import type { Analysis, AnalyzedMove } from 'kinarow/solve';
import { counted, NO_LEGAL_MOVE } from '../model/words.js';

export type Value = Pick<AnalyzedMove, 'score' | 'certainty'> & Partial<Pick<AnalyzedMove, 'plies'>>;

export function isProof({ certainty }: Value): boolean {
  return certainty !== 'estimate';
}

/** A player's expected result, where a draw is 50. Only a proof may say 0 or 100. The library's scores are X's. */
function percentFor(player: Player, { score }: Value): number {
  return Math.max(1, Math.min(99, Math.round(50 + 50 * (player === 'X' ? score : -score))));
}

/** A proof that is not exact gives only a bound. */
function howSoon({ certainty, plies }: Value): string {
  return plies ? ` ${certainty === 'exact' ? 'in' : 'within'} ${counted(plies, 'move')}` : '';
}

export function describeValue(value: Value): string {
  const leader = value.score < 0 ? 'O' : 'X';
  if (!isProof(value)) return `about ${percentFor(leader, value)}% for ${leader}`;
  return value.score === 0 ? 'it is a draw' : `${leader} wins${howSoon(value)}`;
}

export function summaryOf({ toMove, moves }: Analysis): string {
  const [best] = moves;
  if (!best) return NO_LEGAL_MOVE;
  const sentences = [
    `${isProof(best) ? 'With perfect play' : 'Estimate:'} ${describeValue(best)}.`,
    moves.some(isProof) && `W, D and L are proven for ${toMove}, and count both sides' moves.`,
    !moves.every(isProof) && `A plain number is ${toMove}'s estimated score out of 100.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function signOf(move: AnalyzedMove, mover: Player): [label: string, words: string] {
  const percent = percentFor(mover, move);
  if (!isProof(move)) return [`${percent}`, `about ${percent}%, an estimate`];
  if (!move.winner) return ['D', 'draws'];
  return move.winner === mover
    ? [`W${move.plies}`, `wins${howSoon(move)}`]
    : [`L${move.plies}`, `loses${howSoon(move)}`];
}

/** Each move's value as its mover sees it. */
export function valueMarks({ toMove, moves }: Analysis): BoardMark[] {
  const [best] = moves;
  return moves.map((move) => {
    const [label, words] = signOf(move, toMove as Player);
    const isBest = move === best || (isProof(move) && move.score === best.score && move.plies === best.plies);
    const loses = move.winner !== null && move.winner !== toMove;
    const tone = loses ? 'bad' : isBest ? 'good' : undefined;
    return { cell: move.cell, label, tone, description: isBest ? `${words}, best` : words };
  });
}
