// The Gomoku engine. Its source is in src/solve/gomoku/core/, which both compilers read.
import './gomoku/machine';

export * from '../src/solve/gomoku/core/index';
export * from '../src/solve/gomoku/core/tuning';
