// The fallback's scanner: the method of assembly/single/, on 32-bit words.
import { lowestBit } from '../arithmetic.js';
import { type Direction, roomFrom, wrapsAround } from '../geometry/grid.js';
import { perRuleset, type Ruleset } from '../rules/ruleset.js';
import { bandLengthOf, overhangOf } from './bands.js';
import {
  BAD_BYTE,
  GAP_BELOW_MARK,
  NO_COMMON_CELL,
  O_WINDOW,
  SEVERAL_WINDOWS,
  WINDOWS_UNKNOWN,
  X_WINDOW,
} from './codes.js';
import { CommonCells } from './common-cells.js';

const WORD = 4;
const X_BITS = 0x55555555;
const BOTH = X_WINDOW | O_WINDOW;
/** Above this many loads for a window, a pass that joins runs two at a time is cheaper. */
const MOST_TERMS = 8;

const layoutOf = /* @__PURE__ */ perRuleset((ruleset) => ({
  length: bandLengthOf(ruleset.size, WORD),
  overhang: overhangOf(ruleset, ruleset.shape),
  isBlind: wrapsAround(ruleset),
}));
const common = /* @__PURE__ */ new CommonCells();

/** The bands, then a work space as large. */
let words = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(0));
let bandLength = 0;
let workspace = 0;
let findings = 0;
/** The counts of the last scan. */
export let xMarks = 0;
export let oMarks = 0;

/** A cell in every window of the last scan, if it found such. */
export function commonCell(): number {
  return common.first;
}

/** Scans the board that starts at `offset`. Returns the findings as the bits of codes.ts. */
export function scanBands(ruleset: Ruleset, cells: DataView, offset: number): number {
  const { length, overhang, isBlind } = layoutOf(ruleset);
  bandLength = length;
  workspace = length + overhang + 2 * WORD;
  if (words.byteLength < 2 * workspace) words = new DataView(new ArrayBuffer(2 * workspace));
  if (!fold(cells, offset, ruleset.size)) return BAD_BYTE;
  const view = words;
  for (let at = 0; at < overhang; at += WORD)
    view.setInt32(length + at, (view.getInt32(at, true) >>> 2) & 0x3f3f3f3f, true);
  if (ruleset.gravity && hasGap(ruleset)) return GAP_BELOW_MARK;
  if (isBlind) return WINDOWS_UNKNOWN;
  findings = 0;
  common.lines = 0;
  for (let i = 0; i < ruleset.directions.length && playersOfInterest() !== 0; i++)
    scanDirection(ruleset, ruleset.directions[i]);
  return findings;
}

/** The four cells from `at`, of which those from `end` on belong to the next board. */
function wordBefore(cells: DataView, at: number, end: number): number {
  if (at + WORD <= end) return cells.getInt32(at, true);
  let word = 0;
  for (let i = end - 1; i >= at; i--) word = (word << 8) | cells.getUint8(i);
  return word;
}

/** Folds and counts four cells of each band at a time. False if there is a bad byte. */
function fold(cells: DataView, offset: number, size: number): boolean {
  const view = words;
  const length = bandLength;
  const end = offset + size;
  let large = 0;
  let threes = 0;
  let x = 0;
  let o = 0;
  for (let i = 0, at = offset; i < length; i += WORD, at += WORD) {
    const a = wordBefore(cells, at, end);
    const b = wordBefore(cells, at + length, end);
    const c = wordBefore(cells, at + 2 * length, end);
    const d = wordBefore(cells, at + 3 * length, end);
    const folded = a | (b << 2) | (c << 4) | (d << 6);
    large |= a | b | c | d;
    threes |= folded & (folded >>> 1);
    x += countEvenBits(folded);
    o += countEvenBits(folded >>> 1);
    view.setInt32(i, folded, true);
  }
  xMarks = x;
  oMarks = o;
  return ((large & 0xfcfcfcfc) | (threes & X_BITS)) === 0;
}

function countEvenBits(word: number): number {
  const pairs = (word & 0x11111111) + ((word >>> 2) & 0x11111111);
  return Math.imul((pairs + (pairs >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function cellOfBit(at: number, bit: number): number {
  return at + (bit >> 3) + ((bit >> 1) & 3) * bandLength;
}

function hasGap({ rows, columns }: Ruleset): boolean {
  const layer = rows * columns;
  for (let at = 0; at < bandLength; at += WORD) {
    const above = words.getInt32(at, true);
    const below = words.getInt32(at + columns, true);
    for (
      let bits = (above | (above >>> 1)) & ~(below | (below >>> 1)) & X_BITS;
      bits !== 0;
      bits &= bits - 1
    ) {
      if (cellOfBit(at, lowestBit(bits)) % layer < layer - columns) return true;
    }
  }
  return false;
}

/** The players of whom one more window could still change the verdict. */
function playersOfInterest(): number {
  return findings & NO_COMMON_CELL || (findings & BOTH) === BOTH ? ~findings & BOTH : BOTH;
}

function scanDirection(ruleset: Ruleset, direction: Direction): void {
  const { k } = ruleset;
  const { stride } = direction;
  const view = words;
  const length = bandLength;
  // A bit of `runs` is set where `span` equal marks start.
  let runs = 0;
  let span = 1;
  for (; k > MOST_TERMS * span; span *= 2, runs = workspace) {
    if (!joinRuns(runs, span * stride, length + (k - 2 * span) * stride)) return;
  }
  const gap = span * stride;
  const last = (k - span) * stride;
  const second = Math.min(gap, last);
  const third = Math.min(2 * gap, last);
  const fourth = Math.min(3 * gap, last);
  for (let at = runs; at < runs + length; at += WORD) {
    // Five terms settle the usual games with no branch that is hard to guess.
    let starts =
      view.getInt32(at, true) &
      view.getInt32(at + second, true) &
      view.getInt32(at + third, true) &
      view.getInt32(at + fourth, true) &
      view.getInt32(at + last, true);
    if (starts === 0) continue;
    for (let term = 4 * gap; term < last; term += gap) starts &= view.getInt32(at + term, true);
    if (starts !== 0) report(ruleset, direction, at - runs, starts);
  }
}

function joinRuns(runs: number, gap: number, length: number): boolean {
  const view = words;
  let any = 0;
  for (let at = 0; at < length; at += WORD) {
    const joined = view.getInt32(runs + at, true) & view.getInt32(runs + at + gap, true);
    view.setInt32(workspace + at, joined, true);
    any |= joined;
  }
  return any !== 0;
}

function report(ruleset: Ruleset, direction: Direction, at: number, starts: number): void {
  for (let bits = starts & Math.imul(playersOfInterest(), X_BITS); bits !== 0; bits &= bits - 1) {
    const bit = lowestBit(bits);
    const start = cellOfBit(at, bit);
    // Equal marks a stride apart are no window if they wrap around an edge.
    if (roomFrom(ruleset.shape, start, direction, 1) < ruleset.k - 1) continue;
    common.add(start, direction.stride, ruleset.k);
    findings |=
      (1 + (bit & 1)) | (common.lines > 1 ? SEVERAL_WINDOWS : 0) | (common.count === 0 ? NO_COMMON_CELL : 0);
  }
}
