// Five in a row on a flat board: freestyle, exact five, Caro and Renju. docs/engine.md says how it works.
import type { Position } from '../../play/position.js';
import type { Engine } from '../roles/engine.js';
import type { ThreatProver } from '../roles/threat-prover.js';
import { GomokuEngine } from './engine.js';
import { isGomoku, Kernel } from './kernel.js';
import { ProofSearch } from './prover.js';

export type { SureWin, ThreatProver } from '../roles/threat-prover.js';

/** Undefined for other games. */
export function gomokuEngine(position: Position, recalls = false): Engine | undefined {
  return isGomoku(position.ruleset) ? new GomokuEngine(Kernel.of(position), recalls) : undefined;
}

/** Undefined for other games. */
export function threatProver(position: Position): ThreatProver | undefined {
  return isGomoku(position.ruleset) ? new ProofSearch(Kernel.of(position)) : undefined;
}
