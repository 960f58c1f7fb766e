// The moves that a person would look at first, under any rules: those near the marks, by the lines that they lie on.
import { EMPTY, type Mark, opponent } from '../../board/board.js';
import { type Direction, neighbourOf, OFF_BOARD } from '../../geometry/grid.js';
import { indexOf, odometer } from '../../geometry/shape.js';
import type { Position } from '../../play/position.js';
import { codeOfLine } from '../../rules/referee.js';
import type { Meter } from '../tasks/meter.js';
import type { Task } from '../tasks/task.js';
import { winnerByCode } from './ending.js';
import { CELLS_A_STEP, eachLegalMove, isLegalMove, stepsToPlace } from './legal.js';

/** On a board of up to this many cells, every legal move is weighed. */
const SMALL_BOARD = 1024;
/** On a larger one, the search for cells near the marks stops at this many. */
const MOST_NEAR = 4096;
/** Weighing stops after this much work. The moves that are left keep their order. */
const MOST_WORK = 20_000;
const CELLS_A_SLICE = 2 ** 16;
/** More than any line that is not yet complete. */
const COMPLETION = 1e30;
/** A mark counts for this much less at the far end of a window. */
const FADING = 0.5;

export function listsEveryMove({ ruleset }: Position): boolean {
  return ruleset.size <= SMALL_BOARD;
}

/** At least `least` legal moves if there are that many, the most natural first. */
export function* naturalMoves(position: Position, meter: Meter, least: number): Task<number[]> {
  const isSmall = listsEveryMove(position);
  const moves = new Set(isSmall && position.plies > 0 ? [] : yield* nearMoves(position, meter));
  const wanted = isSmall ? Infinity : least;
  for (const move of eachLegalMove(position, meter)) {
    if (moves.size >= wanted) break;
    if (meter.isDue) yield* meter.pause();
    moves.add(move);
  }
  const pulls = new Map<number, number>();
  // On an empty board, the middle stays first.
  if (position.plies > 0) yield* meter.within(MOST_WORK, weigh(position, meter, moves, pulls));
  return [...moves].sort((a, b) => (pulls.get(b) ?? 0) - (pulls.get(a) ?? 0));
}

/** The legal cells next to a mark, or those in the middle of an empty board. */
function* nearMoves(position: Position, meter: Meter): Task<number[]> {
  const { ruleset, cells, plies } = position;
  const near = new Set(plies === 0 ? middleCells(position) : []);
  for (let index = 0, seen = 0; seen < plies && near.size < MOST_NEAR; index++) {
    if (index % CELLS_A_SLICE === 0) yield* meter.pause();
    if (cells[index] === EMPTY) continue;
    seen++;
    meter.spend(stepsToPlace(ruleset));
    if (meter.isDue) yield* meter.pause();
    for (const direction of ruleset.directions) {
      for (const way of [-1, 1]) {
        const neighbour = neighbourOf(ruleset, index, direction, way);
        if (neighbour !== OFF_BOARD && cells[neighbour] === EMPTY) near.add(neighbour);
      }
    }
  }
  return [...near].filter((index) => isLegalMove(position, index, meter));
}

/** The centre first, and then the cells around it. Under gravity, those of the bottom row. */
export function middleCells({ ruleset: { shape, gravity } }: Position): number[] {
  const upright = gravity ? shape.length - 2 : -1;
  const sides = shape.map((side, axis) => (axis === upright ? 1 : Math.min(side, 2 + (side % 2))));
  const firsts = shape.map((side, axis) => (axis === upright ? side - 1 : (side - sides[axis]) / 2));
  const offCentre = (cell: number[]): number =>
    cell.reduce((sum, place, axis) => sum + Math.abs(2 * place + 1 - shape[axis]), 0);
  return Array.from(odometer(sides), (cell) => cell.map((place, axis) => firsts[axis] + place))
    .sort((a, b) => offCentre(a) - offCentre(b))
    .map((cell) => indexOf(shape, cell));
}

function* weigh(position: Position, meter: Meter, moves: Iterable<number>, pulls: Map<number, number>): Task {
  const { ruleset, mover } = position;
  const other = opponent(mover);
  // Under misère, the lines are what to keep away from.
  const sign = winnerByCode(codeOfLine(ruleset, mover)) === mover ? 1 : -1;
  const steps = stepsToPlace(ruleset) * Math.ceil(ruleset.k / CELLS_A_STEP);
  for (const move of moves) {
    if (meter.isDue) yield* meter.pause();
    meter.spend(steps);
    pulls.set(move, sign * (2 * pullOf(position, move, mover) + pullOf(position, move, other)));
  }
}

/** How much a player would want a cell. */
function pullOf(position: Position, index: number, mark: Mark): number {
  const { k, directions } = position.ruleset;
  let pull = 0;
  for (const direction of directions) pull += pullAlong(position, index, mark, direction);
  // The marks of a line pull at least this much, so most cells need no closer look.
  return pull >= (FADING * k) ** 4 && position.wouldEnd(index, mark) ? COMPLETION : pull;
}

/** Grows quickly with the player's marks within reach, and a little with the room for a line. */
function pullAlong({ ruleset, cells }: Position, index: number, mark: Mark, direction: Direction): number {
  const { k } = ruleset;
  let room = 1;
  let marks = 1;
  for (let way = -1; way <= 1; way += 2) {
    let cell = index;
    for (let distance = 1; distance < k; distance++) {
      cell = neighbourOf(ruleset, cell, direction, way);
      if (cell === OFF_BOARD || cells[cell] === opponent(mark)) break;
      room++;
      if (cells[cell] === mark) marks += 1 - (FADING * (distance - 1)) / k;
    }
  }
  return room < k ? 0 : Math.min(marks, k) ** 4 * (room / k);
}
