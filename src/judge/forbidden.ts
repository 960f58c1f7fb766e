import { type Coordinates, EMPTY, type Mark, opponent } from '../board/board.js';
import { Budget, STEPS_A_LISTED_CELL } from '../budget.js';
import { cellAt } from '../geometry/shape.js';
import { FOUL_BITS } from '../kernel/codes.js';
import type { Scan } from '../kernel/kernel.js';
import { foulAt, isPlayable } from '../rules/referee.js';
import { hasOnly, type Ruleset } from '../rules/ruleset.js';
import type { Foul } from '../rules/variant.js';
import { OVERLINE, TWO_FOURS } from '../rules/variants/renju-codes.js';
import { scratchCells } from './scan.js';

/** A cell that Black may not take, and the first kind of foul that it would be. */
export interface ForbiddenMove {
  cell: Coordinates;
  foul: Foul;
}

/** Allocating this costs a tenth of a call. */
const spare = /* @__PURE__ */ new Uint16Array(1024);

/**
 * For each cell, a nibble for each direction: how many of Black's marks it sees within four cells. It may see past
 * an edge, which only adds to the cells that the referee is asked about.
 */
function marksInSight({ size, directions, starter }: Ruleset, cells: Uint8Array): Uint16Array {
  const seen = size <= spare.length ? spare.fill(0, 0, size) : new Uint16Array(size);
  const white = opponent(starter);
  for (let index = 0; index < size; index++) {
    if (cells[index] !== starter) continue;
    for (let d = 0; d < directions.length; d++) {
      const { stride } = directions[d];
      // Past a White mark these are 0. A processor could not guess where to stop.
      let ahead = 1 << (4 * d);
      let behind = ahead;
      for (let distance = stride; distance <= 4 * stride; distance += stride) {
        if (index + distance < size) {
          ahead &= +(cells[index + distance] === white) - 1;
          seen[index + distance] += ahead;
        }
        if (index >= distance) {
          behind &= +(cells[index - distance] === white) - 1;
          seen[index - distance] += behind;
        }
      }
    }
  }
  return seen;
}

/** The fallback's filter. A foul needs two more marks in each of two directions, or four in one. */
function suspectsOf(ruleset: Ruleset, cells: Uint8Array): number[] {
  const seen = marksInSight(ruleset, cells);
  const suspects: number[] = [];
  for (let index = 0; index < cells.length; index++) {
    const twoOrThree = seen[index] & 0x2222;
    if ((seen[index] & 0xcccc) | (twoOrThree & (twoOrThree - 1)) && cells[index] === EMPTY)
      suspects.push(index);
  }
  return suspects;
}

export function hasFouls({ variants }: Ruleset): boolean {
  return variants.some(({ fouls }) => fouls !== undefined);
}

/** The playable cells that are forbidden to a player. `ruleset` is the scan's, with one starter, and has fouls. */
export function foulsOn(scan: Scan, ruleset: Ruleset, mark: Mark): ForbiddenMove[] {
  if (!hasOnly(ruleset, 'renju')) return askReferee(ruleset, scratchCells(scan), mark, scan.cells.keys());
  if (mark !== ruleset.starter) return [];
  const listed = scan.fouls?.(mark);
  if (!listed) return askReferee(ruleset, scratchCells(scan), mark, suspectsOf(ruleset, scan.cells));
  return listed.map((entry) => ({ cell: cellAt(ruleset.shape, entry >> FOUL_BITS), foul: foulOf(entry) }));
}

function foulOf(entry: number): Foul {
  const code = entry & ((1 << FOUL_BITS) - 1);
  return code === OVERLINE ? 'overline' : code === TWO_FOURS ? 'double-four' : 'double-three';
}

function askReferee(
  ruleset: Ruleset,
  cells: Uint8Array,
  mark: Mark,
  suspects: Iterable<number>,
): ForbiddenMove[] {
  const found: ForbiddenMove[] = [];
  const budget = new Budget(ruleset.budget);
  for (const index of suspects) {
    const foul = isPlayable(ruleset, cells, index) ? foulAt(ruleset, cells, index, mark, budget) : undefined;
    budget.spend(foul ? 2 * STEPS_A_LISTED_CELL : 2);
    if (foul) found.push({ cell: cellAt(ruleset.shape, index), foul });
  }
  return found;
}
