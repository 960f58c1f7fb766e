import type { Budget } from '../budget.js';
import { columnCount } from '../geometry/columns.js';
import { OFF_BOARD } from '../geometry/grid.js';
import { Position } from '../play/position.js';
import { ONGOING } from '../rules/codes.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { Random } from './random.js';

/** Whether the mark of a ply should end the game, where there is a choice; undefined if either will do. */
export type Aim = (ply: number) => boolean | undefined;

/** Plays at random until the game ends, the mover has no legal move, or the board has `lastPly` marks. */
export function playout(
  ruleset: Ruleset,
  random: Random,
  budget: Budget,
  lastPly: number,
  aim?: Aim,
): Position {
  const { gravity, size } = ruleset;
  const position = new Position(ruleset);
  const open = new Int32Array(gravity ? columnCount(ruleset) : size).map((_, choice) => choice);
  const cellOf = (place: number): number => (gravity ? position.landing(open[place]) : open[place]);
  for (let count = open.length; position.code === ONGOING && position.plies < lastPly; ) {
    const shouldEnd = aim?.(position.plies + 1);
    let chosen = -1;
    // The choices are shuffled only as far as they are looked at.
    for (let place = 0; place < count; place++) {
      budget.spend(1 + (ruleset.directions.length >> 2));
      const other = place + random.below(count - place);
      [open[place], open[other]] = [open[other], open[place]];
      if (position.faultAt(cellOf(place)) !== undefined) continue;
      chosen = place;
      if (shouldEnd === undefined || position.wouldEnd(cellOf(place), position.mover) === shouldEnd) break;
    }
    if (chosen < 0) break;
    position.place(cellOf(chosen));
    if (!gravity || cellOf(chosen) === OFF_BOARD) open[chosen] = open[--count];
  }
  return position;
}
