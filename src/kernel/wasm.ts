// The thin wrapper: copies one board into the scanner's memory, and its findings out.
import binary from '#wasm/scanner';
import type { Mark } from '../board/board.js';
import { bytesOf, pitchOf, readQuickly } from '../board/read-quickly.js';
import type { Ruleset } from '../rules/ruleset.js';
import { moverAt } from '../rules/turns.js';
import { patternOf } from '../rules/variants/renju-line.js';
import { BAD_BYTE, GAVE_UP } from './codes.js';
import { instantiate, reserve } from './instantiate.js';
import type { Kernel, Scan } from './kernel.js';
import { COUNTS, FOULS, INPUT, SMALL_CELLS, TEXT, TEXT_BYTES } from './layout.js';
import { type Screen, screenOf } from './screen.js';
import { loadRules, type RuledModule, type Setup, setupOf } from './setup.js';

/** The exports of assembly/index.ts. */
interface Scanner extends RuledModule {
  setBands(address: number, length: number, overhang: number, workspace: number, unrolled: number): void;
  readLetters(start: number, length: number, offset: number): void;
  foldPiece(from: number, offset: number, length: number): number;
  scan(): number;
  scanWhole(): number;
  scanText(pitch: number): number;
  commonCell(place: number): number;
  findGravityOrder(lastMover: Mark, last: number): number;
  prepareMailbox(): void;
  findRenjuOrder(black: Mark, last: number): number;
  listFouls(black: Mark): number;
}

/** Not in ES2022. Where it is missing, the loop for small boards reads all text. */
declare const TextEncoder: (new () => { encodeInto(text: string, bytes: Uint8Array): unknown }) | undefined;

/** Bytes copied at a time: few enough to be in cache when the scanner reads them. */
const CHUNK = 32768;
/** Rows are joined up to this length, since each call of the encoder has a fixed cost. */
const TEXT_PIECE = 512;
/** Up to here, a loop over the characters is as fast as the encoder. */
const MOST_CELLS_TO_LOOP = 25;

/** Throws where the scanner cannot start. */
export function startWasmKernel(): Kernel {
  const scanner = instantiate<Scanner>(binary, { fouls: { patternOf } });
  const encoder = typeof TextEncoder === 'function' ? new TextEncoder() : undefined;
  let words = new Int32Array(0);
  let text = new Uint8Array(0);
  let input = text;
  let setup: Setup;
  let screen: Screen;
  /** The one scan object of the ruleset that is loaded. */
  let current: { -readonly [Key in keyof Scan]: Scan[Key] } | undefined;
  /** Counts the uses of the memory. A getter on a user's board may call back into the library, and write over it. */
  let uses = 0;

  function load(ruleset: Ruleset): void {
    const next = setupOf(ruleset);
    if (words.byteLength < next.memoryNeeded) {
      reserve(scanner.memory, next.memoryNeeded);
      words = new Int32Array(scanner.memory.buffer);
      // With room for the whole of a last character that is not ASCII.
      text = new Uint8Array(words.buffer, TEXT, TEXT_BYTES + 4);
    }
    input = new Uint8Array(words.buffer, INPUT, ruleset.size);
    setup = next;
    screen = screenOf(ruleset);
    loadRules(scanner, ruleset, next.blindness ? 0 : ruleset.directions.length);
    scanner.setBands(next.bands, next.bandLength, next.overhang, next.workspace, next.unrolled);
    if (next.orders === 'renju') scanner.prepareMailbox();
    current = {
      ruleset,
      cells: input,
      x: 0,
      o: 0,
      findings: 0,
      code: 0,
      commonCell,
      findOrder,
      fouls,
    };
  }

  function use(ruleset: Ruleset): number {
    if (ruleset !== current?.ruleset) load(ruleset);
    uses = (uses + 1) & 0xfffffff;
    return uses;
  }

  function commonCell(): number {
    return scanner.commonCell(0);
  }

  function findOrder(this: Scan, started: Ruleset, last: number): number {
    if (setup.orders === 'gravity') return scanner.findGravityOrder(moverAt(started, this.x + this.o), last);
    return setup.orders === 'renju' ? scanner.findRenjuOrder(started.starter, last) : GAVE_UP;
  }

  function fouls(black: Mark): number[] | undefined {
    const count = setup.orders === 'renju' && input.length > SMALL_CELLS ? scanner.listFouls(black) : -1;
    if (count < 0) return undefined;
    const found = new Array<number>(count);
    for (let i = 0; i < count; i++) found[i] = words[FOULS / 4 + i];
    return found;
  }

  function scanWith(findings: number, cells: Uint8Array): Scan {
    const scan = current as NonNullable<typeof current>;
    scan.cells = cells;
    scan.x = words[COUNTS / 4];
    scan.o = words[COUNTS / 4 + 1];
    scan.findings = findings | setup.blindness;
    scan.code = screen.codeOf(scan.x, scan.o, scan.findings);
    return scan;
  }

  /** Folds a large board as it is copied, so that its cells cross the cache once. */
  function foldInPieces(cells: Uint8Array): boolean {
    const { bandLength } = setup;
    for (let done = 0; done < bandLength; done += CHUNK / 4) {
      const length = Math.min(CHUNK / 4, bandLength - done);
      for (let band = 0; band < 4; band++) {
        const from = band * bandLength + done;
        const piece = cells.subarray(from, from + length);
        input.set(piece, band * length);
        if (piece.length < length) input.fill(0, band * length + piece.length, (band + 1) * length);
      }
      if (!scanner.foldPiece(INPUT, done, length)) return false;
    }
    return true;
  }

  function scan(ruleset: Ruleset, cells: Uint8Array): Scan {
    use(ruleset);
    if (ruleset.size > CHUNK && !setup.unrolled)
      return scanWith(foldInPieces(cells) ? scanner.scan() : BAD_BYTE, cells);
    input.set(cells);
    return scanWith(scanner.scanWhole(), input);
  }

  /** A character that is not ASCII shifts those after it, but its own first byte already spoils the board. */
  function readLetters(letters: string, offset: number): void {
    for (let done = 0; done < letters.length; done += TEXT_BYTES) {
      const piece = letters.slice(done, done + TEXT_BYTES);
      encoder?.encodeInto(piece, text);
      scanner.readLetters(0, piece.length, offset + done);
    }
  }

  /** The findings; undefined if the rows do not fit. Any character but a plain letter becomes a bad byte. */
  function scanString(ruleset: Ruleset, letters: string, mayBeFlat: boolean): number | undefined {
    const { size, columns } = ruleset;
    const pitch = letters.length === size && mayBeFlat ? columns : pitchOf(letters, ruleset);
    if (pitch === 0) return undefined;
    if (letters.length <= TEXT_BYTES) {
      encoder?.encodeInto(letters, text);
      return scanner.scanText(pitch);
    }
    for (let start = 0, at = 0; at < size; start += pitch, at += columns)
      readLetters(letters.slice(start, start + columns), at);
    return scanner.scanWhole();
  }

  /** Likewise. */
  function scanRowStrings(ruleset: Ruleset, rows: readonly unknown[]): number | undefined {
    const { columns, size } = ruleset;
    let letters = '';
    for (let r = 0, end = columns; end <= size; r++, end += columns) {
      const row = rows[r];
      if (typeof row !== 'string' || row.length !== columns) return undefined;
      letters += row;
      if (size <= TEXT_PIECE || (letters.length < TEXT_PIECE && end < size)) continue;
      readLetters(letters, end - letters.length);
      letters = '';
    }
    if (size > TEXT_PIECE) return scanner.scanWhole();
    encoder?.encodeInto(letters, text);
    return scanner.scanText(columns);
  }

  function scanInput(ruleset: Ruleset, board: unknown, mayBeFlat: boolean): Scan | undefined {
    if (typeof board !== 'string' && !Array.isArray(board)) {
      const bytes = bytesOf(board, ruleset, mayBeFlat);
      const scanned = bytes && scan(ruleset, bytes);
      return scanned && !(scanned.findings & BAD_BYTE) ? scanned : undefined;
    }
    const mine = use(ruleset);
    if (encoder && ruleset.size > MOST_CELLS_TO_LOOP) {
      let findings: number | undefined;
      if (typeof board === 'string') findings = scanString(ruleset, board, mayBeFlat);
      else if (board.length * ruleset.columns === ruleset.size && typeof board[0] === 'string')
        findings = scanRowStrings(ruleset, board);
      if (mine !== uses) return undefined;
      if (findings !== undefined && findings !== BAD_BYTE) return scanWith(findings, input);
    }
    const isRead = readQuickly(board, ruleset, mayBeFlat, input);
    return isRead && mine === uses ? scanWith(scanner.scanWhole(), input) : undefined;
  }

  return { scan, scanInput };
}
