import type { Board, BoardInput } from '../board/board.js';
import { Budget } from '../budget.js';
import { eachSymmetry, symmetriesOf, symmetryCount } from '../geometry/symmetries.js';
import type { Rules } from '../rules/rules.js';
import { perRuleset, type Ruleset } from '../rules/ruleset.js';
import { scanBoard } from './scan.js';

/** Cells times symmetries. */
const MOST_ENTRIES_KEPT = 2 ** 18;

const keptSymmetries = /* @__PURE__ */ perRuleset((ruleset) =>
  ruleset.size * symmetryCount(ruleset) <= MOST_ENTRIES_KEPT ? symmetriesOf(ruleset) : undefined,
);

/** The image whose cells come first in the order of a dictionary; `cells` itself if that is the one. */
export function leastImage(ruleset: Ruleset, cells: Uint8Array): Uint8Array {
  const { size } = ruleset;
  const kept = keptSymmetries(ruleset);
  if (!kept) new Budget(ruleset.budget).spend(symmetryCount(ruleset) * (16 + (size >> 5)));
  let least = cells;
  for (const sources of kept ?? eachSymmetry(ruleset)) {
    let index = 0;
    while (index < size && cells[sources[index]] === least[index]) index++;
    if (index === size || cells[sources[index]] > least[index]) continue;
    if (least === cells) least = cells.slice();
    for (; index < size; index++) least[index] = cells[sources[index]];
  }
  return least;
}

/**
 * One board for each class under the rotations and reflections that keep the rules: the one whose cell bytes come
 * first in the order of a dictionary. Under gravity, down stays down. It is safe to store.
 * @example
 * formatBoard(canonical('X../.O./...')); // → '.../.O./..X'
 */
export function canonical(board: BoardInput, rules?: Rules): Board {
  const { ruleset, cells } = scanBoard(board, rules);
  return { shape: [...ruleset.shape], cells: leastImage(ruleset, cells.slice()) };
}
