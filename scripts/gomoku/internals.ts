// What training needs of the source.
export { Random } from '../../src/generate/random.js';
export { setBackend } from '../../src/index.js';
export { Position } from '../../src/play/position.js';
export { rulesetFromRules } from '../../src/rules/ruleset.js';
export * as layout from '../../src/solve/gomoku/core/layout.js';
export * as shape from '../../src/solve/gomoku/core/shape.js';
export * as TUNING from '../../src/solve/gomoku/core/tuning.js';
export { GomokuEngine } from '../../src/solve/gomoku/engine.js';
export { Kernel } from '../../src/solve/gomoku/kernel.js';
export * as network from '../../src/solve/gomoku/network.js';
export { ProofSearch } from '../../src/solve/gomoku/prover.js';
export { WEIGHTS } from '../../src/solve/gomoku/weights.js';
