// The pure-TypeScript kernel. Tiny boards go through a table of all their states, filled as they are met.
import { NOT_PLAIN, spellingOfCode } from '../board/spelling.js';
import { type Game, perGame } from '../rules/game.js';
import { BAD_CELL } from './codes.js';
import { scanBoard } from './js-scan.js';
import { type Kernel, TINY_CELLS } from './kernel.js';

/** By the cells as a number in base 3, first cell highest: the code plus 1, or 0 if not yet known. */
const tableOf = /* @__PURE__ */ perGame((game) => new Uint8Array(3 ** game.size));
const tinyBoard = /* @__PURE__ */ new Uint8Array(TINY_CELLS);

function lookUp(game: Game, table: Uint8Array, state: number): number {
  return (table[state] || fill(game, table, state)) - 1;
}

function fill(game: Game, table: Uint8Array, state: number): number {
  for (let i = game.size - 1, rest = state; i >= 0; i--, rest = (rest / 3) | 0) tinyBoard[i] = rest % 3;
  table[state] = scanBoard(game, tinyBoard, 0) + 1;
  return table[state];
}

function scan(game: Game, cells: Uint8Array, offset: number): number {
  if (game.size > TINY_CELLS) return scanBoard(game, cells, offset);
  let state = 0;
  for (let at = offset, end = offset + game.size; at < end; at++) {
    if (cells[at] > 2) return BAD_CELL;
    state = state * 3 + cells[at];
  }
  return lookUp(game, tableOf(game), state);
}

function scanRows(game: Game, rows: readonly unknown[]): number {
  if (game.size > TINY_CELLS) return BAD_CELL;
  const { columns } = game;
  let state = 0;
  let spellings = 0;
  for (let r = 0; r < game.rows; r++) {
    const row = rows[r];
    if (typeof row !== 'string' || row.length !== columns) return BAD_CELL;
    for (let c = 0; c < columns; c++) {
      const spelling = spellingOfCode(row.charCodeAt(c));
      spellings |= spelling;
      state = (state * 3 + (spelling & 3)) | 0;
    }
  }
  return spellings & NOT_PLAIN ? BAD_CELL : lookUp(game, tableOf(game), state);
}

/** Four cell bytes as a number in base 3: the product gathers them in its top byte. */
function ternary(word: number): number {
  return Math.imul(word, 0x1b090301) >>> 24;
}

function scanNineCells(game: Game, cells: Uint8Array, count: number, out: Uint8Array): void {
  const table = tableOf(game);
  const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
  for (let n = 0, at = 0; n < count; n++, at += 9) {
    const high = view.getInt32(at, true);
    const low = view.getInt32(at + 4, true);
    const last = view.getUint8(at + 8);
    const tooLarge =
      (high | (high + 0x01010101) | low | (low + 0x01010101) | (last + 1)) & 0xfcfcfcfc || last === 255;
    out[n] = tooLarge ? BAD_CELL : lookUp(game, table, ternary(high) * 243 + ternary(low) * 3 + last);
  }
}

function scanBatch(game: Game, cells: Uint8Array, count: number, out: Uint8Array): void {
  if (game.size === 9) scanNineCells(game, cells, count, out);
  else for (let n = 0; n < count; n++) out[n] = scan(game, cells, n * game.size);
}

export const jsKernel: Kernel = { scan, scanRows, scanBatch };
