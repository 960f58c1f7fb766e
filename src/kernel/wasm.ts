// The thin wrapper: copies rules and boards into the scanner's memory, and verdicts out.
import binary from '#wasm/scanner';
import { perRuleset, type Ruleset } from '../rules/ruleset.js';
import { alternates } from '../rules/turns.js';
import { bandLengthOf, overhangOf } from './bands.js';
import { BAD_CELL, NEEDS_PARSER } from './codes.js';
import { type GroupTables, groupTables } from './group-tables.js';
import { instantiate, reserve } from './instantiate.js';
import { codeFor, type Kernel } from './kernel.js';
import {
  BLOCK,
  COUNTS,
  DIRECTION_BYTES,
  DIRECTIONS,
  GROUP,
  INPUT,
  INPUT_BYTES,
  MAX_VERDICTS,
  QUICK_CELLS,
  QUICK_STEPS,
  SIDES,
  SPANS,
  STARTS,
  TEXT,
  TEXT_BYTES,
  TURNS,
  VERDICTS,
} from './layout.js';

/** The exports of assembly/index.ts. */
interface Scanner {
  memory: WebAssembly.Memory;
  setGame(
    size: number,
    axes: number,
    rows: number,
    columns: number,
    k: number,
    directions: number,
    gravity: boolean,
    exact: boolean,
    starters: number,
    alternating: boolean,
  ): void;
  setBands(address: number, length: number, overhang: number, workspace: number): void;
  readLetters(length: number, offset: number): void;
  foldPiece(offset: number, length: number): number;
  scan(): number;
  scanWhole(): number;
  scanText(): number;
  screen(count: number): void;
  settleDrops(offset: number, code: number): number;
  settleAllDrops(count: number): void;
}

/** Bytes copied at a time: few enough to be in cache when the scanner reads them. */
const CHUNK = 32768;
/** A group costs the same however few boards it holds. */
const FEWEST_FOR_GROUP = 16;
/** Rows are joined up to this length, since each call of the encoder has a fixed cost. */
const TEXT_PIECE = 512;

/** Up to here the parser is as fast as joining rows, and it makes no garbage. */
const MOST_CELLS_TO_PARSE = 64;

const tablesOf = /* @__PURE__ */ perRuleset(groupTables);

/** Whether assembly/drops.ts applies. */
function hasQuickDrops(ruleset: Ruleset): boolean {
  const { gravity, size, rows, columns, budget } = ruleset;
  return (
    gravity &&
    size <= QUICK_CELLS &&
    rows > 1 &&
    size === rows * columns &&
    alternates(ruleset) &&
    budget > QUICK_STEPS
  );
}

/** Throws where the scanner cannot start. */
export function startWasmKernel(): Kernel {
  const scanner = instantiate<Scanner>(binary);
  const encoder = new TextEncoder();
  let bytes = new Uint8Array(0);
  let words = new Int32Array(0);
  let text = bytes;
  let current: Ruleset | undefined;
  let currentTables: GroupTables | undefined;
  let bandLength = 0;

  function useGame(ruleset: Ruleset): void {
    const { shape, size, directions } = ruleset;
    const length = bandLengthOf(ruleset, BLOCK);
    const overhang = overhangOf(ruleset);
    const bands = INPUT + Math.max(INPUT_BYTES, 4 * length) + BLOCK;
    const bandBytes = Math.ceil((length + overhang) / BLOCK + 1) * BLOCK;
    if (bytes.length < bands + 2 * bandBytes) {
      reserve(scanner.memory, bands + 2 * bandBytes);
      bytes = new Uint8Array(scanner.memory.buffer);
      words = new Int32Array(bytes.buffer);
      // With room for the whole of a last character that is not ASCII.
      text = bytes.subarray(TEXT, TEXT + TEXT_BYTES + 4);
    }
    words.set(shape, SIDES / 4);
    directions.forEach(({ stride, steps }, d) => {
      words[(DIRECTIONS + d * DIRECTION_BYTES) / 4] = stride;
      bytes.set(steps, DIRECTIONS + d * DIRECTION_BYTES + 8);
    });
    const starters = ruleset.starters.reduce((all: number, starter) => all | starter, 0);
    scanner.setGame(
      size,
      shape.length,
      ruleset.rows,
      ruleset.columns,
      ruleset.k,
      directions.length,
      ruleset.gravity,
      ruleset.exact,
      starters,
      alternates(ruleset),
    );
    scanner.setBands(bands, length, overhang, bands + bandBytes);
    bandLength = length;
    current = ruleset;
    currentTables = undefined;
  }

  function useTables(tables: GroupTables): void {
    const halves = new Uint16Array(bytes.buffer);
    halves.set(tables.starts, STARTS / 2);
    halves.set(tables.spans, SPANS / 2);
    halves.set(tables.turns, TURNS / 2);
    tables.windowCounts.forEach((count, d) => {
      words[(DIRECTIONS + d * DIRECTION_BYTES) / 4 + 1] = count;
    });
    currentTables = tables;
  }

  function codeOf(ruleset: Ruleset, findings: number): number {
    return codeFor(ruleset, words[COUNTS / 4], words[COUNTS / 4 + 1], findings);
  }

  /** Folds a large board as it is copied, so that its cells cross the cache once. */
  function foldInPieces(cells: Uint8Array, start: number, end: number): boolean {
    for (let done = 0; done < bandLength; done += CHUNK / 4) {
      const length = Math.min(CHUNK / 4, bandLength - done);
      for (let band = 0; band < 4; band++) {
        const from = start + band * bandLength + done;
        const piece = cells.subarray(from, Math.min(end, from + length));
        bytes.set(piece, INPUT + band * length);
        if (piece.length < length)
          bytes.fill(0, INPUT + band * length + piece.length, INPUT + (band + 1) * length);
      }
      if (!scanner.foldPiece(done, length)) return false;
    }
    return true;
  }

  function scan(ruleset: Ruleset, cells: Uint8Array, offset = 0): number {
    if (ruleset !== current) useGame(ruleset);
    const { size } = ruleset;
    if (size > CHUNK)
      return foldInPieces(cells, offset, offset + size) ? codeOf(ruleset, scanner.scan()) : BAD_CELL;
    bytes.set(cells.length === size ? cells : cells.subarray(offset, offset + size), INPUT);
    const code = codeOf(ruleset, scanner.scanWhole());
    return hasQuickDrops(ruleset) ? scanner.settleDrops(0, code) : code;
  }

  /** A character that is not ASCII shifts those after it, but its own first byte already spoils the board. */
  function readLetters(letters: string, offset: number): void {
    for (let done = 0; done < letters.length; done += TEXT_BYTES) {
      const piece = letters.slice(done, done + TEXT_BYTES);
      encoder.encodeInto(piece, text);
      scanner.readLetters(piece.length, offset + done);
    }
  }

  function scanRows(ruleset: Ruleset, rows: readonly unknown[]): number {
    const { columns, size } = ruleset;
    if (size <= MOST_CELLS_TO_PARSE) return NEEDS_PARSER;
    if (ruleset !== current) useGame(ruleset);
    let letters = '';
    for (let r = 0, end = columns; end <= size; r++, end += columns) {
      const row = rows[r];
      if (typeof row !== 'string' || row.length !== columns) return NEEDS_PARSER;
      letters += row;
      if (size <= TEXT_PIECE || (letters.length < TEXT_PIECE && end < size)) continue;
      readLetters(letters, end - letters.length);
      letters = '';
    }
    if (size > TEXT_PIECE) return codeOf(ruleset, scanner.scanWhole());
    encoder.encodeInto(letters, text);
    return codeOf(ruleset, scanner.scanText());
  }

  function scanBatch(ruleset: Ruleset, cells: Uint8Array, count: number, out: Uint8Array): void {
    const { size } = ruleset;
    const tables = count < FEWEST_FOR_GROUP ? null : tablesOf(ruleset);
    if (!tables) {
      for (let n = 0; n < count; n++) out[n] = scan(ruleset, cells, n * size);
      return;
    }
    if (ruleset !== current) useGame(ruleset);
    if (tables !== currentTables) useTables(tables);
    const perChunk = Math.min(MAX_VERDICTS, Math.ceil(CHUNK / (GROUP * size)) * GROUP);
    for (let done = 0; done < count; done += perChunk) {
      const boards = Math.min(perChunk, count - done);
      bytes.set(cells.subarray(done * size, (done + boards) * size), INPUT);
      scanner.screen(boards);
      if (hasQuickDrops(ruleset)) scanner.settleAllDrops(boards);
      out.set(bytes.subarray(VERDICTS, VERDICTS + boards), done);
    }
  }

  return { scan, scanRows, scanBatch };
}
