// Puts a verdict into words, and names the marks to blame for it.
import { countMarks, O, opponent, playerOf, X } from '../board/board.js';
import type { Budget } from '../budget.js';
import { cellsOfRun, type Run } from '../geometry/runs.js';
import { nameOfIndex } from '../geometry/shape.js';
import {
  BAD_COUNTS,
  BOTH_WON,
  DRAW,
  FLOATING_MARK,
  MOVED_AFTER_WIN,
  NO_LAST_MOVE,
  NO_MOVE_ORDER,
  ONGOING,
} from '../rules/codes.js';
import type { Ruleset } from '../rules/ruleset.js';
import { alternates, countsFit, marksOfX, moverAt, starterMarks } from '../rules/turns.js';
import { winnerOf } from '../rules/verdict.js';
import { plural } from '../text.js';
import { blame, type Explanation, span } from './blame.js';
import { explainOrder } from './explain-order.js';
import { moversOf, type Outcome } from './outcome.js';
import { isFloating, narrowed } from './survey.js';

export function explain(ruleset: Ruleset, outcome: Outcome, lines: Run[], budget: Budget): Explanation {
  const { code, main } = outcome;
  const only = (message: string): Explanation => ({ message, culprits: [] });
  switch (code) {
    case ONGOING:
      return only(`The game is still on, with ${moversOf(outcome).map(playerOf).join(' or ')} to move.`);
    case DRAW:
      return only('The board is full and nobody has a line: a draw.');
    case FLOATING_MARK:
      return floatingMarks(ruleset, main.cells);
    case BAD_COUNTS:
      return only(badCounts(ruleset, main.cells));
    case BOTH_WON: {
      const [ofX, ofO] = [X, O].map((mark) => span(ruleset, lines.find((line) => line.mark === mark) as Run));
      return blame(
        ruleset,
        `Both players have a line, X ${ofX} and O ${ofO}, but the first would have ended the game.`,
        lines,
      );
    }
    case MOVED_AFTER_WIN: {
      const { mark } = lines[0];
      return blame(
        ruleset,
        `${playerOf(mark)} has a line ${span(ruleset, lines[0])}, but the counts say that ${playerOf(opponent(mark))} moved last, after the game was over.`,
        lines,
      );
    }
    case NO_LAST_MOVE:
      return noLastMove(ruleset, lines);
    case NO_MOVE_ORDER: {
      const counts = countMarks(main.cells);
      return explainOrder(
        { ...main, budget },
        ruleset.byStarter.filter((one) => countsFit(one, counts.X, counts.O)),
      );
    }
    default: {
      const [winner, owner, where] = [winnerOf(code), playerOf(lines[0].mark), span(ruleset, lines[0])];
      return only(
        winner === owner
          ? `${winner} has won with a line ${where}.`
          : `${winner} has won, since ${owner} made a line ${where}.`,
      );
    }
  }
}

function floatingMarks(ruleset: Ruleset, cells: Uint8Array): Explanation {
  const culprits: number[] = [];
  for (let index = 0; index < cells.length; index++) {
    if (isFloating(ruleset, cells, index)) culprits.push(index);
  }
  const others =
    culprits.length > 1
      ? `, as ${culprits.length === 2 ? 'does' : 'do'} ${plural(culprits.length - 1, 'other mark')}`
      : '';
  return {
    message: `The ${playerOf(cells[culprits[0]])} at ${nameOfIndex(ruleset.shape, culprits[0])} has an empty cell under it${others}.`,
    culprits,
  };
}

function badCounts(ruleset: Ruleset, cells: Uint8Array): string {
  const counts = countMarks(cells);
  const total = counts.X + counts.O;
  const found = `X has ${plural(counts.X, 'mark')} and O has ${counts.O}`;
  const fitting = ruleset.byStarter.find((one) => marksOfX(one, total) === counts.X);
  if (fitting) {
    const next = moverAt(fitting, total + 1);
    return `${found}, so with ${playerOf(fitting.starter)} first the next mark is ${playerOf(next)}'s, but ${playerOf(opponent(next))} is to move.`;
  }
  const share = starterMarks(ruleset, total);
  const starter = playerOf(ruleset.starter);
  const turns = alternates(ruleset) ? '' : ` and turns of ${ruleset.opening}, then ${ruleset.later},`;
  const expected =
    ruleset.byStarter.length > 1
      ? `whoever is first${turns || ','} the marks split ${share} to ${total - share}`
      : `with ${starter} first${turns} ${starter} would have ${share} of the ${total}`;
  return `${found}, but ${expected}.`;
}

/** Blames few lines: one that is too long, else a pair, else those up to the first that leaves no common cell. */
function noLastMove(ruleset: Ruleset, lines: Run[]): Explanation {
  const player = playerOf(lines[0].mark);
  const areApart = (runs: readonly Run[]): boolean =>
    runs.reduce<number[] | undefined>((common, run) => narrowed(ruleset, common, run), undefined)?.length ===
    0;
  const tooLong = lines.find((line) => areApart([line]));
  if (tooLong) {
    return blame(
      ruleset,
      `${player} has ${tooLong.length} in a row ${span(ruleset, tooLong)}; without any one of them, ${ruleset.k} in a row remain, so the game was already over.`,
      [tooLong],
    );
  }
  let common: number[] | undefined;
  const breaker = lines.findIndex((line) => {
    common = narrowed(ruleset, common, line);
    return common.length === 0;
  });
  const other = lines.slice(0, breaker).find((line) => areApart([line, lines[breaker]]));
  if (!other) {
    return blame(
      ruleset,
      `${player} has ${breaker + 1} lines that no one mark completes, among them ${span(ruleset, lines[0])} and ${span(ruleset, lines[breaker])}.`,
      lines.slice(0, breaker + 1),
    );
  }
  const pair = [other, lines[breaker]];
  const meet =
    new Set(pair.flatMap((line) => cellsOfRun(ruleset, line))).size < other.length + lines[breaker].length;
  return blame(
    ruleset,
    `${player} has two lines that ${meet ? 'no one mark completes' : 'share no cell'}: ${span(ruleset, pair[0])} and ${span(ruleset, pair[1])}.`,
    pair,
  );
}
