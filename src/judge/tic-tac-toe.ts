// Tic-tac-toe alone, with no path to the kernels or the searches, so that its bundle stays small.
import type { BoardInput } from '../board/board.js';
import { readBoard } from '../board/read.js';
import { NOT_PLAIN, spellingOfCode } from '../board/spelling.js';

// A board is a number: nine bits for X's cells, then nine for O's.
const OF_O = 9;
const CELLS = 0o777;
const LINES = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
/** Above any board, however far it is shifted here. */
const NOT_A_BOARD = 1 << 18;

function bitsOf(cell: number): number {
  return (cell & 1) | ((cell >> 1) << OF_O);
}

const BITS_OF_CHARACTERS = /* @__PURE__ */ Int32Array.from({ length: 128 }, (_, code) =>
  spellingOfCode(code) & NOT_PLAIN ? NOT_A_BOARD : bitsOf(spellingOfCode(code) & 3),
);
/** For one player's cells: twice their number, plus 1 if they hold a line. */
function summaries(): Uint8Array {
  const table = new Uint8Array(CELLS + 1);
  for (let cells = 1; cells <= CELLS; cells++) table[cells] = table[cells >> 1] + 2 * (cells & 1);
  for (const line of LINES)
    for (let cells = line; cells <= CELLS; cells = (cells + 1) | line) table[cells] |= 1;
  return table;
}

const SUMMARIES = /* @__PURE__ */ summaries();

/** With no loop: at this size a loop costs as much as the work in it. */
function bitsOfRow(row: unknown): number {
  if (typeof row !== 'string' || row.length !== 3) return NOT_A_BOARD;
  const a = row.charCodeAt(0);
  const b = row.charCodeAt(1);
  const c = row.charCodeAt(2);
  return (a | b | c) < 128
    ? BITS_OF_CHARACTERS[a] | (BITS_OF_CHARACTERS[b] << 1) | (BITS_OF_CHARACTERS[c] << 2)
    : NOT_A_BOARD;
}

function bitsOfAnySpelling(board: BoardInput): number {
  return readBoard(board, [3, 3]).cells.reduce((bits, cell, index) => bits | (bitsOf(cell) << index), 0);
}

/**
 * Whether a 3x3 board can occur in tic-tac-toe with X first, as in LeetCode 794. Short rows are padded with spaces.
 * @example
 * validTicTacToe(['XOX', 'O O', 'XOX']); // → true
 */
export function validTicTacToe(rows: BoardInput): boolean {
  let bits =
    Array.isArray(rows) && rows.length === 3
      ? bitsOfRow(rows[0]) | (bitsOfRow(rows[1]) << 3) | (bitsOfRow(rows[2]) << 6)
      : NOT_A_BOARD;
  if (bits >= NOT_A_BOARD) bits = bitsOfAnySpelling(rows);
  const x = SUMMARIES[bits & CELLS];
  const o = SUMMARIES[bits >> OF_O];
  const lead = (x >> 1) - (o >> 1);
  // On 3x3 it is enough that the counts fit and that only the last mover has a line. No branch: none could be guessed.
  return ((lead >>> 1) | (x & ~lead & 1) | (o & lead & 1)) === 0;
}
