// A ruleset in the form that the WebAssembly scanners take.
import { cellBelow } from '../geometry/columns.js';
import { cellBeyond, OFF_BOARD } from '../geometry/grid.js';
import { perRuleset, type Ruleset } from '../rules/ruleset.js';
import { alternates, lastMovers } from '../rules/turns.js';
import { bandLengthOf, overhangOf } from './bands.js';
import { FINDINGS } from './codes.js';
import { isExact } from './kernel.js';
import {
  BLOCK,
  DIRECTION_BYTES,
  DIRECTIONS,
  INPUT,
  INPUT_BYTES,
  QUICK_STEPS,
  SIDES,
  SMALL_CELLS,
  UPPER_CELLS,
} from './layout.js';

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
    exact: boolean,
    lastMoversByLead: number,
  ): void;
}

/** Worked out once for each ruleset. */
export interface Plan {
  /** The start of its memory: sides and directions. */
  header: Uint8Array;
  lastMoversByLead: number;
  /** One more than the code for some counts and findings, once they have been met. A table has no branch to mispredict. */
  codes: Uint8Array;
  bandLength: number;
  overhang: number;
  bands: number;
  workspace: number;
  memoryNeeded: number;
  /** Whether assembly/drops.ts applies. */
  hasQuickDrops: boolean;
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

export const planOf = /* @__PURE__ */ perRuleset((ruleset): Plan => {
  const { gravity, size, rows, columns, budget } = ruleset;
  const bandLength = bandLengthOf(ruleset, BLOCK);
  const overhang = overhangOf(ruleset);
  const bands = INPUT + Math.max(INPUT_BYTES, 4 * bandLength) + BLOCK;
  const bandBytes = Math.ceil((bandLength + overhang) / BLOCK + 1) * BLOCK;
  const lastMoversByLead = alternates(ruleset)
    ? lastMovers(ruleset, 0, 1) | (lastMovers(ruleset, 1, 1) << 2) | (lastMovers(ruleset, 1, 0) << 4)
    : 0;
  return {
    header: headerOf(ruleset),
    lastMoversByLead,
    codes: new Uint8Array(alternates(ruleset) ? 6 * FINDINGS : 0),
    bandLength,
    overhang,
    bands,
    workspace: bands + bandBytes,
    memoryNeeded: bands + 2 * bandBytes,
    hasQuickDrops:
      gravity &&
      size <= SMALL_CELLS &&
      size === rows * columns &&
      alternates(ruleset) &&
      budget > QUICK_STEPS,
  };
});

export function loadRules({ memory, setRules }: RuledModule, ruleset: Ruleset): void {
  const { size, shape, rows, columns, k, directions, gravity } = ruleset;
  const { header, lastMoversByLead } = planOf(ruleset);
  new Uint8Array(memory.buffer).set(header);
  setRules(
    size,
    shape.length,
    rows,
    columns,
    k,
    directions.length,
    gravity,
    isExact(ruleset),
    lastMoversByLead,
  );
}
