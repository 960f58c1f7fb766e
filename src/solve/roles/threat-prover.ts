import type { Mark } from '../../board/board.js';
import type { Position } from '../../play/position.js';
import type { Meter } from '../tasks/meter.js';
import type { Task } from '../tasks/task.js';
import { type Thinker, thinking } from './thinker.js';

export interface SureWin {
  /** An upper bound against every defence, counted from the root. */
  plies: number;
  /** Cells' indexes, from the root to the end of the game, or to a position that was taken on trust. */
  variation: number[];
}

/** Asks whether a player wins by threats. It may miss a win, but never claims a false one. */
export interface ThreatProver extends Thinker {
  readonly win: SureWin | undefined;
  /** Starts a question about the position, after the mover's legal `firstMove` if given. The table is kept. */
  begin(attacker: Mark, firstMove?: number): void;
  /** Goes to another position of the same game. The table is kept. */
  moveTo(position: Position): void;
  /** Takes in that a player wins from the position within so many plies, as another search has proved. */
  trust(attacker: Mark, plies: number): void;
}

/** A win for the mover, if the search finds one. The search is released. */
export function* winByThreats(
  start: () => ThreatProver,
  mover: Mark,
  meter: Meter,
): Task<SureWin | undefined> {
  const threats = start();
  try {
    threats.begin(mover);
    yield* thinking(threats, meter);
    return threats.win;
  } finally {
    threats.release();
  }
}
