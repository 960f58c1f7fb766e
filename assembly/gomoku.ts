// The Gomoku engine. Its source is in src/solve/gomoku/core/, which both compilers read.
import './gomoku/machine';

export * from '../src/solve/gomoku/core/index';
// Spelt as the core spells it, or the compiler would make a second copy that the search never reads.
export * from '../src/solve/gomoku/core/tuning.js';
