// A ruleset in the form that the WebAssembly scanners take.
import { cellBelow } from '../geometry/columns.js';
import { cellBeyond, OFF_BOARD } from '../geometry/grid.js';
import { has, hasOnly, perRuleset, type Ruleset } from '../rules/ruleset.js';
import { alternates } from '../rules/turns.js';
import { bandLengthOf, overhangOf } from './bands.js';
import {
  BLOCK,
  DIRECTION_BYTES,
  DIRECTIONS,
  INPUT,
  INPUT_BYTES,
  QUICK_STEPS,
  RENJU_MAX_SIDE,
  SIDES,
  SMALL_CELLS,
  UPPER_CELLS,
} from './layout.js';
import { screenOf } from './screen.js';

/** What both scanners export from assembly/rules.ts. */
export interface RuledModule {
  memory: WebAssembly.Memory;
  setRules(
    size: number,
    axes: number,
    rows: number,
    columns: number,
    k: number,
    directions: number,
    gravity: boolean,
    lastMoversByLead: number,
  ): void;
}

/** Worked out once for each ruleset. */
export interface Setup {
  /** The start of a scanner's memory: sides and directions. */
  header: Uint8Array;
  bandLength: number;
  overhang: number;
  bands: number;
  workspace: number;
  memoryNeeded: number;
  /** The rule for which the kernels may look for an order of moves, if any. */
  orders: 'gravity' | 'renju' | undefined;
}

function headerOf(ruleset: Ruleset): Uint8Array {
  const { shape, size, k, directions } = ruleset;
  const header = new Uint8Array(DIRECTIONS + directions.length * DIRECTION_BYTES);
  const words = new Int32Array(header.buffer);
  const setBits = (address: number, target: (index: number) => number): void => {
    for (let index = 0; size <= SMALL_CELLS && index < size; index++)
      if (target(index) !== OFF_BOARD) header[address + (index >> 3)] |= 1 << (index & 7);
  };
  words.set(shape, SIDES / 4);
  setBits(UPPER_CELLS, (index) => cellBelow(ruleset, index));
  for (const [d, direction] of directions.entries()) {
    const address = DIRECTIONS + d * DIRECTION_BYTES;
    words[address / 4] = direction.stride;
    header.set(direction.steps, address + 8);
    setBits(address + 16, (index) => cellBeyond(ruleset, index, direction, k - 1));
  }
  return header;
}

function ordersFor(ruleset: Ruleset): Setup['orders'] {
  const { gravity, rows, columns, budget } = ruleset;
  // The kernels count no steps, so a low budget is left to the searches, which do.
  if (!alternates(ruleset) || budget <= QUICK_STEPS) return undefined;
  if (gravity && hasOnly(ruleset, 'gravity', 'exact', 'caro', 'wrap', 'misere')) return 'gravity';
  return has(ruleset, 'renju') && Math.max(rows, columns) <= RENJU_MAX_SIDE ? 'renju' : undefined;
}

export const setupOf = /* @__PURE__ */ perRuleset((ruleset): Setup => {
  const bandLength = bandLengthOf(ruleset, BLOCK);
  const overhang = overhangOf(ruleset);
  const bandBytes = Math.ceil((bandLength + overhang) / BLOCK + 1) * BLOCK;
  const bands = INPUT + Math.max(INPUT_BYTES, 4 * bandLength) + BLOCK;
  return {
    header: headerOf(ruleset),
    bandLength,
    overhang,
    bands,
    workspace: bands + bandBytes,
    memoryNeeded: bands + 2 * bandBytes,
    orders: ordersFor(ruleset),
  };
});

export function loadRules({ memory, setRules }: RuledModule, ruleset: Ruleset, directions: number): void {
  const { size, shape, rows, columns, k, gravity } = ruleset;
  new Uint8Array(memory.buffer).set(setupOf(ruleset).header);
  setRules(size, shape.length, rows, columns, k, directions, gravity, screenOf(ruleset).moversByLead);
}
