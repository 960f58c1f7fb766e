// One instance of the core, in WebAssembly or in TypeScript, with a position on its board.
import binary from '#wasm/gomoku';
import { O, X } from '../../board/board.js';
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
  EMBEDDINGS,
  EMPTY,
  FEWEST_ENTRIES,
  HIDDEN,
  INDEXES,
  IS_CARO,
  KIND_IS_NEAR,
  KIND_OF_CODE,
  KIND_TALLIES,
  LINE_COUNT,
  LINES_OF,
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
  SUM_WORDS,
  SUMS,
  TABLE,
  TABLE_SIZE,
  TABLE_WRITES,
  THREATS,
  TRAIL,
  WALL,
  WHOLE_STAMP,
  WORDS,
  ZOBRIST,
  ZONE,
  ZONE_STAMP,
} from './core/layout.js';
import { type Machine, runOn } from './core/machine.js';
import { EMBEDDING_LANES } from './core/shape.js';
import { type LineKind, Lines, restrictedPlayer } from './lines.js';
import { inputsOf, loadNetwork, readWeights, ZERO_INPUT } from './network.js';
import { Spares } from './spares.js';
import { WEIGHTS } from './weights.js';

type Core = typeof portable;

const spares = new Spares<Kernel>();

/** All that a kernel's tables need to know of the rules. */
function nameOf(ruleset: Ruleset): string {
  return `${ruleset.variants.map(({ key }) => key)} ${restrictedPlayer(ruleset)}`;
}

export function isGomoku(ruleset: Ruleset): boolean {
  const { shape, k } = ruleset;
  const fits = shape.length === 2 && Math.max(...shape) <= LONGEST_SIDE;
  return fits && k === 5 && alternates(ruleset) && hasOnly(ruleset, 'exact', 'caro', 'renju');
}

/** Numbers the rows, then the rising diagonals, the columns and the falling diagonals, and packs those of one cell. */
function linesThrough(row: number, column: number, { rows, columns }: Ruleset): number {
  const rising = rows + row + column;
  const upright = 2 * rows + columns + column;
  const falling = 2 * rows + 3 * columns + row - column;
  return row | (rising << 8) | (upright << 16) | (falling << 24);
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
  private weights = '';
  /** Names the rules that the tables hold. */
  private loaded = '';
  /** Whether the transposition table is of this game. */
  private hasTable = false;
  /** The memory of this game's board with no marks, which is quicker to copy than to work out. */
  private emptyBoard: { variables: Int32Array; cells: Int32Array } | undefined;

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
    const spare = spares.take((kernel) => kernel.isLoaded(position.ruleset, weights));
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

  /** The picker's moves, fouls among them, each with its logit above its cell. They are good until the next search. */
  listedMoves(): Int32Array {
    const { core, words } = this;
    const count = this.fiveOf(3 - this.mover) === NO_CELL ? core.listMoves() : core.listBlocks();
    const first = MOVES + this.ply * MOST_MOVES;
    return words.subarray(first, first + count);
  }

  /** The same, best first. A move's doubt is how far its logit is below the best. */
  doubts(): Map<number, number> {
    const moves = this.listedMoves().sort().reverse();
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
    if (recalls && this.hasTable) return;
    this.hasTable = true;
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
      this.embed(number, kind);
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

  private embed(number: number, kind: LineKind): void {
    const { core, words } = this;
    for (const direction of [0, 1]) {
      for (const viewer of [X, O] as const) {
        core.addInput(number, direction, viewer, ZERO_INPUT);
        for (const input of inputsOf(kind, direction === 1, viewer, words[RESTRICTED]))
          core.addInput(number, direction, viewer, input);
      }
    }
  }

  private isLoaded(ruleset: Ruleset, weights: string): boolean {
    return nameOf(ruleset) === this.loaded && weights === this.weights;
  }

  private load(ruleset: Ruleset, weights: string): void {
    const isLoaded = this.isLoaded(ruleset, weights);
    if (!isLoaded || ruleset.rows !== this.ruleset.rows || ruleset.columns !== this.ruleset.columns) {
      this.hasTable = false;
      this.emptyBoard = undefined;
    }
    this.ruleset = ruleset;
    if (isLoaded) return;
    if (this.loaded)
      this.words.fill(0, KIND_OF_CODE, EMBEDDINGS + 2 * this.lines.kinds.length * EMBEDDING_LANES);
    this.loaded = nameOf(ruleset);
    this.weights = weights;
    this.lines = new Lines(ruleset);
    loadNetwork(this, readWeights(weights), ruleset);
  }

  /** Puts another position of the same game on the board. The transposition table is kept, and nothing else. */
  setUp({ cells, mover }: Position): void {
    const { words, core } = this;
    words.fill(0, 0, TABLE_SIZE);
    if (this.emptyBoard) {
      words.set(this.emptyBoard.variables);
      words.set(this.emptyBoard.cells, MARKS);
    } else {
      this.layOutBoard();
      this.emptyBoard = { variables: words.slice(0, HIDDEN), cells: words.slice(MARKS, THREATS) };
    }
    words[MOVER] = mover;
    for (let index = 0; index < cells.length; index++)
      if (cells[index] !== EMPTY) core.putMark(this.cells[index], cells[index]);
    words.fill(0, SUMS, SUMS + SUM_WORDS);
    for (const cell of this.cells) core.revise(cell);
    core.activateAfter(0);
  }

  private layOutBoard(): void {
    const { words, core, ruleset } = this;
    const { columns, size } = ruleset;
    // In freestyle, the cell past a five's end makes no difference.
    const sight = ruleset.variants.length > 0 ? REACH : REACH - 1;
    words.fill(WALL, MARKS, MARKS + CELLS);
    words[SIGHT] = sight;
    words[RESTRICTED] = restrictedPlayer(ruleset);
    words[IS_CARO] = Number(has(ruleset, 'caro'));
    words.set([1, STRIDE - 1, STRIDE, STRIDE + 1], STRIDES);
    words[LINE_COUNT] = 3 * (ruleset.rows + columns);
    this.cells = [];
    for (let index = 0; index < size; index++) {
      const cell = (Math.floor(index / columns) + REACH) * STRIDE + (index % columns) + REACH;
      this.cells.push(cell);
      words[MARKS + cell] = EMPTY;
      words[INDEXES + cell] = index;
      words[LINES_OF + cell] = linesThrough(Math.floor(index / columns), index % columns, ruleset);
    }
    for (const cell of this.cells) {
      for (let direction = 0; direction < 4; direction++) {
        const stride = words[STRIDES + direction];
        const code = this.emptySide(cell, -stride, sight) * SIDES + this.emptySide(cell, stride, sight);
        core.changeLine(4 * cell + direction, code);
      }
    }
  }

  /** The code of one side of a line, on the empty board. */
  private emptySide(cell: number, stride: number, sight: number): number {
    let code = 0;
    for (let far = 1; far <= sight && this.words[MARKS + cell + far * stride] === EMPTY; far++)
      code = 3 * code + 1;
    return code;
  }
}
