// The accelerator in WebAssembly: plain k in a row, with or without gravity and wrap, on up to 64 cells.
import binary from '#wasm/solver';
import { EMPTY, type Mark, opponent } from '../../board/board.js';
import { windowIndexes } from '../../geometry/windows.js';
import { getBackend } from '../../index.js';
import { instantiate, reserve } from '../../kernel/instantiate.js';
import type { Position } from '../../play/position.js';
import { has, hasOnly, perRuleset } from '../../rules/ruleset.js';
import { alternates } from '../../rules/turns.js';
import { NO_MOVE } from '../moves/legal.js';
import type { Prover } from '../roles/prover.js';
import type { Meter, Task } from '../tasks/meter.js';
import { LEAST_MEMORY, PAUSED, WINDOWS } from './layout.js';

/** The exports of assembly/solver.ts. */
interface Kernel {
  memory: WebAssembly.Memory;
  start(
    cells: number,
    windows: number,
    rows: number,
    columns: number,
    byColumns: boolean,
    tableBytes: number,
  ): void;
  ask(mine: bigint, theirs: bigint, target: number): void;
  resume(steps: number): number;
  lastMove(): number;
  spentSteps(): number;
}

/** How a game lies on the bits. */
interface BitLayout {
  /** Whether it has the search of assembly/solver/columns/. */
  byColumns: boolean;
  /** For each cell. */
  bits: number[];
  windows: BigUint64Array;
}

const BITS = 64;
const MOST_TABLE_BYTES = 48 * 2 ** 20;
/** WebAssembly memory cannot shrink, so an instance that has grown past this is left to the garbage collector. */
const MOST_SPARE_BYTES = 5 * 2 ** 20;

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

/** An instance that no search is using. */
let spare: Kernel | undefined;
let canStart = true;

function takeKernel(): Kernel | undefined {
  let kernel = spare;
  spare = undefined;
  try {
    if (canStart) kernel ??= instantiate<Kernel>(binary);
    if (kernel) reserve(kernel.memory, LEAST_MEMORY);
    return kernel;
  } catch {
    canStart = false;
    return undefined;
  }
}

/** Each has an instance of the kernel to itself until it is released. */
export class Bitboards implements Prover {
  move = NO_MOVE;
  /** Under gravity a position has few moves, and the table gains most from few, deep searches. */
  readonly stride: number;
  /** How many of its steps make a unit of work. */
  private readonly speed: number;
  /** By mark. */
  private readonly marks = [0n, 0n, 0n];
  private chargedSteps = 0;

  private constructor(
    readonly position: Position,
    readonly meter: Meter,
    private readonly kernel: Kernel,
    private readonly layout: BitLayout,
  ) {
    const { byColumns, windows } = layout;
    const { size, rows, columns, gravity } = position.ruleset;
    this.stride = byColumns ? 8 : 2;
    this.speed = byColumns ? 20 : 5;
    for (let index = 0; index < size; index++)
      if (position.cells[index] !== EMPTY) this.toggle(index, position.cells[index] as Mark);
    new BigUint64Array(kernel.memory.buffer, WINDOWS).set(windows);
    kernel.start(
      size,
      windows.length,
      gravity ? rows : 0,
      gravity ? columns : 0,
      byColumns,
      MOST_TABLE_BYTES,
    );
  }

  /** Undefined for other games, and where WebAssembly is not to be had. */
  static of(position: Position, meter: Meter): Bitboards | undefined {
    const layout = layoutOf(position.ruleset);
    const kernel = layout && getBackend() === 'wasm' && takeKernel();
    return kernel ? new Bitboards(position, meter, kernel, layout) : undefined;
  }

  place(index: number): void {
    this.toggle(index, this.position.mover);
    this.position.place(index);
  }

  lift(): void {
    const index = this.position.lift() as number;
    this.toggle(index, this.position.mover);
  }

  release(): void {
    if (this.kernel.memory.buffer.byteLength <= MOST_SPARE_BYTES) spare = this.kernel;
  }

  *winsBy(attacker: Mark, horizon: number): Task<boolean> {
    const { kernel, meter, marks, speed } = this;
    const { mover, ruleset } = this.position;
    // The kernel asks whether the mover's score reaches a target. A win scores one more than the cells that it leaves.
    const isAttacking = attacker === mover;
    const target = isAttacking ? ruleset.size + 1 - horizon : horizon - ruleset.size;
    kernel.ask(marks[mover], marks[opponent(mover)], target);
    for (;;) {
      const bound = kernel.resume(meter.stepsAhead(speed));
      const steps = kernel.spentSteps() - this.chargedSteps;
      this.chargedSteps += steps;
      meter.spend(steps, speed);
      if (bound === PAUSED || meter.isDue) yield* meter.pause();
      if (bound === PAUSED) continue;
      this.move = this.layout.bits.indexOf(kernel.lastMove());
      const isReached = bound >= target;
      return isReached === isAttacking;
    }
  }

  private toggle(index: number, mark: Mark): void {
    this.marks[mark] ^= 1n << BigInt(this.layout.bits[index]);
  }
}
