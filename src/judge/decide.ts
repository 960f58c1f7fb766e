// From a board to its verdict code. Only this file knows how far a kernel's word goes, and when a search must follow.

import { O, X } from '../board/board.js';
import { Budget, unlessLimited } from '../budget.js';
import { singleKernel } from '../kernel/backend.js';
import { scanBatch, scanSignedBatch } from '../kernel/batch.js';
import { NEEDS_PARSER, NEEDS_RUNS, ORDER_FOUND } from '../kernel/codes.js';
import { kernelSupports } from '../kernel/kernel.js';
import {
  BAD_CELL,
  BAD_COUNTS,
  DRAW,
  FLOATING_MARK,
  NO_MOVE_ORDER,
  O_WON,
  ONGOING,
  UNDECIDED,
  X_WON,
} from '../rules/codes.js';
import { codeOfLine } from '../rules/referee.js';
import { has, perRuleset, type Ruleset } from '../rules/ruleset.js';
import { ordersOf } from '../search/orders.js';
import { type Survey, survey } from './survey.js';

/** In place of a verdict code: a kernel cannot settle this board. */
export const UNSETTLED = 255;

function meaningOf(ruleset: Ruleset, said: number): number {
  const code = said & ~ORDER_FOUND;
  if (code === BAD_CELL || code === FLOATING_MARK || code === BAD_COUNTS) return code;
  if (code === NEEDS_RUNS || code === NEEDS_PARSER || has(ruleset, 'renju')) return UNSETTLED;
  if (has(ruleset, 'caro') && code !== ONGOING && code !== DRAW) return UNSETTLED;
  if (ruleset.gravity && said <= DRAW) return UNSETTLED;
  return code === X_WON || code === O_WON ? codeOfLine(ruleset, code === X_WON ? X : O) : code;
}

/** By what a kernel said: the verdict code, or UNSETTLED. */
const meaningsOf = /* @__PURE__ */ perRuleset((ruleset) =>
  Uint8Array.from({ length: 2 * ORDER_FOUND }, (_, said) => meaningOf(ruleset, said)),
);

function askKernel(ruleset: Ruleset, cells: Uint8Array): number {
  return kernelSupports(ruleset) ? singleKernel(ruleset).scan(ruleset, cells) : NEEDS_RUNS;
}

function surveysAfter(ruleset: Ruleset, cells: Uint8Array, said: number, budget: Budget): Survey[] {
  const code = said & ~ORDER_FOUND;
  return ruleset.byStarter.map((started) =>
    survey(started, cells, budget, code === ONGOING || code === DRAW),
  );
}

/** The board as it looks for each player who may have started. */
export function surveysOf(ruleset: Ruleset, cells: Uint8Array, budget: Budget): Survey[] {
  return surveysAfter(ruleset, cells, askKernel(ruleset, cells), budget);
}

/** The code of a survey for which no order of moves was found. Of several starters', the greatest counts. */
export function faultOf({ code }: Survey): number {
  return code <= DRAW ? NO_MOVE_ORDER : code;
}

export function hasOrder(one: Survey): boolean {
  if (one.code > DRAW) return false;
  const orders = ordersOf(one);
  return one.lasts.some((last) => orders.exists(last));
}

function settle(ruleset: Ruleset, cells: Uint8Array, said: number, budget: Budget): number {
  const surveys = surveysAfter(ruleset, cells, said, budget);
  return surveys.find(hasOrder)?.code ?? Math.max(...surveys.map(faultOf));
}

/** Decides boards as their users hold them, as far as a kernel can; the others are UNSETTLED. See `readQuickly`. */
export function quickDecider(ruleset: Ruleset, mayBeFlat: boolean): ((input: unknown) => number) | undefined {
  if (!kernelSupports(ruleset) || has(ruleset, 'renju')) return undefined;
  // The reader has the words for a bad byte.
  const meanings = meaningsOf(ruleset).with(BAD_CELL, UNSETTLED);
  const { scanInput } = singleKernel(ruleset);
  return (input) => meanings[scanInput(ruleset, input, mayBeFlat)];
}

/** With no kernel, so that even the steps spent are the same on every backend. */
export function decidePlainly(ruleset: Ruleset, cells: Uint8Array, budget: Budget): number {
  return settle(ruleset, cells, NEEDS_RUNS, budget);
}

/** The verdict code of a board whose cells are all 0, 1 or 2. Throws `limit` when the budget runs out. */
export function decide(ruleset: Ruleset, cells: Uint8Array, budget?: Budget): number {
  const said = askKernel(ruleset, cells);
  const code = meaningsOf(ruleset)[said];
  return code === UNSETTLED ? settle(ruleset, cells, said, budget ?? new Budget(ruleset.budget)) : code;
}

/** Decides boards end to end. Each has a budget of its own and may be UNDECIDED, unless they are given one to share. */
export function decideAll(ruleset: Ruleset, cells: Uint8Array, codes: Uint8Array, shared?: Budget): void {
  if (kernelSupports(ruleset)) scanBatch(ruleset, cells, codes);
  else codes.fill(NEEDS_RUNS);
  settleAll(ruleset, codes, (start, end) => cells.subarray(start, end), shared);
}

/** `decideAll` where O is -1. False, with `codes` spoilt, if the kernel has no short cut for that. */
export function decideAllSigned(ruleset: Ruleset, values: Int8Array, codes: Uint8Array): boolean {
  if (!kernelSupports(ruleset) || !scanSignedBatch(ruleset, values, codes)) return false;
  settleAll(ruleset, codes, (start, end) =>
    Uint8Array.from(values.subarray(start, end), (value) => (value < 0 ? O : value)),
  );
  return true;
}

function settleAll(
  ruleset: Ruleset,
  codes: Uint8Array,
  cellsBetween: (start: number, end: number) => Uint8Array,
  shared?: Budget,
): void {
  if (ruleset.variants.length === 0) return;
  const meanings = meaningsOf(ruleset);
  const settleOne = (n: number): number => {
    const cells = cellsBetween(n * ruleset.size, (n + 1) * ruleset.size);
    if (!kernelSupports(ruleset) && cells.some((byte) => byte > O)) return BAD_CELL;
    if (shared) return settle(ruleset, cells, codes[n], shared);
    return unlessLimited(() => settle(ruleset, cells, codes[n], new Budget(ruleset.budget)), UNDECIDED);
  };
  for (let n = 0; n < codes.length; n++) {
    const code = meanings[codes[n]];
    codes[n] = code === UNSETTLED ? settleOne(n) : code;
  }
}
