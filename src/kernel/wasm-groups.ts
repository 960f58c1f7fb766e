// Copies batches of small boards through the WebAssembly group scanner.
import binary from '#wasm/groups';
import { perRuleset, type Ruleset } from '../rules/ruleset.js';
import { type GroupTables, groupTables } from './group-tables.js';
import { instantiate } from './instantiate.js';
import {
  DIRECTION_BYTES,
  DIRECTIONS,
  GROUP,
  INPUT,
  MAX_VERDICTS,
  SPANS,
  STARTS,
  TURNS,
  VERDICTS,
} from './layout.js';
import { loadRules, planOf, type RuledModule } from './plan.js';

/** The exports of assembly/groups.ts. */
interface GroupScanner extends RuledModule {
  readSigns(count: number): boolean;
  screen(count: number): void;
  settleAllDrops(count: number): void;
}

/** Bytes copied at a time: few enough to be in cache when the scanner reads them. */
const CHUNK = 32768;
/** A group costs the same however few boards it holds. */
const FEWEST_FOR_GROUP = 16;

const tablesOf = /* @__PURE__ */ perRuleset(groupTables);

let scanner: GroupScanner | undefined;
let current: Ruleset | undefined;

function loadTables({ buffer }: WebAssembly.Memory, tables: GroupTables): void {
  const halves = new Uint16Array(buffer);
  halves.set(tables.starts, STARTS / 2);
  halves.set(tables.spans, SPANS / 2);
  halves.set(tables.turns, TURNS / 2);
  for (const [d, count] of tables.windowCounts.entries())
    halves[(DIRECTIONS + d * DIRECTION_BYTES + 4) / 2] = count;
}

/** False if the boards are better scanned one at a time, or if signed bytes are not all -1, 0 and 1. */
export function scanGroups(ruleset: Ruleset, cells: Uint8Array | Int8Array, out: Uint8Array): boolean {
  const { size } = ruleset;
  const tables = out.length < FEWEST_FOR_GROUP ? null : tablesOf(ruleset);
  if (!tables) return false;
  scanner ??= instantiate<GroupScanner>(binary);
  if (ruleset !== current) {
    loadRules(scanner, ruleset);
    loadTables(scanner.memory, tables);
    current = ruleset;
  }
  const bytes = new Uint8Array(scanner.memory.buffer);
  const { hasQuickDrops } = planOf(ruleset);
  const { buffer, byteOffset } = cells;
  const isSigned = cells instanceof Int8Array;
  const perChunk = Math.min(MAX_VERDICTS, Math.ceil(CHUNK / (GROUP * size)) * GROUP);
  const verdicts = bytes.subarray(VERDICTS, VERDICTS + perChunk);
  for (let done = 0; done < out.length; done += perChunk) {
    const boards = Math.min(perChunk, out.length - done);
    bytes.set(new Uint8Array(buffer, byteOffset + done * size, boards * size), INPUT);
    if (isSigned && !scanner.readSigns(boards * size)) return false;
    scanner.screen(boards);
    if (hasQuickDrops) scanner.settleAllDrops(boards);
    out.set(boards === perChunk ? verdicts : verdicts.subarray(0, boards), done);
  }
  return true;
}
