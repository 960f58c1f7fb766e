// A ruleset in the form that the WebAssembly scanners take.
import { cellBelow } from '../geometry/columns.js';
import { cellBeyond, OFF_BOARD, wrapsAround } from '../geometry/grid.js';
import { indexOf, MAX_CELLS, type Shape, sizeOf } from '../geometry/shape.js';
import { has, hasOnly, perRuleset, type Ruleset } from '../rules/ruleset.js';
import { beginsTurn } from '../rules/turns.js';
import { bandLengthOf, overhangOf } from './bands.js';
import { WINDOWS_UNKNOWN } from './codes.js';
import {
  BLOCK,
  BOARD_SIDES,
  DIRECTION_BYTES,
  DIRECTIONS,
  DROP_MAX_CELLS,
  INPUT,
  INPUT_BYTES,
  QUICK_STEPS,
  RENJU_MAX_SIDE,
  SIDES,
  SMALL_CELLS,
  TURN_STARTS,
  UNROLLED_MAX_K,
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
  /** What the search for drops reads at TURN_STARTS. */
  turnStarts: Int8Array;
  bandLength: number;
  overhang: number;
  bands: number;
  workspace: number;
  /** Where a board that wraps is unrolled to, or 0. */
  unrolled: number;
  /** What the scanner adds to its findings: WINDOWS_UNKNOWN for a board that wraps and is not unrolled. */
  blindness: number;
  memoryNeeded: number;
  /** The rule for which the kernels may look for an order of moves, if any. */
  orders: 'gravity' | 'renju' | undefined;
}

/** Past this, to walk the runs costs less than to scan the copies. */
const MOST_COPIES = 16;

/** The sides of the board as it is scanned; see assembly/single/unroll.ts. */
function sidesOf(ruleset: Ruleset): Shape {
  const { shape, size, k, wrap } = ruleset;
  const sides = shape.map((side, axis) => (wrap[axis] ? side + k - 1 : side));
  const fits = k <= UNROLLED_MAX_K && sizeOf(sides) <= Math.min(MOST_COPIES * size, 2 * MAX_CELLS);
  return fits && wrapsAround(ruleset) ? sides : shape;
}

function headerOf(ruleset: Ruleset, sides: Shape): Uint8Array {
  const { shape, size, k, directions } = ruleset;
  const header = new Uint8Array(DIRECTIONS + directions.length * DIRECTION_BYTES);
  const words = new Int32Array(header.buffer);
  const setBits = (address: number, target: (index: number) => number): void => {
    for (let index = 0; size <= SMALL_CELLS && index < size; index++)
      if (target(index) !== OFF_BOARD) header[address + (index >> 3)] |= 1 << (index & 7);
  };
  words.set(sides, SIDES / 4);
  words.set(shape, BOARD_SIDES / 4);
  setBits(UPPER_CELLS, (index) => cellBelow(ruleset, index));
  for (const [d, direction] of directions.entries()) {
    const address = DIRECTIONS + d * DIRECTION_BYTES;
    words[address / 4] = indexOf(sides, direction.steps);
    header.set(direction.steps, address + 8);
    setBits(address + 16, (index) => cellBeyond(ruleset, index, direction, k - 1));
  }
  return header;
}

function ordersFor(ruleset: Ruleset): Setup['orders'] {
  const { gravity, rows, columns, budget } = ruleset;
  // The kernels count no steps, so a low budget is left to the searches, which do.
  if (budget <= QUICK_STEPS) return undefined;
  if (gravity && hasOnly(ruleset, 'gravity', 'exact', 'caro', 'wrap', 'misere')) return 'gravity';
  return has(ruleset, 'renju') && Math.max(rows, columns) <= RENJU_MAX_SIDE ? 'renju' : undefined;
}

export const setupOf = /* @__PURE__ */ perRuleset((ruleset): Setup => {
  const sides = sidesOf(ruleset);
  const isUnrolled = sides !== ruleset.shape;
  const bandLength = bandLengthOf(sizeOf(sides), BLOCK);
  const overhang = overhangOf(ruleset, sides);
  const bandBytes = Math.ceil((bandLength + overhang) / BLOCK + 1) * BLOCK;
  const bands = INPUT + Math.max(INPUT_BYTES, 4 * bandLength) + BLOCK;
  const end = bands + 2 * bandBytes;
  return {
    header: headerOf(ruleset, sides),
    turnStarts: new Int8Array(ruleset.gravity && ruleset.size <= DROP_MAX_CELLS ? ruleset.size + 1 : 0).map(
      (_, ply) => -beginsTurn(ruleset, ply),
    ),
    bandLength,
    overhang,
    bands,
    workspace: bands + bandBytes,
    unrolled: isUnrolled ? end : 0,
    blindness: !isUnrolled && wrapsAround(ruleset) ? WINDOWS_UNKNOWN : 0,
    memoryNeeded: isUnrolled ? end + 4 * bandLength + BLOCK : end,
    orders: ordersFor(ruleset),
  };
});

export function loadRules({ memory, setRules }: RuledModule, ruleset: Ruleset, directions: number): void {
  const { size, shape, rows, columns, k, gravity } = ruleset;
  const bytes = new Uint8Array(memory.buffer);
  const { header, turnStarts } = setupOf(ruleset);
  bytes.set(header);
  bytes.set(turnStarts, TURN_STARTS);
  setRules(size, shape.length, rows, columns, k, directions, gravity, screenOf(ruleset).moversByLead);
}
