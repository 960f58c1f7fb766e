export type {
  Board,
  BoardInput,
  BoardLike,
  Cell,
  CellInput,
  CellList,
  Coordinates,
  NestedCells,
  NumberArray,
  Player,
} from './board/board.js';
export { formatBoard } from './board/format.js';
export { type ParseOptions, parseBoard } from './board/parse.js';
export { formatCell } from './board/point.js';
export type { MarkSymbol, Symbols } from './board/symbols.js';
export { type ArrayOptions, toArrays } from './board/to-arrays.js';
export { type Census, type CensusCounts, type CensusOptions, census } from './count/census.js';
export { countLines } from './count/count-lines.js';
export { type CountOptions, countPositions } from './count/count-positions.js';
export type { LineOptions } from './count/surfaces.js';
export { winningLines } from './count/winning-lines.js';
export { type ErrorCode, type ErrorReason, KinarowError } from './error.js';
export { type PositionOptions, positions } from './generate/positions.js';
export { type RandomOptions, randomBoards } from './generate/random-boards.js';
export type { CellOrder } from './geometry/order.js';
export type { Names } from './geometry/shape.js';
export { validateBatch } from './judge/batch.js';
export { canonical } from './judge/canonical.js';
export { findLines, type Line } from './judge/find-lines.js';
export type { ForbiddenMove } from './judge/forbidden.js';
export { type Inspection, type InspectResult, inspect } from './judge/inspect.js';
export { countMoveOrders, findMoves, type PathOptions } from './judge/moves.js';
export { isReachable } from './judge/reachable.js';
export { type Plane, readTensor, type TensorOptions } from './judge/read-tensor.js';
export { validTicTacToe } from './judge/tic-tac-toe.js';
export { type Backend, getBackend, setBackend } from './kernel/backend.js';
export type { Action } from './openings/action.js';
export {
  type Opening,
  type OpeningInput,
  type OpeningResult,
  playOpening,
  startOpening,
} from './openings/opening.js';
export type { OpeningName } from './openings/opening-rules.js';
export type { Actor, NextActions, OpeningProblem } from './openings/progress.js';
export { type RenjuOpening, renjuOpening } from './openings/renju-openings.js';
export { checkMove, type MoveCheck, type MoveProblem } from './play/check-move.js';
export { forbiddenMoves } from './play/forbidden-moves.js';
export { Game } from './play/game.js';
export type { GameInput } from './play/game-input.js';
export type { GameJson, GameRules } from './play/game-json.js';
export type { PlayResult, ReplayProblem } from './play/move.js';
export { formatMoves, parseMoves } from './play/move-text.js';
export { type ReplayResult, replay } from './play/replay.js';
export type { GameOptions } from './play/start.js';
export { type GameState, playMove, startGame, undoMove } from './play/state.js';
export type { Move } from './play/target.js';
export { type Threats, threats } from './play/threats.js';
export { type BoardSvgOptions, type GameSvgOptions, toSvg } from './render/board-svg.js';
export { linesToSvg } from './render/lines-svg.js';
export type { SvgOptions } from './render/svg.js';
export { type Change, type Repair, type RepairOptions, repair } from './repair/repair.js';
export { type Preset, presets } from './rules/presets.js';
export type { Rules } from './rules/rules.js';
export type { Foul } from './rules/variant.js';
export { type ReachableVerdict, type Verdict, verdicts } from './rules/verdict.js';
