// From input to the kernel's code for it.
import { checkCellBytes, readBoard } from '../board/read.js';
import { singleKernel } from '../kernel/backend.js';
import { BAD_CELL, DRAW, NEEDS_RUNS, NO_MOVE_ORDER, ORDER_FOUND } from '../kernel/codes.js';
import { type Game, gameFor } from '../rules/game.js';
import type { Settings } from '../rules/rules.js';
import { Position } from './position.js';

/** A board with the kernel's code for it. Its cells are good until the next board is read. */
export interface Scanned {
  game: Game;
  cells: Uint8Array;
  code: number;
  /** Whether that code is final. */
  isSettled: boolean;
}

const scanned = {} as Scanned;

/** The result is one reused object. */
export function scanInput(input: unknown, settings: Settings): Scanned {
  const { shape, cells } = readBoard(input, settings.shape);
  const game = gameFor(settings, shape);
  const code = singleKernel(game).scan(game, cells);
  if (code === BAD_CELL) checkCellBytes({ shape, cells });
  scanned.game = game;
  scanned.cells = cells;
  scanned.code = code & ~ORDER_FOUND;
  scanned.isSettled = !needsSearch(game, code);
  return scanned;
}

/** Undefined if the board's cells, counts or lines already rule it out. */
export function positionOf({ game, cells, code }: Scanned): Position | undefined {
  return code <= DRAW || code === NO_MOVE_ORDER || code === NEEDS_RUNS
    ? new Position(game, cells, code)
    : undefined;
}

export function needsSearch(game: Game, code: number): boolean {
  return code === NEEDS_RUNS || (game.gravity && code <= DRAW);
}
