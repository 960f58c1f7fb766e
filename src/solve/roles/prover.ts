import type { Mark } from '../../board/board.js';
import type { Position } from '../../play/position.js';
import { ONGOING } from '../../rules/codes.js';
import { winnerByCode } from '../moves/ending.js';
import type { Meter } from '../tasks/meter.js';
import type { Task } from '../tasks/task.js';

/** An exact search for forced wins. Marks are placed and lifted through it, so that it keeps up with its position. */
export interface Prover {
  readonly position: Position;
  readonly meter: Meter;
  /** The plies by which it pays to look further each time. */
  readonly stride: number;
  /** If the last answer was the one that the mover wants, a move that gets it; NO_MOVE if every move does. */
  readonly move: number;
  /** Whether `attacker` can force a win with at most `horizon` marks on the board. The game must be on. */
  winsBy(attacker: Mark, horizon: number): Task<boolean>;
  place(index: number): void;
  lift(): void;
  /** Gives the memory back. */
  release(): void;
}

/** Runs a task with a move played, and takes the move back however the task ends. */
export function* after<Result>(prover: Prover, move: number, start: () => Task<Result>): Task<Result> {
  prover.place(move);
  try {
    return yield* start();
  } finally {
    prover.lift();
  }
}

/** `winsBy`, after a move that may end the game. */
export function winsAfter(prover: Prover, move: number, attacker: Mark, horizon: number): Task<boolean> {
  const { position, meter } = prover;
  return after(prover, move, function* () {
    if (meter.isDue) yield* meter.pause();
    if (position.code !== ONGOING) return winnerByCode(position.code) === attacker;
    return position.plies < horizon && (yield* prover.winsBy(attacker, horizon));
  });
}
