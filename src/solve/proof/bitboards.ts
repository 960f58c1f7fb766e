// The accelerator in AssemblyScript: plain k in a row, with or without gravity and wrap, on up to 64 cells.
import { EMPTY, type Mark, opponent } from '../../board/board.js';
import { windowIndexes } from '../../geometry/windows.js';
import type { Position } from '../../play/position.js';
import { has, hasOnly, perRuleset } from '../../rules/ruleset.js';
import { alternates } from '../../rules/turns.js';
import { NO_MOVE } from '../moves/legal.js';
import type { Prover } from '../roles/prover.js';
import type { Meter } from '../tasks/meter.js';
import type { Task } from '../tasks/task.js';
import { type BitboardKernel, giveBack, takeKernel } from './bitboard-kernel.js';
import { MARKS, PAUSED, WINDOWS } from './layout.js';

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

/** Each has an instance of the kernel to itself until it is released. */
export class Bitboards implements Prover {
  move = NO_MOVE;
  /** Under gravity a position has few moves, and the table gains most from few, deep searches. */
  readonly stride: number;
  /** How many of its steps make a unit of work. */
  private readonly speed: number;
  /** By mark. */
  private readonly marks = [0n, 0n, 0n];
  private readonly kernel: BitboardKernel = takeKernel();
  private readonly layout: BitLayout;

  constructor(
    readonly position: Position,
    readonly meter: Meter,
  ) {
    this.layout = layoutOf(position.ruleset) as BitLayout;
    const { kernel } = this;
    const { byColumns, windows } = this.layout;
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

  static supports({ ruleset }: Position): boolean {
    return layoutOf(ruleset) !== undefined;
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
    giveBack(this.kernel);
  }

  *winsBy(attacker: Mark, horizon: number): Task<boolean> {
    const { kernel, meter, marks, speed } = this;
    const { mover, ruleset } = this.position;
    // The kernel asks whether the mover's score reaches a target. A win scores one more than the cells that it leaves.
    const isAttacking = attacker === mover;
    const target = isAttacking ? ruleset.size + 1 - horizon : horizon - ruleset.size;
    new BigUint64Array(kernel.memory.buffer, MARKS).set([marks[mover], marks[opponent(mover)]]);
    kernel.ask(target);
    for (;;) {
      const bound = kernel.resume(meter.stepsAhead(speed));
      meter.spend(kernel.takeSteps(), speed);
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
