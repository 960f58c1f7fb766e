// Says why no order of moves builds a board, as far as some marks can be singled out.
import { EMPTY, type Mark, playerOf } from '../board/board.js';
import { unlessLimited } from '../budget.js';
import { cellAbove, cellInColumn, columnCount, heightOf } from '../geometry/columns.js';
import { OFF_BOARD } from '../geometry/grid.js';
import { endsOfRun } from '../geometry/runs.js';
import { type Names, nameOfIndex } from '../geometry/shape.js';
import { NO_CELL } from '../kernel/codes.js';
import { has, hasOnly, type Ruleset } from '../rules/ruleset.js';
import { moverAt } from '../rules/turns.js';
import { frozenMarks } from '../search/deadlocks.js';
import { blame, type Explanation, span } from './blame.js';
import type { Survey } from './survey.js';

/** `starts` are the rules for each player who, by the counts, can have started. */
export function explainOrder(survey: Survey, starts: readonly Ruleset[], names?: Names): Explanation {
  const { ruleset, deadRuns } = survey;
  if (has(ruleset, 'renju')) return fouls(survey, names);
  const blocked = ruleset.gravity && blockedDrop(survey, starts, names);
  if (blocked) return blocked;
  // Under another variant, the fault may lie with neither the drops nor the runs.
  if (!hasOnly(ruleset, 'gravity', 'exact', 'caro', 'wrap', 'misere'))
    return { message: 'No legal order of moves builds this board.', culprits: [] };
  const orders = ruleset.gravity ? 'order of drops that fits the turns' : 'order of moves';
  if (deadRuns.length === 0) {
    const message =
      'No order of drops fits the turns: sooner or later, the next mark of every column belongs to the wrong player.';
    return { message, culprits: [] };
  }
  const where = span(ruleset, deadRuns[0], names);
  if (deadRuns.every(({ length }) => length > ruleset.k)) {
    const runs = deadRuns.length === 1 ? 'the run' : `the ${deadRuns.length} longer runs, such as that`;
    return blame(
      ruleset,
      `No ${orders} builds ${runs} ${where} without making exactly ${ruleset.k} in a row too early.`,
      deadRuns,
    );
  }
  const runs =
    deadRuns.length === 1 ? 'the run' : `the ${deadRuns.length} runs that do not win, such as that`;
  const { message, culprits } = blame(
    ruleset,
    `No ${orders} builds ${runs} ${where} without making ${ruleset.k} in a row before both ends are blocked.`,
    deadRuns,
  );
  const blockers = deadRuns.flatMap((run) => (run.length === ruleset.k ? endsOfRun(ruleset, run) : []));
  return { message, culprits: [...new Set(culprits.concat(blockers))] };
}

function fouls(survey: Survey, names?: Names): Explanation {
  const { ruleset, cells, deadRuns, lasts } = survey;
  const black = playerOf(ruleset.starter);
  if (deadRuns.length > 0) {
    const [{ length }] = deadRuns;
    const five = lasts[0] !== NO_CELL && cells[lasts[0]] === ruleset.starter;
    const unless = five ? ', and the mark that made five cannot excuse it' : '';
    const overlines = blame(
      ruleset,
      `${black} is Black, and has ${length} in a row ${span(ruleset, deadRuns[0], names)}: an overline is a foul${unless}.`,
      deadRuns,
    );
    if (!five || !lasts.some((last) => overlines.culprits.includes(last))) return overlines;
  }
  const suspects = [...cells.keys()].filter(
    (index) => cells[index] === ruleset.starter && !lasts.includes(index),
  );
  const stuck = unlessLimited(() => frozenMarks(survey, cells, suspects), []);
  if (stuck.length === 0)
    return {
      message: `${black} is Black, and every order of moves that fits the turns has a foul in it.`,
      culprits: [],
    };
  return {
    message: `${black} is Black, and whichever of the ${stuck.length} marks from ${nameOfIndex(ruleset.shape, stuck[0], names)} to ${nameOfIndex(ruleset.shape, stuck[stuck.length - 1], names)} came last was a foul.`,
    culprits: stuck,
  };
}

/** The faults that show at the very top or bottom of the columns. */
function blockedDrop(
  { ruleset, cells, plies, lasts }: Survey,
  starts: readonly Ruleset[],
  names?: Names,
): Explanation | undefined {
  const isCovered = (index: number): boolean =>
    cellAbove(ruleset, index) !== OFF_BOARD && cells[cellAbove(ruleset, index)] !== EMPTY;
  if (lasts[0] !== NO_CELL && lasts.every(isCovered)) {
    const place = nameOfIndex(ruleset.shape, lasts[0], names);
    const where =
      lasts.length > 1 ? `each mark that could have won, such as ${place},` : `the winning mark at ${place}`;
    return {
      message: `${playerOf(cells[lasts[0]])} has a line, but ${where} has another on top of it.`,
      culprits: [...lasts],
    };
  }
  const [bottoms, tops]: number[][] = [[], []];
  for (let column = 0; column < columnCount(ruleset); column++) {
    const height = heightOf(ruleset, cells, column);
    if (height === 0) continue;
    bottoms.push(cellInColumn(ruleset, column, 0));
    tops.push(cellInColumn(ruleset, column, height - 1));
  }
  // A line settles who moved last, and so who started.
  const possible = lasts[0] === NO_CELL ? starts : [ruleset];
  const lacks = (indexes: number[], mark: Mark): boolean => indexes.every((index) => cells[index] !== mark);
  if (possible.every(({ starter }) => lacks(bottoms, starter)))
    return {
      message: `${playerOf(ruleset.starter)} moved first, but has no mark in the bottom row.`,
      culprits: bottoms,
    };
  if (!possible.every((one) => lacks(tops, moverAt(one, plies)))) return undefined;
  return {
    message: `${playerOf(moverAt(ruleset, plies))} moved last, but has no mark on top of a column.`,
    culprits: tops,
  };
}
