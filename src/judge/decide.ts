// Verdict codes for boards that are already cell bytes: one, or many end to end.
import { O } from '../board/board.js';
import { type Budget, unlessLimited } from '../budget.js';
import { getBackend } from '../kernel/backend.js';
import { UNSETTLED } from '../kernel/codes.js';
import { screenBatchInJs } from '../kernel/js.js';
import { screenGroups } from '../kernel/wasm-groups.js';
import { UNDECIDED } from '../rules/codes.js';
import type { Ruleset } from '../rules/ruleset.js';
import { verdictOf } from './outcome.js';
import { scanCells, tableFor } from './scan.js';
import { screenTinyBatch } from './tiny.js';

/** Throws `limit` when the budget runs out. */
export function decide(ruleset: Ruleset, cells: Uint8Array, budget?: Budget): number {
  return verdictOf(scanCells(ruleset, cells), budget);
}

/** Each board has a budget of its own and may be UNDECIDED, unless they are given one to share. */
export function decideAll(ruleset: Ruleset, cells: Uint8Array, codes: Uint8Array, shared?: Budget): void {
  if (screenGroups(ruleset, cells, codes)) {
    // The groups settle every board of the plain game, and even a look through the codes would show at their speed.
    if (ruleset.variants.length === 0) return;
  } else {
    const table = tableFor(ruleset);
    if (table) screenTinyBatch(table, cells, codes);
    else if (getBackend() === 'js') screenBatchInJs(ruleset, cells, codes);
    else codes.fill(UNSETTLED);
  }
  settleAll(ruleset, codes, (start, end) => cells.subarray(start, end), shared);
}

/** `decideAll` where O is -1. False, with `codes` spoilt, if the kernel has no short cut for that. */
export function decideAllSigned(ruleset: Ruleset, values: Int8Array, codes: Uint8Array): boolean {
  if (!screenGroups(ruleset, values, codes)) return false;
  if (ruleset.variants.length === 0) return true;
  settleAll(ruleset, codes, (start, end) =>
    new Uint8Array(values.subarray(start, end)).map((value) => Math.min(value, O)),
  );
  return true;
}

function settleAll(
  ruleset: Ruleset,
  codes: Uint8Array,
  cellsBetween: (start: number, end: number) => Uint8Array,
  shared?: Budget,
): void {
  const { size } = ruleset;
  for (let n = codes.indexOf(UNSETTLED); n >= 0; n = codes.indexOf(UNSETTLED, n + 1)) {
    const cells = cellsBetween(n * size, (n + 1) * size);
    codes[n] = shared
      ? decide(ruleset, cells, shared)
      : unlessLimited(() => decide(ruleset, cells), UNDECIDED);
  }
}
