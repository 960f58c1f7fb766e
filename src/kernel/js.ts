// The pure-TypeScript kernel. Tiny boards go through a table of all their states, filled as they are met.
import { bytesOf, readQuickly } from '../board/read-quickly.js';
import { BAD_CELL } from '../rules/codes.js';
import { perRuleset, type Ruleset } from '../rules/ruleset.js';
import { NEEDS_PARSER } from './codes.js';
import { scanBoard } from './js-scan.js';
import { type Kernel, TINY_CELLS } from './kernel.js';

/**
 * By the cells as a number in base 3, first cell highest. An entry is its code XOR BAD_CELL, so a state not yet met
 * reads as BAD_CELL. That sends it down the slow path, and keeps all calls out of the fast ones.
 */
const tableOf = /* @__PURE__ */ perRuleset((ruleset) => new Uint8Array(3 ** ruleset.size));
/** A small board is copied here, which costs less than making a view of it. */
const spare = /* @__PURE__ */ new Uint8Array(4096);
const spareView = /* @__PURE__ */ viewOf(spare);
/** Counts the uses of `spare`. A getter on the input may call back into the library, and write over it. */
let uses = 0;

function viewOf(cells: Uint8Array): DataView {
  return new DataView(cells.buffer, cells.byteOffset, cells.length);
}

function scanTiny(ruleset: Ruleset, cells: Uint8Array, offset: number): number {
  let state = 0;
  for (let at = offset, end = offset + ruleset.size; at < end; at++) {
    if (cells[at] > 2) return BAD_CELL;
    state = state * 3 + cells[at];
  }
  const table = tableOf(ruleset);
  if (table[state] === 0) {
    uses++;
    for (let i = 0; i < ruleset.size; i++) spare[i] = cells[offset + i];
    table[state] = scanBoard(ruleset, spareView, 0) ^ BAD_CELL;
  }
  return table[state] ^ BAD_CELL;
}

function scan(ruleset: Ruleset, cells: Uint8Array): number {
  if (ruleset.size <= TINY_CELLS) return scanTiny(ruleset, cells, 0);
  if (ruleset.size > spare.length) return scanBoard(ruleset, viewOf(cells), 0);
  uses++;
  spare.set(cells);
  return scanBoard(ruleset, spareView, 0);
}

function scanInput(ruleset: Ruleset, input: unknown, mayBeFlat: boolean): number {
  if (typeof input !== 'string' && !Array.isArray(input)) {
    const bytes = bytesOf(input, ruleset, mayBeFlat);
    return bytes ? scan(ruleset, bytes) : NEEDS_PARSER;
  }
  const use = ++uses;
  if (ruleset.size > spare.length || !readQuickly(input, ruleset, mayBeFlat, spare) || use !== uses)
    return NEEDS_PARSER;
  return ruleset.size <= TINY_CELLS ? scanTiny(ruleset, spare, 0) : scanBoard(ruleset, spareView, 0);
}

/** Four cell bytes as a number in base 3: the product gathers them in its top byte. */
function ternary(word: number): number {
  return Math.imul(word, 0x1b090301) >>> 24;
}

function lookUpNineCells(table: Uint8Array, view: DataView, count: number, out: Uint8Array): void {
  for (let n = 0, at = 0; n < count; n++, at += 9) {
    const high = view.getInt32(at, true);
    const low = view.getInt32(at + 4, true);
    const last = view.getUint8(at + 8);
    // Adding 1 carries a 3 into the bits that any larger byte has anyway.
    const isBad = ((high | (high + 0x01010101) | low | (low + 0x01010101)) & ~0x03030303) !== 0 || last > 2;
    out[n] = isBad ? BAD_CELL : table[(ternary(high) * 243 + ternary(low) * 3 + last) | 0] ^ BAD_CELL;
  }
}

export function scanBatchInJs(ruleset: Ruleset, cells: Uint8Array, count: number, out: Uint8Array): void {
  const { size } = ruleset;
  const view = viewOf(cells);
  if (size > TINY_CELLS) {
    for (let n = 0; n < count; n++) out[n] = scanBoard(ruleset, view, n * size);
    return;
  }
  if (size < 9) {
    for (let n = 0; n < count; n++) out[n] = scanTiny(ruleset, cells, n * size);
    return;
  }
  lookUpNineCells(tableOf(ruleset), view, count, out);
  for (let n = out.indexOf(BAD_CELL); n >= 0; n = out.indexOf(BAD_CELL, n + 1))
    out[n] = scanTiny(ruleset, cells, n * size);
}

export const jsKernel: Kernel = { scan, scanInput };
