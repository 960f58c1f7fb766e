// The entries `kinarow/solve` and `kinarow/solve/light`: perfect play, analysis, reviews, and an opponent.
export {
  type Analysis,
  type AnalyzeAsyncOptions,
  type AnalyzedMove,
  type AnalyzeOptions,
  analyze,
  analyzeAsync,
  type Certainty,
} from './analysis/analyze.js';
export { chooseOpeningAction, chooseOpeningActionAsync } from './opener/choose-action.js';
export { chooseMove, chooseMoveAsync } from './opponent/choose-move.js';
export type { ChooseAsyncOptions, ChooseOptions } from './opponent/style.js';
export type { BudgetOptions } from './request.js';
export type { Evaluation, MoveKind, Review, ReviewedMove } from './review/grade.js';
export { type ReviewAsyncOptions, type ReviewOptions, reviewGame, reviewGameAsync } from './review/review.js';
export { type RatedMove, rateMoves, type Solution, solve } from './solve.js';
