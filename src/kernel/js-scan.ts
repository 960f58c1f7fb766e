// The fallback's scanner: the method of assembly/single/, on 32-bit words.
import { type Direction, roomFrom } from '../board/directions.js';
import { type Game, perGame } from '../rules/game.js';
import { bandLengthOf, overhangOf } from './bands.js';
import { BAD_CELL, FLOATING_MARK, NO_COMMON_CELL, O_WINDOW, SEVERAL_WINDOWS, X_WINDOW } from './codes.js';
import { CommonCells } from './common-cells.js';
import { codeFor } from './kernel.js';

const WORD = 4;
const X_BITS = 0x55555555;
const BOTH = X_WINDOW | O_WINDOW;
/** Above this many loads for a window, a pass that joins runs two at a time is cheaper. */
const MOST_TERMS = 8;

const layoutOf = /* @__PURE__ */ perGame((game) => ({
  length: bandLengthOf(game, WORD),
  overhang: overhangOf(game),
}));
const common = /* @__PURE__ */ new CommonCells();

/** The bands, then a work space as large. */
let bytes = /* @__PURE__ */ new Uint8Array(0);
let words = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(0));
let bandLength = 0;
let workspace = 0;
let findings = 0;

export function scanBoard(game: Game, cells: Uint8Array, offset: number): number {
  const { length, overhang } = layoutOf(game);
  bandLength = length;
  workspace = length + overhang + 2 * WORD;
  if (bytes.length < 2 * workspace) {
    bytes = new Uint8Array(2 * workspace);
    words = new DataView(bytes.buffer);
  }
  if (!fold(cells, offset, game.size)) return BAD_CELL;
  const view = words;
  for (let at = 0; at < overhang; at += WORD)
    view.setInt32(length + at, (view.getInt32(at, true) >>> 2) & 0x3f3f3f3f, true);
  if (game.gravity && hasGap(game)) return FLOATING_MARK;
  let x = 0;
  let o = 0;
  for (let at = 0; at < length; at += WORD) {
    const word = view.getInt32(at, true);
    x += countEvenBits(word);
    o += countEvenBits(word >>> 1);
  }
  findings = 0;
  common.lines = 0;
  for (let i = 0; i < game.directions.length && playersOfInterest(game) !== 0; i++)
    scanDirection(game, game.directions[i]);
  return codeFor(game, x, o, findings);
}

/** False if there is a bad byte. */
function fold(cells: Uint8Array, offset: number, size: number): boolean {
  const [bands, length] = [bytes, bandLength];
  const end = offset + size;
  const whole = Math.max(0, size - 3 * length);
  // Adding 1 carries a 3 into the bits that any larger byte has anyway.
  let seen = 0;
  for (let i = 0, at = offset; i < whole; i++, at++) {
    const a = cells[at];
    const b = cells[at + length];
    const c = cells[at + 2 * length];
    const d = cells[at + 3 * length];
    seen |= (a + 1) | (b + 1) | (c + 1) | (d + 1);
    bands[i] = a | (b << 2) | (c << 4) | (d << 6);
  }
  for (let i = whole; i < length; i++) {
    let folded = 0;
    for (let at = offset + i, shift = 0; at < end; at += length, shift += 2) {
      seen |= cells[at] + 1;
      folded |= cells[at] << shift;
    }
    bands[i] = folded;
  }
  return seen < 4;
}

function countEvenBits(word: number): number {
  const pairs = (word & 0x11111111) + ((word >>> 2) & 0x11111111);
  return Math.imul((pairs + (pairs >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function cellOfBit(at: number, bit: number): number {
  return at + (bit >> 3) + ((bit >> 1) & 3) * bandLength;
}

function hasGap({ rows, columns }: Game): boolean {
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
function playersOfInterest({ exact }: Game): number {
  if (exact) return findings & SEVERAL_WINDOWS ? 0 : BOTH;
  return findings & NO_COMMON_CELL || (findings & BOTH) === BOTH ? ~findings & BOTH : BOTH;
}

function scanDirection(game: Game, direction: Direction): void {
  const { k } = game;
  const { stride } = direction;
  const [view, length] = [words, bandLength];
  // A bit of `runs` is set where `span` equal marks start.
  let runs = 0;
  let span = 1;
  for (; k > MOST_TERMS * span; span *= 2, runs = workspace) {
    if (!joinRuns(runs, span * stride, length + (k - 2 * span) * stride)) return;
  }
  const gap = span * stride;
  const last = (k - span) * stride;
  const second = Math.min(gap, last);
  for (let at = runs; at < runs + length; at += WORD) {
    let starts = view.getInt32(at, true) & view.getInt32(at + second, true) & view.getInt32(at + last, true);
    if (starts === 0) continue;
    for (let term = 2 * gap; term < last; term += gap) starts &= view.getInt32(at + term, true);
    if (starts !== 0) report(game, direction, at - runs, starts);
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

function report(game: Game, direction: Direction, at: number, starts: number): void {
  for (let bits = starts & Math.imul(playersOfInterest(game), X_BITS); bits !== 0; bits &= bits - 1) {
    const bit = lowestBit(bits);
    const start = cellOfBit(at, bit);
    // Equal marks a stride apart are no window if they wrap around an edge.
    if (roomFrom(game.shape, start, direction, 1) < game.k - 1) continue;
    common.add(start, direction.stride, game.k);
    findings |=
      (1 + (bit & 1)) | (common.lines > 1 ? SEVERAL_WINDOWS : 0) | (common.count === 0 ? NO_COMMON_CELL : 0);
  }
}
