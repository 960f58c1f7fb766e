// Among the moves that perfect play allows, those that a person would choose.
import type { Mark } from '../../board/board.js';
import { ONGOING } from '../../rules/codes.js';
import { NO_MOVE } from '../moves/legal.js';
import { naturalMoves } from '../moves/natural.js';
import { after, type Prover, winsAfter } from '../roles/prover.js';
import type { Task } from '../tasks/task.js';
import { Value } from './value.js';

/** How many defences are compared, and how many replies to each. */
const DEFENCES = 8;
const REPLIES = 12;
/** Past this many plies, nobody can tell one longest defence from another. */
const NEAR_LOSS = 6;
/** The most work that goes into the choice among equal defences. */
const WORK_FOR_DEFENCE = 20_000;

/** A move that keeps a value, which is the most testing one if the game is soon lost. NO_MOVE if none is legal. */
export function* bestMove(prover: Prover, value: Value): Task<number> {
  const { position, meter } = prover;
  if (position.code !== ONGOING) return NO_MOVE;
  yield* value.findMove();
  const isLost = value.winner !== undefined && value.winner !== position.mover;
  const isSoonLost = isLost && value.end - position.plies <= NEAR_LOSS;
  if (value.move !== NO_MOVE && !isSoonLost) return value.move;
  // A budget that has paid for the value must not run out on the choice.
  return yield* meter.freeOfBudget(function* () {
    const moves = yield* naturalMoves(position, meter, 1);
    if (isSoonLost) return yield* mostTesting(prover, value, moves);
    return moves[0] ?? NO_MOVE;
  });
}

/** Of the defences that hold out as long as is known to be possible, the one that leaves the fewest winning replies. */
export function* mostTesting(prover: Prover, value: Value, moves: readonly number[]): Task<number> {
  let best = value.move === NO_MOVE ? moves[0] : value.move;
  function* compare(): Task {
    let fewest = Infinity;
    for (const move of moves.slice(0, DEFENCES)) {
      if (!(yield* value.isKeptBy(move))) continue;
      const replies = yield* after(prover, move, () => countWins(prover, value.winner as Mark, value.end));
      if (replies >= fewest) continue;
      best = move;
      fewest = replies;
      // No defence leaves fewer than one.
      if (fewest <= 1) return;
    }
  }
  yield* prover.meter.within(WORK_FOR_DEFENCE, compare());
  return best;
}

/** How many of the natural moves keep a win by a ply. A game that is over leaves the winner nothing to find. */
function* countWins(prover: Prover, winner: Mark, horizon: number): Task<number> {
  if (prover.position.code !== ONGOING) return REPLIES + 1;
  const moves = yield* naturalMoves(prover.position, prover.meter, 1);
  let wins = 0;
  for (const move of moves.slice(0, REPLIES)) if (yield* winsAfter(prover, move, winner, horizon)) wins++;
  return wins;
}

/** The play to the end of the game, from a position whose winner or draw is known. */
export function* playOut(
  prover: Prover,
  { winner, end, safe }: Pick<Value, 'winner' | 'end' | 'safe'>,
): Task<number[]> {
  const { position } = prover;
  const line: number[] = [];
  try {
    while (position.code === ONGOING) {
      const value = Value.known(prover, { winner, end }, safe);
      const move = yield* bestMove(prover, value);
      if (move === NO_MOVE) break;
      prover.place(move);
      line.push(move);
    }
    return line;
  } finally {
    for (const _ of line) prover.lift();
  }
}
