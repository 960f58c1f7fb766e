// Chooses the fastest search that supports a game. All of them give the same answers.
import type { Position } from '../../play/position.js';
import type { Prover } from '../roles/prover.js';
import type { Meter } from '../tasks/meter.js';
import { Bitboards } from './bitboards.js';
import { GeneralSearch } from './search.js';
import { WindowSearch } from './window-search.js';

/** The choice among those in TypeScript. */
export function portableProverOf(position: Position, meter: Meter): Prover {
  return WindowSearch.supports(position)
    ? new WindowSearch(position, meter)
    : new GeneralSearch(position, meter);
}

export function proverOf(position: Position, meter: Meter): Prover {
  return Bitboards.of(position, meter) ?? portableProverOf(position, meter);
}
