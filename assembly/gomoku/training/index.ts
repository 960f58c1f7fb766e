// The kernel that fits the Gomoku engine's weights. Only scripts/gomoku/fit.js uses it.
export { endBatch, INPUT_ROOM, kindInputs, MOST_KINDS } from './embeddings';
export { assess, learn, logits, losses, outputs } from './gradient';
export { sample } from './sample';
export { descend, restart, rounded, weights } from './weights';
