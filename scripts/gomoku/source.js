// The parts of the source that internals.ts names.
import { importSource } from '../import-source.js';

export const {
  setBackend,
  ProofSearch,
  GomokuEngine,
  Kernel,
  layout,
  TUNING,
  shape,
  network,
  Position,
  Random,
  rulesetFromRules,
  WEIGHTS,
} = await importSource('scripts/gomoku/internals.ts');
