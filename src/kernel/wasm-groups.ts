// Copies batches of small boards through the WebAssembly group scanner.
import binary from '#wasm/groups';
import { X } from '../board/board.js';
import { wrapsAround } from '../geometry/grid.js';
import { X_WON } from '../rules/codes.js';
import { codeOfLine } from '../rules/referee.js';
import { has, hasOnly, perRuleset, type Ruleset } from '../rules/ruleset.js';
import { getBackend, startModule } from './backend.js';
import { type GroupTables, groupTables } from './group-tables.js';
import {
  DIRECTION_BYTES,
  DIRECTIONS,
  GROUP,
  HOLES,
  INPUT,
  MAX_VERDICTS,
  PLACES,
  SPANS,
  STARTS,
  TRACKS,
  TURNS,
  VERDICTS,
} from './layout.js';
import { loadRules, type RuledModule, setupOf } from './setup.js';

/** The exports of assembly/groups.ts. */
interface GroupScanner extends RuledModule {
  setVariants(
    exact: boolean,
    caro: boolean,
    wraps: boolean,
    holes: number,
    findsDrops: boolean,
    swapsWinners: boolean,
  ): void;
  readSigns(count: number): boolean;
  screen(count: number): void;
}

/** Bytes copied at a time: few enough to be in cache when the scanner reads them. */
const CHUNK = 32768;
/** A group costs the same however few boards it holds. */
const FEWEST_FOR_GROUP = 16;

const tablesOf = /* @__PURE__ */ perRuleset((ruleset) =>
  hasOnly(ruleset, 'gravity', 'exact', 'caro', 'wrap', 'misere') ? groupTables(ruleset) : null,
);

let scanner: GroupScanner | undefined;
let current: Ruleset | undefined;

function load(module: GroupScanner, ruleset: Ruleset, tables: GroupTables): void {
  loadRules(module, ruleset, ruleset.directions.length);
  module.setVariants(
    has(ruleset, 'exact'),
    has(ruleset, 'caro'),
    wrapsAround(ruleset),
    tables.holes.length / 3,
    setupOf(ruleset).orders === 'gravity',
    codeOfLine(ruleset, X) !== X_WON,
  );
  const halves = new Uint16Array(module.memory.buffer);
  halves.set(tables.starts, STARTS / 2);
  halves.set(tables.places, PLACES / 2);
  halves.set(tables.tracks, TRACKS / 2);
  halves.set(tables.spans, SPANS / 2);
  halves.set(tables.holes, HOLES / 2);
  halves.set(tables.turns, TURNS / 2);
  for (const [d, count] of tables.windowCounts.entries())
    halves[(DIRECTIONS + d * DIRECTION_BYTES + 4) / 2] = count;
  current = ruleset;
}

/**
 * Gives each of some boards, end to end, its verdict code or UNSETTLED. False, with `codes` spoilt, if the boards are
 * better scanned one at a time, or if signed bytes are not all -1, 0 and 1.
 */
export function screenGroups(ruleset: Ruleset, cells: Uint8Array | Int8Array, codes: Uint8Array): boolean {
  const { size } = ruleset;
  const tables = codes.length < FEWEST_FOR_GROUP || getBackend() === 'js' ? null : tablesOf(ruleset);
  if (!tables) return false;
  scanner ??= startModule<GroupScanner>(binary);
  if (!scanner) return false;
  if (ruleset !== current) load(scanner, ruleset, tables);
  const bytes = new Uint8Array(scanner.memory.buffer);
  const { buffer, byteOffset } = cells;
  const isSigned = cells instanceof Int8Array;
  const perChunk = Math.min(MAX_VERDICTS, Math.ceil(CHUNK / (GROUP * size)) * GROUP);
  const verdicts = bytes.subarray(VERDICTS, VERDICTS + perChunk);
  for (let done = 0; done < codes.length; done += perChunk) {
    const boards = Math.min(perChunk, codes.length - done);
    bytes.set(new Uint8Array(buffer, byteOffset + done * size, boards * size), INPUT);
    if (isSigned && !scanner.readSigns(boards * size)) return false;
    scanner.screen(boards);
    codes.set(boards === perChunk ? verdicts : verdicts.subarray(0, boards), done);
  }
  return true;
}
