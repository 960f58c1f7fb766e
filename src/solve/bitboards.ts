// The accelerator in WebAssembly: plain k in a row, with or without gravity and wrap, on up to 64 cells.
import binary from '#wasm/solver';
import type { Mark } from '../board/board.js';
import { Budget } from '../budget.js';
import { windowIndexes } from '../geometry/windows.js';
import { getBackend } from '../index.js';
import { instantiate, reserve } from '../kernel/instantiate.js';
import type { Position } from '../play/position.js';
import { has, hasOnly, perRuleset } from '../rules/ruleset.js';
import { alternates } from '../rules/turns.js';
import { BOARD, LEAST_MEMORY, WINDOWS } from './layout.js';
import { NO_MOVE, type Prover } from './value.js';

/** The exports of assembly/solver.ts. */
interface Kernel {
  memory: WebAssembly.Memory;
  start(cells: number, windows: number, rows: number, columns: number, byColumns: boolean): void;
  winsBy(attacker: Mark, horizon: number, mover: Mark, steps: number): number;
  lastMove(): number;
  unspentSteps(): number;
}

/** How a game lies on the bits. */
interface BitLayout {
  /** Whether it has the search of assembly/solver/columns.ts. */
  byColumns: boolean;
  /** For each cell. */
  bits: number[];
  windows: BigUint64Array;
}

const BITS = 64;

const layoutOf = /* @__PURE__ */ perRuleset((ruleset): BitLayout | undefined => {
  const { size, rows, columns, k } = ruleset;
  if (size > BITS || !alternates(ruleset) || !hasOnly(ruleset, 'gravity', 'wrap')) return undefined;
  const isFlatDrop = ruleset.gravity && !has(ruleset, 'wrap') && size === rows * columns;
  const byColumns = isFlatDrop && k === 4 && Math.min(rows, columns) >= k && size + columns <= BITS;
  const bits = Array.from({ length: size }, (_, index) =>
    byColumns ? (index % columns) * (rows + 1) + rows - 1 - Math.floor(index / columns) : index,
  );
  const windows = BigUint64Array.from(windowIndexes(ruleset), (window) =>
    window.reduce((mask, index) => mask | (1n << BigInt(bits[index])), 0n),
  );
  return { byColumns, bits, windows };
});

/** Undefined until first needed; null if it cannot start here. */
let started: Kernel | null | undefined;

function kernelIfPossible(): Kernel | null {
  if (started !== undefined) return started;
  try {
    started = instantiate<Kernel>(binary);
    reserve(started.memory, LEAST_MEMORY);
  } catch {
    started = null;
  }
  return started;
}

/** There is one kernel, so making one of these ends the use of the one before. */
export class Bitboards implements Prover {
  move = NO_MOVE;
  private steps = 0;
  budget = new Budget(0);
  /** Under gravity a position has few moves, and the table gains most from few, deep searches. */
  readonly stride: number;
  readonly speed: number;

  private constructor(
    readonly position: Position,
    private readonly kernel: Kernel,
    private readonly layout: BitLayout,
  ) {
    const { size, rows, columns, gravity } = position.ruleset;
    this.stride = layout.byColumns ? 8 : 2;
    this.speed = layout.byColumns ? 30 : 10;
    new Uint8Array(kernel.memory.buffer, BOARD, BITS).fill(0);
    new BigUint64Array(kernel.memory.buffer, WINDOWS).set(layout.windows);
    kernel.start(size, layout.windows.length, gravity ? rows : 0, gravity ? columns : 0, layout.byColumns);
  }

  /** Undefined for other games, and where WebAssembly is not to be had. */
  static of(position: Position): Bitboards | undefined {
    const layout = layoutOf(position.ruleset);
    const kernel = layout && getBackend() === 'wasm' && kernelIfPossible();
    return kernel ? new Bitboards(position, kernel, layout) : undefined;
  }

  grant(steps: number): void {
    this.steps = steps;
    this.budget = new Budget(steps);
  }

  place(index: number): void {
    this.position.place(index);
  }

  lift(): void {
    this.position.lift();
  }

  winsBy(attacker: Mark, horizon: number): boolean {
    const { kernel, budget, position } = this;
    const { bits } = this.layout;
    const board = new Uint8Array(kernel.memory.buffer, BOARD, BITS);
    for (let index = 0; index < bits.length; index++) board[bits[index]] = position.cells[index];
    const granted = this.steps - budget.spent;
    try {
      const isWin = kernel.winsBy(attacker, horizon, position.mover, granted) !== 0;
      this.move = bits.indexOf(kernel.lastMove());
      return isWin;
    } finally {
      // The kernel traps when it runs out of steps. This then throws `limit` in place of the trap.
      budget.spend(granted - kernel.unspentSteps());
    }
  }
}
