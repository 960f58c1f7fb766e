// One instance of the core, in WebAssembly or in TypeScript, with a position on its board.
import binary from '#wasm/gomoku';
import { Budget } from '../../budget.js';
import { Random } from '../../generate/random.js';
import { getBackend } from '../../index.js';
import { instantiate, reserve } from '../../kernel/instantiate.js';
import type { Position } from '../../play/position.js';
import { foulAt } from '../../rules/referee.js';
import { has, hasOnly, type Ruleset } from '../../rules/ruleset.js';
import { alternates } from '../../rules/turns.js';
import * as portable from './core/index.js';
import {
  CELL_BITS,
  CELL_MASK,
  CELLS,
  CROSSED,
  EMBEDDINGS,
  EMPTY,
  FEWEST_ENTRIES,
  INDEXES,
  IS_CARO,
  KIND_IS_NEAR,
  KIND_OF_CODE,
  KIND_TALLIES,
  LINE_BITS,
  LONGEST_SIDE,
  MARKS,
  MOST_MOVES,
  MOVER,
  MOVES,
  NO_CELL,
  PLAIN_BOARD,
  PLY,
  REACH,
  RESTRICTED,
  SIDES,
  SIGHT,
  STEPS,
  STRIDE,
  STRIDES,
  TABLE,
  TABLE_SIZE,
  TABLE_WRITES,
  THREATS,
  TRAIL,
  VECTOR,
  WALL,
  WHOLE_STAMP,
  WORDS,
  ZOBRIST,
  ZONE,
  ZONE_STAMP,
} from './core/layout.js';
import { type Machine, runOn } from './core/machine.js';
import { Lines, restrictedPlayer } from './lines.js';
import { loadEmbedding, loadLayers, readWeights } from './network.js';
import { Spares } from './spares.js';
import { WEIGHTS } from './weights.js';

type Core = typeof portable;

/** About two milliseconds in WebAssembly. A step is a move, an evaluation, or a list of moves. */
export const STEPS_A_SLICE = 3000;

const spares = new Spares<Kernel>();

export function isGomoku(ruleset: Ruleset): boolean {
  const { shape, k } = ruleset;
  const fits = shape.length === 2 && Math.max(...shape) <= LONGEST_SIDE;
  return fits && k === 5 && alternates(ruleset) && hasOnly(ruleset, 'exact', 'caro', 'renju');
}

export class Kernel implements Machine {
  readonly words: Int32Array;
  readonly lanes: Int16Array;
  readonly bytes: Uint8Array;
  /** The board's cells, by index. */
  cells: number[] = [];
  lines!: Lines;
  private readonly backend = getBackend();
  private readonly exports: Core = portable;
  private readonly plainBoard: Uint8Array;
  private ruleset!: Ruleset;
  private weights!: Int16Array;
  /** Names the rules and the weights that the tables hold. */
  private loaded = '';
  /** Names the game, with its shape, whose positions the transposition table holds. */
  private tabled = '';

  private constructor() {
    let buffer: ArrayBuffer | undefined;
    try {
      if (this.backend === 'wasm') {
        const machine = {
          learnLine: (code: number) => this.learnLine(code),
          isFoul: (index: number) => this.isFoul(index),
        };
        const exports = instantiate<Core & { memory: WebAssembly.Memory }>(binary, { machine });
        reserve(exports.memory, 4 * WORDS);
        this.exports = exports;
        buffer = exports.memory.buffer;
      }
    } catch {
      // A runtime may refuse one module and not another. TypeScript gives the same moves.
    }
    buffer ??= new ArrayBuffer(4 * WORDS);
    this.words = new Int32Array(buffer);
    this.lanes = new Int16Array(buffer);
    this.bytes = new Uint8Array(buffer);
    this.plainBoard = this.bytes.subarray(4 * PLAIN_BOARD);
    const random = new Random(0);
    for (let at = 0; at < 6 * CELLS; at++) this.words[ZOBRIST + at] = random.below(2 ** 32);
  }

  /** The rules must pass `isGomoku`. */
  static of(position: Position, weights: string = WEIGHTS): Kernel {
    const spare = spares.take();
    const kernel = spare?.backend === getBackend() ? spare : new Kernel();
    kernel.load(position.ruleset, weights);
    kernel.setUp(position);
    return kernel;
  }

  /** In TypeScript it is good only until another kernel's is asked for. */
  get core(): Core {
    if (this.exports === portable) runOn(this);
    return this.exports;
  }

  get mover(): number {
    return this.words[MOVER];
  }

  /** How many moves and passes have been played on the position. */
  get ply(): number {
    return this.words[PLY];
  }

  /** Gives the steps spent since the last call, which are at least one. */
  takeSteps(): number {
    const steps = this.words[STEPS] || 1;
    this.words[STEPS] = 0;
    return steps;
  }

  indexOf(cell: number): number {
    return this.words[INDEXES + cell];
  }

  /** Whether the mover may take a cell. */
  isLegal(cell: number): boolean {
    return this.words[MARKS + cell] === EMPTY && !this.core.isForbidden(cell, this.mover);
  }

  /** What the mover's mark on a cell would threaten. */
  threatAt(cell: number): number {
    return this.words[THREATS + this.mover * CELLS + cell];
  }

  distanceFromCentre(index: number): number {
    const { rows, columns } = this.ruleset;
    return Math.abs(Math.floor(index / columns) - (rows >> 1)) + Math.abs((index % columns) - (columns >> 1));
  }

  /** A cell where the player would make five, or NO_CELL. */
  fiveOf(player: number): number {
    return this.core.fiveOf(player);
  }

  /** The picker's moves, best first, fouls among them. A move's doubt is how far its logit is below the best. */
  doubts(): Map<number, number> {
    const { core, words } = this;
    core.evaluate();
    const count = this.fiveOf(3 - this.mover) === NO_CELL ? core.listMoves() : core.listBlocks();
    const first = MOVES + this.ply * MOST_MOVES;
    const moves = words
      .subarray(first, first + count)
      .sort()
      .reverse();
    const doubts = new Map<number, number>();
    for (const move of moves) doubts.set(move & CELL_MASK, (moves[0] >> CELL_BITS) - (move >> CELL_BITS));
    return doubts;
  }

  played(): Int32Array {
    return this.words.slice(TRAIL + 1, TRAIL + 1 + this.ply);
  }

  /** The cells where a mark of the defender's could change the last win by fours. */
  zone(): number[] {
    const { words, cells } = this;
    return cells.filter((cell) => Math.max(words[ZONE + cell], words[WHOLE_STAMP]) === words[ZONE_STAMP]);
  }

  /** Empties the transposition table, unless it is to be recalled and is of this game. */
  prepareTable(recalls: boolean): void {
    const game = `${this.ruleset.shape} ${this.loaded}`;
    if (recalls && game === this.tabled) return;
    this.tabled = game;
    this.words.fill(0, TABLE_WRITES, TABLE + 2 * FEWEST_ENTRIES);
    this.words[TABLE_SIZE] = FEWEST_ENTRIES;
  }

  /** Takes back all that was played. */
  rewind(): void {
    while (this.ply > 0) this.core.undo();
  }

  release(): void {
    spares.give(this);
  }

  learnLine(code: number): number {
    const { words, lines } = this;
    const known = lines.kinds.length;
    const number = lines.kindOf(code);
    words[KIND_OF_CODE + code] = number;
    if (number === known) {
      const kind = lines.kinds[number];
      words[KIND_TALLIES + number] = kind.tallies;
      words[KIND_IS_NEAR + number] = Number(kind.isNear);
      loadEmbedding(this, this.weights, number, kind, words[RESTRICTED]);
    }
    return number;
  }

  isFoul(index: number): number {
    const { ruleset } = this;
    const budget = new Budget(Infinity);
    const foul = foulAt(ruleset, this.plainBoard, index, ruleset.starter, budget);
    this.words[STEPS] += 1 + (budget.spent >> 2);
    return foul ? 1 : 0;
  }

  private load(ruleset: Ruleset, weights: string): void {
    const name = `${ruleset.variants.map(({ key }) => key)} ${restrictedPlayer(ruleset)} ${weights}`;
    this.ruleset = ruleset;
    if (name === this.loaded) return;
    if (this.loaded) this.words.fill(0, KIND_OF_CODE, EMBEDDINGS + this.lines.kinds.length * VECTOR);
    this.loaded = name;
    this.lines = new Lines(ruleset);
    this.weights = readWeights(weights);
    loadLayers(this, this.weights, ruleset);
  }

  /** Puts another position of the same game on the board. The transposition table is kept, and nothing else. */
  setUp({ ruleset, cells, mover }: Position): void {
    const { words, core } = this;
    const { columns } = ruleset;
    // In freestyle, the cell past a five's end makes no difference.
    const sight = ruleset.variants.length > 0 ? REACH : REACH - 1;
    words.fill(0, 0, TABLE_SIZE).fill(WALL, MARKS, MARKS + CELLS);
    words[SIGHT] = sight;
    words[RESTRICTED] = restrictedPlayer(ruleset);
    words[IS_CARO] = Number(has(ruleset, 'caro'));
    words[MOVER] = mover;
    words.set([1, STRIDE - 1, STRIDE, STRIDE + 1], STRIDES);
    this.cells = [];
    for (let index = 0; index < cells.length; index++) {
      const cell = (Math.floor(index / columns) + REACH) * STRIDE + (index % columns) + REACH;
      this.cells.push(cell);
      words[MARKS + cell] = EMPTY;
      words[INDEXES + cell] = index;
    }
    let count = 0;
    for (const cell of this.cells) {
      for (let direction = 0; direction < 4; direction++) {
        const stride = words[STRIDES + direction];
        const code = this.emptySide(cell, -stride, sight) * SIDES + this.emptySide(cell, stride, sight);
        words[CROSSED + count++] = (code << LINE_BITS) + 4 * cell + direction;
      }
    }
    core.updateLines(count, 1);
    this.cells.forEach((cell, index) => {
      if (cells[index] !== EMPTY) core.putMark(cell, cells[index]);
    });
  }

  /** The code of one side of a line, on the empty board. */
  private emptySide(cell: number, stride: number, sight: number): number {
    let code = 0;
    for (let far = 1; far <= sight && this.words[MARKS + cell + far * stride] === EMPTY; far++)
      code = 3 * code + 1;
    return code;
  }
}
