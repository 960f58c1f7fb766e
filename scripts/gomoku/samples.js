// Turns games into what the network sees of each position, and what it should say.
// assembly/gomoku/training/sample.ts reads a sample, and says what its numbers are.
import { positionOf } from './games.js';
import { Kernel, layout, network, shape } from './source.js';

const {
  DECIDED,
  KINDS,
  LINE_COUNT,
  LINES_OF,
  MARKS,
  NEAR_CELLS,
  NEAR_COUNT,
  NO_CELL,
  RESTRICTED,
  STRIDE,
  TRAIL,
} = layout;

/** TD(λ): how much of a position's target is the next one's. The rest is its own search's score. */
const LAMBDA = 0.6;
const HEADER_LENGTH = 6;
const CELL_LENGTH = 7;
const CHUNK_LENGTH = 1 << 22;

/** The kinds of line of all samples. Each is its inputs as the mover sees it, and as the other player does. */
export const kinds = [];
const kindsByInputs = new Map();
/** By game: the number in `kinds`, plus 1, of each kernel's kind in each setting. */
const kindNumbers = new WeakMap();

let chunk = new Uint16Array(0);

function kindNumberOf(kernel, number, isDiagonal) {
  const { lines, mover, words } = kernel;
  const views = [mover, 3 - mover].map((viewer) =>
    network.inputsOf(lines.kinds[number], isDiagonal, viewer, words[RESTRICTED]),
  );
  const key = String(views[0].toSorted());
  if (!kindsByInputs.has(key)) kindsByInputs.set(key, kinds.push(views) - 1);
  return kindsByInputs.get(key);
}

function proximityOf(age, cell, earlier) {
  const rows = Math.floor(cell / STRIDE) - Math.floor(earlier / STRIDE);
  const columns = (cell % STRIDE) - (earlier % STRIDE);
  return network.proximityAt(age, earlier === NO_CELL ? Infinity : rows, columns) - shape.PROXIMITY_AT;
}

/** The cells that have features. Those that the policy chooses from come first, and the best one leads. */
function orderedCells(kernel, best) {
  const { words } = kernel;
  const isChoice = new Uint8Array(layout.CELLS);
  for (const move of kernel.listedMoves()) isChoice[move & layout.CELL_MASK] = 1;
  const near = words.slice(NEAR_CELLS, NEAR_CELLS + words[NEAR_COUNT]).filter((cell) => !words[MARKS + cell]);
  if (!isChoice[best] || !near.includes(best)) return { cells: near, choiceCount: 0 };
  const choices = [best];
  const others = [];
  for (const cell of near)
    if (cell !== best) (isChoice[cell] && kernel.isLegal(cell) ? choices : others).push(cell);
  return { cells: choices.concat(others), choiceCount: choices.length };
}

/** Samples share large buffers, since a million small ones would be slow. */
function allocate(length) {
  if (chunk.length < length) chunk = new Uint16Array(CHUNK_LENGTH);
  const sample = chunk.subarray(0, length);
  chunk = chunk.subarray(length);
  return sample;
}

/** The sample of the kernel's position, and its cells in order. */
export function sampleOf(kernel, role, best, target) {
  const { words, mover, ply, lines } = kernel;
  const { cells, choiceCount } = orderedCells(kernel, best);
  if (!kindNumbers.has(lines)) kindNumbers.set(lines, new Int32Array(4 * layout.MOST_KINDS));
  const numbers = kindNumbers.get(lines);
  const sample = allocate(HEADER_LENGTH + CELL_LENGTH * cells.length);
  sample.set([cells.length, choiceCount, words[LINE_COUNT], role, Math.round(0xffff * target)]);
  let at = HEADER_LENGTH;
  for (const cell of cells) {
    for (let direction = 0; direction < 4; direction++) {
      const number = words[KINDS + 4 * cell + direction];
      const setting = 4 * number + 2 * (mover - 1) + (direction & 1);
      numbers[setting] ||= kindNumberOf(kernel, number, (direction & 1) === 1) + 1;
      sample[at++] = numbers[setting] - 1;
    }
    sample[at++] = words[LINES_OF + cell];
    sample[at++] = words[LINES_OF + cell] >>> 16;
    sample[at++] =
      proximityOf(0, cell, words[TRAIL + ply]) | (proximityOf(1, cell, words[TRAIL + ply - 1]) << 8);
  }
  return { sample, cells };
}

/** The mover's expected share at each labelled ply. What follows a move left to chance says nothing of the best one. */
function targetsOf({ moves, labels }) {
  const targets = [];
  let later;
  for (let ply = moves.length - 1; ply >= 0; ply--) {
    if (later !== undefined) later = 1 - later;
    if (!labels[ply]) continue;
    const [best, score] = labels[ply];
    const own = 1 / (1 + Math.exp(-score / 256));
    const standsAlone = later === undefined || best !== moves[ply] || Math.abs(score) > DECIDED;
    later = standsAlone ? own : own + LAMBDA * (later - own);
    targets[ply] = later;
  }
  return targets;
}

export function samplesOf(game) {
  const position = positionOf(game.name);
  const kernel = Kernel.of(position);
  const targets = targetsOf(game);
  const samples = [];
  game.moves.forEach((index, ply) => {
    const { mover, core } = kernel;
    const isWon = kernel.fiveOf(mover) !== NO_CELL || core.forkOf(mover) !== NO_CELL;
    if (game.labels[ply] && !isWon) {
      const [best, score] = game.labels[ply];
      const bestCell = score < -DECIDED ? NO_CELL : kernel.cells[best];
      samples.push(sampleOf(kernel, network.roleOf(position.ruleset, mover), bestCell, targets[ply]).sample);
    }
    core.play(kernel.cells[index]);
  });
  kernel.release();
  return samples;
}
