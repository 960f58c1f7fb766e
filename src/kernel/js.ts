// The pure-TypeScript kernel.
import { bytesOf, MOST_CELLS_COPIED, readQuickly } from '../board/read-quickly.js';
import { perRuleset, type Ruleset } from '../rules/ruleset.js';
import { BAD_BYTE, GAVE_UP, UNSETTLED } from './codes.js';
import { commonCell, oMarks, scanBands, xMarks } from './js-scan.js';
import type { Kernel, Scan } from './kernel.js';
import { screenOf } from './screen.js';

/** A small board is copied here, which costs less than making a view of it. */
const workspace = /* @__PURE__ */ new Uint8Array(MOST_CELLS_COPIED);
const workspaceView = /* @__PURE__ */ viewOf(workspace);
const cellsInWorkspace = /* @__PURE__ */ perRuleset(({ size }) => workspace.subarray(0, size));
/** Counts the uses of the work space. A getter on the input may call back into the library, and write over it. */
let uses = 0;

export function viewOf(cells: Uint8Array): DataView {
  return new DataView(cells.buffer, cells.byteOffset, cells.length);
}

/** A scan with no kernel behind it, so that the searches do all that is left. */
export class PlainScan implements Scan {
  constructor(
    readonly ruleset: Ruleset,
    readonly cells: Uint8Array,
    readonly x: number,
    readonly o: number,
    readonly findings: number,
    readonly code: number,
    private readonly common: number,
  ) {}

  commonCell(): number {
    return this.common;
  }

  findOrder(): number {
    return GAVE_UP;
  }
}

function scanView(ruleset: Ruleset, cells: Uint8Array, view: DataView): Scan {
  const findings = scanBands(ruleset, view, 0);
  const code = screenOf(ruleset).codeOf(xMarks, oMarks, findings);
  return new PlainScan(ruleset, cells, xMarks, oMarks, findings, code, commonCell());
}

function scan(ruleset: Ruleset, cells: Uint8Array): Scan {
  if (ruleset.size > workspace.length) return scanView(ruleset, cells, viewOf(cells));
  uses++;
  workspace.set(cells);
  return scanView(ruleset, cellsInWorkspace(ruleset), workspaceView);
}

function scanInput(ruleset: Ruleset, input: unknown, mayBeFlat: boolean): Scan | undefined {
  if (typeof input !== 'string' && !Array.isArray(input)) {
    const bytes = bytesOf(input, ruleset, mayBeFlat);
    const scanned = bytes && scan(ruleset, bytes);
    return scanned && !(scanned.findings & BAD_BYTE) ? scanned : undefined;
  }
  const use = ++uses;
  const isRead = ruleset.size <= workspace.length && readQuickly(input, ruleset, mayBeFlat, workspace);
  return isRead && use === uses ? scanView(ruleset, cellsInWorkspace(ruleset), workspaceView) : undefined;
}

/** Gives each of some boards, end to end, its verdict code or UNSETTLED. */
export function screenBatchInJs(ruleset: Ruleset, cells: Uint8Array, codes: Uint8Array): void {
  const view = viewOf(cells);
  const screen = screenOf(ruleset);
  for (let n = 0; n < codes.length; n++) {
    const findings = scanBands(ruleset, view, n * ruleset.size);
    codes[n] = Math.min(screen.codeOf(xMarks, oMarks, findings), UNSETTLED);
  }
}

export const jsKernel: Kernel = { scan, scanInput };
