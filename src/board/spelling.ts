// What a letter or number in a cell means, and which of them may share a board.

// A spelling's low two bits are its cell value. Each has a bit of its own above them, so that the OR of
// a board's spellings says which it used.
const LETTER_X = 4 | 1;
const LETTER_O = 4 | 2;
export const LETTERS = 4;
export const SPACE = 8;
/** Dot, dash, underscore, and a cell with nothing in it. */
export const BLANK = 16;
export const LETTER_B = 32;
const ZERO = 64;
const ONE = 128;
const TWO = 256;
const MINUS_ONE = 512;
export const UNKNOWN = 1024;
export const SPELLING_BITS = 2047;

export const NUMBERS = ZERO | ONE | TWO | MINUS_ONE;
/** The ways to write an empty cell that no editor strips. */
export const VISIBLY_EMPTY = BLANK | LETTER_B | ZERO;
/** The spellings that need a look at the rest of the board. */
export const NOT_PLAIN = LETTER_B | NUMBERS | UNKNOWN;

function characterTable(): Uint16Array {
  const table = new Uint16Array(128).fill(UNKNOWN);
  const spellings: [string, number][] = [
    ['Xx', LETTER_X],
    ['Oo', LETTER_O],
    [' ', SPACE],
    ['._-', BLANK],
    ['Bb', LETTER_B],
    ['0', ZERO],
    ['1', ONE | 1],
    ['2', TWO | 2],
  ];
  for (const [characters, spelling] of spellings) {
    for (const character of characters) table[character.charCodeAt(0)] = spelling;
  }
  return table;
}

const CHARACTERS = /* @__PURE__ */ characterTable();

export function spellingOfCode(code: number): number {
  return code < 128 ? CHARACTERS[code] : UNKNOWN;
}

/** From -1 to 2. A table has no branch to mispredict. */
const SMALL_NUMBERS = /* @__PURE__ */ Uint16Array.of(MINUS_ONE | 2, ZERO, ONE | 1, TWO | 2);

export function spellingOf(value: unknown): number {
  if (typeof value === 'number') return ((value + 1) & 3) - 1 === value ? SMALL_NUMBERS[value + 1] : UNKNOWN;
  if (typeof value === 'bigint') return spellingOf(Number(value));
  if (typeof value !== 'string') return value === null || value === undefined ? BLANK : UNKNOWN;
  if (value.length === 1) return spellingOfCode(value.charCodeAt(0));
  return value === '' ? BLANK : value === '-1' ? SMALL_NUMBERS[0] : UNKNOWN;
}

/** Three cells in one number: the OR of their spellings, and from this bit up their values, two bits each, first lowest. */
export const VALUES_SHIFT = 11;

export function threeOf(a: number, b: number, c: number): number {
  return a | b | c | (((a & 3) | ((b & 3) << 2) | ((c & 3) << 4)) << VALUES_SHIFT);
}

/** By three numbers from -1 to 2, two bits for each. */
const THREES = /* @__PURE__ */ Int32Array.from({ length: 64 }, (_, key) =>
  threeOf(SMALL_NUMBERS[key >> 4], SMALL_NUMBERS[(key >> 2) & 3], SMALL_NUMBERS[key & 3]),
);

/** `threeOf` for the numbers at a place in a list. Anything but numbers is UNKNOWN. */
export function threeNumbers(list: readonly unknown[], at: number): number {
  const a = list[at];
  const b = list[at + 1];
  const c = list[at + 2];
  if (typeof a !== 'number' || typeof b !== 'number' || typeof c !== 'number') return UNKNOWN;
  const areWhole = (a | 0) === a && (b | 0) === b && (c | 0) === c;
  return areWhole && ((a + 1) | (b + 1) | (c + 1)) >>> 2 === 0
    ? THREES[(a << 4) + (b << 2) + c + 21]
    : UNKNOWN;
}

export function threeLetters(list: readonly unknown[], at: number): number {
  return threeOf(spellingOfLetter(list[at]), spellingOfLetter(list[at + 1]), spellingOfLetter(list[at + 2]));
}

/** `spellingOf`, fastest for X, O and null. A processor cannot guess which mark comes, so that takes no branch. */
export function spellingOfLetter(value: unknown): number {
  if (value === null) return BLANK;
  const mark = typeof value === 'string' ? +(value === 'X') | (+(value === 'O') << 1) : 0;
  return mark === 0 ? spellingOf(value) : LETTERS | mark;
}

/** Two kinds of spelling that cannot share a board, and why. */
export type Clash = readonly [one: number, other: number, reason: string];

const CLASHES: readonly Clash[] = [
  [LETTERS, ZERO, 'that zero may be an O or a blank'],
  [LETTERS | LETTER_B, NUMBERS, 'a board is written in letters or in numbers'],
  [LETTER_B, SPACE | BLANK, 'b may be a blank or black'],
  [TWO, MINUS_ONE, 'O is either 2 or -1'],
  [ZERO, SPACE | BLANK, 'that zero may be a player or a blank'],
];

/** By the OR of some spellings: 1 if they make a board, 2 if not, and 0 until first asked. */
const readable = /* @__PURE__ */ new Uint8Array(2 * UNKNOWN);

export function areReadable(spellings: number): boolean {
  const kinds = spellings & SPELLING_BITS;
  return (readable[kinds] || learn(kinds)) === 1;
}

function learn(spellings: number): number {
  readable[spellings] = spellings & UNKNOWN || clashAmong(spellings) ? 2 : 1;
  return readable[spellings];
}

export function clashAmong(spellings: number): Clash | undefined {
  if (!(spellings & NOT_PLAIN)) return undefined;
  for (let i = 0; i < CLASHES.length; i++) {
    if (spellings & CLASHES[i][0] && spellings & CLASHES[i][1]) return CLASHES[i];
  }
  return undefined;
}
