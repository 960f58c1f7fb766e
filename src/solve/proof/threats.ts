import type { Position } from '../../play/position.js';
import { type SureWin, threatProver } from '../gomoku/index.js';
import { thinking } from '../roles/engine.js';
import type { Meter, Task } from '../tasks/meter.js';

/** A win for the mover by Gomoku's search by threats, if that knows the game and finds one. */
export function* winByThreats(position: Position, meter: Meter): Task<SureWin | undefined> {
  const threats = threatProver(position);
  if (!threats) return undefined;
  try {
    threats.begin(position.mover);
    yield* thinking(threats, meter);
    return threats.win;
  } finally {
    threats.release();
  }
}
