// The thin wrapper: copies one board into the scanner's memory, and its findings out.
import binary from '#wasm/scanner';
import { bytesOf, pitchOf, readQuickly } from '../board/read-quickly.js';
import { BAD_CELL } from '../rules/codes.js';
import type { Ruleset } from '../rules/ruleset.js';
import { FINDINGS, NEEDS_PARSER } from './codes.js';
import { instantiate, reserve } from './instantiate.js';
import { codeFor, type Kernel } from './kernel.js';
import { COUNTS, INPUT, TEXT, TEXT_BYTES } from './layout.js';
import { loadRules, type Plan, planOf, type RuledModule } from './plan.js';

/** The exports of assembly/index.ts. */
interface Scanner extends RuledModule {
  setBands(address: number, length: number, overhang: number, workspace: number): void;
  readLetters(start: number, length: number, offset: number): void;
  foldPiece(offset: number, length: number): number;
  scan(): number;
  scanWhole(): number;
  scanText(pitch: number): number;
  settleDrops(offset: number, code: number): number;
}

/** Bytes copied at a time: few enough to be in cache when the scanner reads them. */
const CHUNK = 32768;
/** Rows are joined up to this length, since each call of the encoder has a fixed cost. */
const TEXT_PIECE = 512;
/** Up to here, a loop over the characters is as fast as the encoder. */
const MOST_CELLS_TO_LOOP = 25;

/** Throws where the scanner cannot start. */
export function startWasmKernel(): Kernel {
  const scanner = instantiate<Scanner>(binary);
  const encoder = new TextEncoder();
  let bytes = new Uint8Array(0);
  let counts = new Int32Array(0);
  let text = bytes;
  let input = bytes;
  let current: Ruleset | undefined;
  let plan: Plan;
  /** Counts the uses of the memory. A getter on a user's board may call back into the library, and write over it. */
  let uses = 0;

  function load(ruleset: Ruleset): void {
    const next = planOf(ruleset);
    if (bytes.length < next.memoryNeeded) {
      reserve(scanner.memory, next.memoryNeeded);
      bytes = new Uint8Array(scanner.memory.buffer);
      counts = new Int32Array(bytes.buffer, COUNTS, 2);
      // With room for the whole of a last character that is not ASCII.
      text = bytes.subarray(TEXT, TEXT + TEXT_BYTES + 4);
      input = bytes.subarray(INPUT);
    }
    loadRules(scanner, ruleset);
    scanner.setBands(next.bands, next.bandLength, next.overhang, next.workspace);
    plan = next;
    current = ruleset;
  }

  function use(ruleset: Ruleset): number {
    if (ruleset !== current) load(ruleset);
    uses = (uses + 1) & 0xfffffff;
    return uses;
  }

  function codeOf(ruleset: Ruleset, findings: number): number {
    const x = counts[0];
    const o = counts[1];
    const { codes, hasQuickDrops } = plan;
    // With one mark a turn, the counts matter only by X's lead and by whether they fill the board.
    const key = (((x - o + 1) << 1) | +(x + o === ruleset.size)) * FINDINGS + findings;
    let code = key >= 0 && key < codes.length ? codes[key] - 1 : codeFor(ruleset, x, o, findings);
    if (code < 0) {
      code = codeFor(ruleset, x, o, findings);
      codes[key] = code + 1;
    }
    return hasQuickDrops ? scanner.settleDrops(0, code) : code;
  }

  /** Folds a large board as it is copied, so that its cells cross the cache once. */
  function foldInPieces(cells: Uint8Array): boolean {
    const { bandLength } = plan;
    for (let done = 0; done < bandLength; done += CHUNK / 4) {
      const length = Math.min(CHUNK / 4, bandLength - done);
      for (let band = 0; band < 4; band++) {
        const from = band * bandLength + done;
        const piece = cells.subarray(from, from + length);
        input.set(piece, band * length);
        if (piece.length < length) input.fill(0, band * length + piece.length, (band + 1) * length);
      }
      if (!scanner.foldPiece(done, length)) return false;
    }
    return true;
  }

  function scan(ruleset: Ruleset, cells: Uint8Array): number {
    use(ruleset);
    if (ruleset.size > CHUNK) return foldInPieces(cells) ? codeOf(ruleset, scanner.scan()) : BAD_CELL;
    input.set(cells);
    return codeOf(ruleset, scanner.scanWhole());
  }

  /** A character that is not ASCII shifts those after it, but its own first byte already spoils the board. */
  function readLetters(letters: string, offset: number): void {
    for (let done = 0; done < letters.length; done += TEXT_BYTES) {
      const piece = letters.slice(done, done + TEXT_BYTES);
      encoder.encodeInto(piece, text);
      scanner.readLetters(0, piece.length, offset + done);
    }
  }

  /** Plain letters only: any other character gives BAD_CELL. */
  function scanString(ruleset: Ruleset, letters: string, mayBeFlat: boolean): number {
    const { size, columns } = ruleset;
    const pitch = letters.length === size && mayBeFlat ? columns : pitchOf(letters, ruleset);
    if (pitch === 0) return BAD_CELL;
    if (letters.length <= TEXT_BYTES) {
      encoder.encodeInto(letters, text);
      return codeOf(ruleset, scanner.scanText(pitch));
    }
    for (let start = 0, at = 0; at < size; start += pitch, at += columns)
      readLetters(letters.slice(start, start + columns), at);
    return codeOf(ruleset, scanner.scanWhole());
  }

  /** Likewise. */
  function scanRowStrings(ruleset: Ruleset, rows: readonly unknown[]): number {
    const { columns, size } = ruleset;
    let letters = '';
    for (let r = 0, end = columns; end <= size; r++, end += columns) {
      const row = rows[r];
      if (typeof row !== 'string' || row.length !== columns) return BAD_CELL;
      letters += row;
      if (size <= TEXT_PIECE || (letters.length < TEXT_PIECE && end < size)) continue;
      readLetters(letters, end - letters.length);
      letters = '';
    }
    if (size > TEXT_PIECE) return codeOf(ruleset, scanner.scanWhole());
    encoder.encodeInto(letters, text);
    return codeOf(ruleset, scanner.scanText(columns));
  }

  function scanInput(ruleset: Ruleset, board: unknown, mayBeFlat: boolean): number {
    if (typeof board !== 'string' && !Array.isArray(board)) {
      const cells = bytesOf(board, ruleset, mayBeFlat);
      return cells ? scan(ruleset, cells) : NEEDS_PARSER;
    }
    const mine = use(ruleset);
    if (ruleset.size > MOST_CELLS_TO_LOOP) {
      let code = BAD_CELL;
      if (typeof board === 'string') code = scanString(ruleset, board, mayBeFlat);
      else if (board.length * ruleset.columns === ruleset.size && typeof board[0] === 'string')
        code = scanRowStrings(ruleset, board);
      if (mine !== uses) return NEEDS_PARSER;
      if (code !== BAD_CELL) return code;
    }
    const isRead = readQuickly(board, ruleset, mayBeFlat, input);
    return isRead && mine === uses ? codeOf(ruleset, scanner.scanWhole()) : NEEDS_PARSER;
  }

  return { scan, scanInput };
}
