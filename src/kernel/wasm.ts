// The thin wrapper: copies boards into the scanner's memory, and verdicts out.
import { bytesOf, pitchOf, readQuickly } from '../board/read-quickly.js';
import { BAD_CELL } from '../rules/codes.js';
import { perRuleset, type Ruleset } from '../rules/ruleset.js';
import { NEEDS_PARSER } from './codes.js';
import { type GroupTables, groupTables } from './group-tables.js';
import { reserve } from './instantiate.js';
import { codeFor, type Kernel } from './kernel.js';
import { COUNTS, GROUP, INPUT, MAX_VERDICTS, SMALL_CELLS, TEXT, TEXT_BYTES, VERDICTS } from './layout.js';
import { loadRules, loadTables, type Plan, planOf, startScanner } from './scanner.js';

/** Bytes copied at a time: few enough to be in cache when the scanner reads them. */
const CHUNK = 32768;
/** A group costs the same however few boards it holds. */
const FEWEST_FOR_GROUP = 16;
/** Rows are joined up to this length, since each call of the encoder has a fixed cost. */
const TEXT_PIECE = 512;

const tablesOf = /* @__PURE__ */ perRuleset(groupTables);

/** Throws where the scanner cannot start. */
export function startWasmKernel(): Kernel {
  const scanner = startScanner();
  const encoder = new TextEncoder();
  let bytes = new Uint8Array(0);
  let counts = new Int32Array(0);
  let text = bytes;
  let input = bytes;
  let current: Ruleset | undefined;
  let plan: Plan;
  let currentTables: GroupTables | undefined;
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
    loadRules(scanner, bytes, ruleset, next);
    plan = next;
    current = ruleset;
    currentTables = undefined;
  }

  function use(ruleset: Ruleset): number {
    if (ruleset !== current) load(ruleset);
    uses = (uses + 1) & 0xfffffff;
    return uses;
  }

  function codeOf(ruleset: Ruleset, findings: number): number {
    const code = codeFor(ruleset, counts[0], counts[1], findings);
    return plan.hasQuickDrops ? scanner.settleDrops(0, code) : code;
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
    // On a small board, a loop over the characters is as fast as the encoder.
    if (ruleset.size > SMALL_CELLS) {
      let code = BAD_CELL;
      if (typeof board === 'string') code = scanString(ruleset, board, mayBeFlat);
      else if (board.length * ruleset.columns === ruleset.size) code = scanRowStrings(ruleset, board);
      if (mine !== uses) return NEEDS_PARSER;
      if (code !== BAD_CELL) return code;
    }
    const isRead = readQuickly(board, ruleset, mayBeFlat, input);
    return isRead && mine === uses ? codeOf(ruleset, scanner.scanWhole()) : NEEDS_PARSER;
  }

  /** False if the boards are better scanned one at a time, or if signed bytes spell O in two ways. */
  function scanGroups(
    ruleset: Ruleset,
    cells: Uint8Array | Int8Array,
    count: number,
    out: Uint8Array,
  ): boolean {
    const { size } = ruleset;
    const tables = count < FEWEST_FOR_GROUP ? null : tablesOf(ruleset);
    if (!tables) return false;
    use(ruleset);
    if (tables !== currentTables) loadTables(bytes, tables);
    currentTables = tables;
    const perChunk = Math.min(MAX_VERDICTS, Math.ceil(CHUNK / (GROUP * size)) * GROUP);
    for (let done = 0; done < count; done += perChunk) {
      const boards = Math.min(perChunk, count - done);
      input.set(new Uint8Array(cells.buffer, cells.byteOffset + done * size, boards * size));
      if (cells instanceof Int8Array && !scanner.readValuesAt(INPUT, boards * size, true)) return false;
      scanner.screen(boards);
      if (plan.hasQuickDrops) scanner.settleAllDrops(boards);
      out.set(bytes.subarray(VERDICTS, VERDICTS + boards), done);
    }
    return true;
  }

  function scanBatch(ruleset: Ruleset, cells: Uint8Array, count: number, out: Uint8Array): void {
    const { size } = ruleset;
    if (scanGroups(ruleset, cells, count, out)) return;
    for (let n = 0; n < count; n++) out[n] = scan(ruleset, cells.subarray(n * size, (n + 1) * size));
  }

  return { scan, scanInput, scanBatch, scanSigned: scanGroups };
}
