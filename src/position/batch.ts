import { badBoard } from '../board/input.js';
import { KinarowError } from '../error.js';
import { shapeName } from '../geometry/shape.js';
import { batchKernel } from '../kernel/backend.js';
import { ORDER_FOUND, UNDECIDED } from '../kernel/codes.js';
import type { Rules } from '../rules/rules.js';
import { type Ruleset, rulesetFromRules } from '../rules/ruleset.js';
import { plural, quote } from '../text.js';
import { settle } from './outcome.js';
import { needsSearch } from './scan.js';

/**
 * Judges many boards at once, in memory that does not grow with their number.
 * @param cells The boards end to end, a byte for each cell: 0 empty, 1 X, 2 O.
 * @param rules Must have a `shape`.
 * @param out Where to put the result. If it is longer than needed, the rest is left alone.
 * @returns An index into `verdicts` for each board; 0 to 3 are reachable.
 */
export function validateBatch(cells: Uint8Array, rules: Rules, out?: Uint8Array): Uint8Array {
  const ruleset = rulesetFromRules(rules, 'validateBatch');
  checkBytes(cells, 'cells');
  const count = cells.length / ruleset.size;
  if (!Number.isInteger(count)) {
    throw badBoard(
      `${plural(cells.length, 'byte')} is not a whole number of ${shapeName(ruleset.shape)} boards of ${ruleset.size} cells`,
    );
  }
  const codes = out === undefined ? new Uint8Array(count) : checkOut(out, cells, count);
  batchKernel().scanBatch(ruleset, cells, count, codes);
  if (ruleset.gravity || ruleset.exact) searchAll(ruleset, cells, codes);
  return codes;
}

function checkBytes(bytes: unknown, name: string): void {
  // The tag, unlike instanceof, also knows arrays from another realm.
  if (!ArrayBuffer.isView(bytes) || (bytes as Uint8Array)[Symbol.toStringTag] !== 'Uint8Array') {
    throw badBoard(`${name} must be a Uint8Array, not ${quote(bytes)}`);
  }
}

function checkOut(out: Uint8Array, cells: Uint8Array, count: number): Uint8Array {
  checkBytes(out, 'out');
  if (out.length < count)
    throw badBoard(`out has room for ${plural(out.length, 'verdict')}, but there are ${count} boards`);
  if (
    out.buffer === cells.buffer &&
    out.byteOffset < cells.byteOffset + cells.length &&
    cells.byteOffset < out.byteOffset + count
  ) {
    throw badBoard('out overlaps cells, and would overwrite boards');
  }
  return out.length === count ? out : out.subarray(0, count);
}

function searchAll(ruleset: Ruleset, cells: Uint8Array, codes: Uint8Array): void {
  for (let n = 0; n < codes.length; n++) {
    if (!needsSearch(ruleset, codes[n])) {
      codes[n] &= ~ORDER_FOUND;
      continue;
    }
    try {
      codes[n] = settle(ruleset, cells.subarray(n * ruleset.size, (n + 1) * ruleset.size), codes[n]);
    } catch (error) {
      if (!(error instanceof KinarowError && error.code === 'limit')) throw error;
      codes[n] = UNDECIDED;
    }
  }
}
