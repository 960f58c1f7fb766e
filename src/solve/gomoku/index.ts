// Five in a row on a flat board: freestyle, exact five, Caro and Renju. docs/engine.md says how it works.
import type { Expert } from '../roles/specialists.js';
import { GomokuEngine } from './engine.js';
import { isGomoku, Kernel } from './kernel.js';
import { ProofSearch } from './prover.js';

export const gomokuExpert: Expert = {
  knows: isGomoku,
  engine: (position, recalls) => new GomokuEngine(Kernel.of(position), recalls),
  threats: (position) => new ProofSearch(Kernel.of(position)),
};
