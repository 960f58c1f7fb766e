// The short cut for 3x3: from the input straight to a number in base 3, first cell highest. At this size a buffer
// costs as much as the reading.
import { firstOf, hasLength } from './input.js';
import {
  areReadable,
  NOT_PLAIN,
  SPELLING_BITS,
  spellingOfCode,
  threeLetters,
  threeNumbers,
  VALUES_SHIFT,
} from './spelling.js';

export const STATES = 3 ** 9;
/** Any number from here up is no state. Nine of them in base 3 stay a small integer. */
const NO_STATE = 1 << 15;

/** By the values of three cells, as `threeOf` packs them. */
const ROW_STATES = /* @__PURE__ */ Uint8Array.from(
  { length: 64 },
  (_, values) => (values & 3) * 9 + ((values >> 2) & 3) * 3 + (values >> 4),
);
/** Plain letters need no look at the rest of the board. */
const DIGITS = /* @__PURE__ */ Uint16Array.from({ length: 128 }, (_, code) =>
  spellingOfCode(code) & NOT_PLAIN ? NO_STATE : spellingOfCode(code) & 3,
);

// Rows are gathered into one number: the OR of their spellings, with their state above it.

function withRow(gathered: number, three: number): number {
  return (
    (((gathered >> VALUES_SHIFT) * 27 + ROW_STATES[three >> VALUES_SHIFT]) << VALUES_SHIFT) |
    ((gathered | three) & SPELLING_BITS)
  );
}

function stateIn(gathered: number): number {
  return areReadable(gathered) ? gathered >> VALUES_SHIFT : NO_STATE;
}

function rowState(text: string, at: number): number {
  const a = text.charCodeAt(at);
  const b = text.charCodeAt(at + 1);
  const c = text.charCodeAt(at + 2);
  return (a | b | c) < 128 ? DIGITS[a] * 9 + DIGITS[b] * 3 + DIGITS[c] : NO_STATE;
}

// A loop for each kind of list, so that none goes polymorphic; and loops, so that each is small enough to inline whole.

function ofFlatNumbers(list: readonly unknown[]): number {
  let gathered = 0;
  for (let at = 0; at < 9; at += 3) gathered = withRow(gathered, threeNumbers(list, at));
  return stateIn(gathered);
}

function ofFlatLetters(list: readonly unknown[]): number {
  let gathered = 0;
  for (let at = 0; at < 9; at += 3) gathered = withRow(gathered, threeLetters(list, at));
  return stateIn(gathered);
}

function ofNumberRows(rows: readonly unknown[]): number {
  let gathered = 0;
  for (let r = 0; r < 3; r++) {
    const row = rows[r];
    if (!Array.isArray(row) || row.length !== 3) return NO_STATE;
    gathered = withRow(gathered, threeNumbers(row, 0));
  }
  return stateIn(gathered);
}

function ofLetterRows(rows: readonly unknown[]): number {
  let gathered = 0;
  for (let r = 0; r < 3; r++) {
    const row = rows[r];
    if (!Array.isArray(row) || row.length !== 3) return NO_STATE;
    gathered = withRow(gathered, threeLetters(row, 0));
  }
  return stateIn(gathered);
}

function ofRowStrings(rows: readonly unknown[]): number {
  let state = 0;
  for (let r = 0; r < 3; r++) {
    const row = rows[r];
    if (typeof row !== 'string' || row.length !== 3) return NO_STATE;
    state = state * 27 + rowState(row, 0);
  }
  return state;
}

function ofText(text: string): number {
  const pitch = text.length === 9 ? 3 : 4;
  if (pitch === 4) {
    const gap = text.length === 11 ? text.charCodeAt(3) : 0;
    if ((gap !== 0x2f && gap !== 10) || text.charCodeAt(7) !== gap) return NO_STATE;
  }
  let state = 0;
  for (let at = 0; at < 9; at += pitch) state = state * 27 + rowState(text, at);
  return state;
}

function ofBytes(bytes: Uint8Array): number {
  if (!hasLength(bytes, 9)) return NO_STATE;
  let state = 0;
  for (let at = 0; at < 9; at += 3) {
    const a = bytes[at];
    const b = bytes[at + 1];
    const c = bytes[at + 2];
    if (((a + 1) | (b + 1) | (c + 1)) > 3) return NO_STATE;
    state = state * 27 + a * 9 + b * 3 + c;
  }
  return state;
}

/** The state of a 3x3 board, or a number from STATES up if it is in no spelling that has a short cut. */
export function stateOf(input: unknown): number {
  if (typeof input === 'string') return ofText(input);
  if (!Array.isArray(input))
    return ArrayBuffer.isView(input) && input instanceof Uint8Array ? ofBytes(input) : NO_STATE;
  if (input.length === 9)
    return typeof firstOf(input) === 'number' ? ofFlatNumbers(input) : ofFlatLetters(input);
  if (input.length !== 3) return NO_STATE;
  const top: unknown = input[0];
  if (!Array.isArray(top)) return ofRowStrings(input);
  return typeof firstOf(top) === 'number' ? ofNumberRows(input) : ofLetterRows(input);
}
