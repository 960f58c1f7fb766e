// A board of up to nine cells has so few states that a table of them beats any scan. The table stands in for a kernel,
// and fills up from the TypeScript one as states are met. A state is the cells in base 3, first cell highest.
import { STATES, stateOf } from '../board/read-nine.js';
import { unlessLimited } from '../budget.js';
import { sameNumbers } from '../geometry/shape.js';
import { GAVE_UP, UNSETTLED } from '../kernel/codes.js';
import { jsKernel, viewOf } from '../kernel/js.js';
import type { Kernel, Scan } from '../kernel/kernel.js';
import { BAD_CELL } from '../rules/codes.js';
import { perRuleset, type Ruleset } from '../rules/ruleset.js';
import { verdictOf } from './outcome.js';

export const TINY_CELLS = 9;

/** It is also the scan of the state that was looked up last. */
export class TinyTable implements Kernel, Scan {
  /** By state, its code XOR BAD_CELL. One that is not yet met so reads as BAD_CELL, which no state is. */
  readonly codes: Uint8Array;
  /** By state, a byte each for its findings, its counts and its common cell. */
  private readonly details: Int32Array;
  private readonly decoded: Uint8Array;
  readonly is3x3: boolean;
  private decodedState = 0;
  state = 0;
  code = 0;

  constructor(readonly ruleset: Ruleset) {
    this.codes = new Uint8Array(3 ** ruleset.size);
    this.details = new Int32Array(this.codes.length);
    this.decoded = new Uint8Array(ruleset.size);
    this.is3x3 = sameNumbers(ruleset.shape, [3, 3]);
  }

  get cells(): Uint8Array {
    const { decoded } = this;
    if (this.decodedState === this.state) return decoded;
    this.decodedState = this.state;
    for (let index = decoded.length - 1, rest = this.state; index >= 0; index--) {
      const higher = (rest / 3) | 0;
      decoded[index] = rest - 3 * higher;
      rest = higher;
    }
    return decoded;
  }

  get findings(): number {
    return this.details[this.state] & 0xff;
  }

  get x(): number {
    return (this.details[this.state] >> 8) & 0xff;
  }

  get o(): number {
    return (this.details[this.state] >> 16) & 0xff;
  }

  commonCell(): number {
    return this.details[this.state] >> 24;
  }

  findOrder(): number {
    return GAVE_UP;
  }

  scanInput(ruleset: Ruleset, input: unknown, mayBeFlat: boolean): Scan | undefined {
    const state = this.is3x3 ? stateOf(input) : STATES;
    return state < STATES ? this.lookUp(state) : this.scanOtherInput(ruleset, input, mayBeFlat);
  }

  private scanOtherInput(ruleset: Ruleset, input: unknown, mayBeFlat: boolean): Scan | undefined {
    const scan = jsKernel.scanInput(ruleset, input, mayBeFlat);
    return scan && this.scan(ruleset, scan.cells);
  }

  scan(ruleset: Ruleset, cells: Uint8Array): Scan {
    const state = this.stateAt(cells, 0);
    return state < STATES ? this.lookUp(state) : jsKernel.scan(ruleset, cells);
  }

  /** STATES if there is a bad byte. */
  stateAt(cells: Uint8Array, offset: number): number {
    let state = 0;
    for (let at = offset, end = offset + this.ruleset.size; at < end; at++) {
      if (cells[at] > 2) return STATES;
      state = state * 3 + cells[at];
    }
    return state;
  }

  lookUp(state: number): Scan {
    this.state = state;
    this.code = (this.codes[state] || this.learn()) ^ BAD_CELL;
    return this;
  }

  private learn(): number {
    const { state, codes } = this;
    const scan = jsKernel.scan(this.ruleset, this.cells);
    this.details[state] = scan.findings | (scan.x << 8) | (scan.o << 16) | (scan.commonCell() << 24);
    codes[state] = unlessLimited(() => verdictOf(scan), UNSETTLED) ^ BAD_CELL;
    return codes[state];
  }
}

export const tinyTableOf = /* @__PURE__ */ perRuleset((ruleset) => new TinyTable(ruleset));

/** Four cell bytes as a number in base 3: the product gathers them in its top byte. */
function ternary(word: number): number {
  return Math.imul(word, 0x1b090301) >>> 24;
}

/** With no call and no branch. Boards that are bad or not yet met get BAD_CELL. */
function lookUpNines(codes: Uint8Array, view: DataView, out: Uint8Array): void {
  for (let n = 0, at = 0, count = out.length; n < count; n++, at += 9) {
    const high = view.getInt32(at, true);
    const low = view.getInt32(at + 4, true);
    const last = view.getUint8(at + 8);
    // Adding 1 carries a 3 into the bits that any larger byte has anyway.
    const isBad = ((high | (high + 0x01010101) | low | (low + 0x01010101)) & ~0x03030303) !== 0 || last > 2;
    out[n] = isBad ? BAD_CELL : codes[(ternary(high) * 243 + ternary(low) * 3 + last) | 0] ^ BAD_CELL;
  }
}

/** Gives each of some boards, end to end, its verdict code or UNSETTLED. */
export function screenTinyBatch(table: TinyTable, cells: Uint8Array, out: Uint8Array): void {
  const { size } = table.ruleset;
  if (size === 9) lookUpNines(table.codes, viewOf(cells), out);
  else out.fill(BAD_CELL);
  for (let n = out.indexOf(BAD_CELL); n >= 0 && n < out.length; n++) {
    const state = out[n] === BAD_CELL ? table.stateAt(cells, n * size) : STATES;
    if (state < STATES) out[n] = table.lookUp(state).code;
  }
}
