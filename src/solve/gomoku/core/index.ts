// What the engine's core offers, in WebAssembly and in TypeScript alike.
export { activateAfter, revise } from './accumulator.js';
export { changeLine, fiveOf, forkOf, isForbidden, play, putMark, undo } from './board.js';
export { addInput, evaluate } from './evaluation.js';
export { winByFours } from './fours.js';
export { listBlocks, listMoves } from './picker.js';
export { aspirationMargin, mostRootDoubt, rootReduction, shareOfTimeAfter } from './root.js';
export { beginSearch, search } from './search.js';
export { tableMove } from './table.js';
