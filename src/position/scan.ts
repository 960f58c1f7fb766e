// From input to the kernel's code for it.
import { checkCellBytes, readBoard } from '../board/read.js';
import { singleKernel } from '../kernel/backend.js';
import { BAD_CELL, DRAW, NEEDS_RUNS, NO_MOVE_ORDER, ORDER_FOUND } from '../kernel/codes.js';
import type { Settings } from '../rules/rules.js';
import { type Ruleset, rulesetFor } from '../rules/ruleset.js';
import { Position } from './position.js';

/** A board with the kernel's code for it. Its cells are good until the next board is read. */
export interface Scanned {
  ruleset: Ruleset;
  cells: Uint8Array;
  code: number;
  /** Whether that code is final. */
  isSettled: boolean;
}

const scanned = {} as Scanned;

/** The result is one reused object. */
export function scanInput(input: unknown, settings: Settings): Scanned {
  const { shape, cells } = readBoard(input, settings.shape);
  const ruleset = rulesetFor(settings, shape);
  const code = singleKernel(ruleset).scan(ruleset, cells);
  if (code === BAD_CELL) checkCellBytes({ shape, cells });
  scanned.ruleset = ruleset;
  scanned.cells = cells;
  scanned.code = code & ~ORDER_FOUND;
  scanned.isSettled = !needsSearch(ruleset, code);
  return scanned;
}

/** Undefined if the board's cells, counts or lines already rule it out. */
export function positionOf({ ruleset, cells, code }: Scanned): Position | undefined {
  return code <= DRAW || code === NO_MOVE_ORDER || code === NEEDS_RUNS
    ? new Position(ruleset, cells, code)
    : undefined;
}

export function needsSearch(ruleset: Ruleset, code: number): boolean {
  return code === NEEDS_RUNS || (ruleset.gravity && code <= DRAW);
}
