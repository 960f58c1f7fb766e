// Puts a verdict into words, and names the marks to blame for it.
import { O, opponent, type Player, playerOf, X } from '../board/board.js';
import type { Budget } from '../budget.js';
import { cellOfRun, cellsOfRun, type Run } from '../geometry/runs.js';
import { type Names, nameOfIndex } from '../geometry/shape.js';
import { BAD_COUNTS, BOTH_WON, FLOATING_MARK, MOVED_AFTER_WIN, NO_LAST_MOVE } from '../rules/codes.js';
import { perRuleset, type Ruleset } from '../rules/ruleset.js';
import { alternates, countsFit, marksOfX, moverAt, starterMarks } from '../rules/turns.js';
import { winnerOf } from '../rules/verdict.js';
import { plural } from '../text.js';
import { blame, type Explanation, span } from './blame.js';
import { explainOrder } from './explain-order.js';
import type { Outcome } from './outcome.js';
import { isFloating, narrowed } from './survey.js';

/** For a legal game with no line. */
export function describeTurn(toMove: Player | 'either' | null): string {
  if (toMove === null) return 'The board is full and nobody has a line: a draw.';
  if (toMove === 'either') return 'The game is still on, with X or O to move.';
  return toMove === 'X' ? 'The game is still on, with X to move.' : 'The game is still on, with O to move.';
}

const MOST_ENDS_KEPT = 4096;
const endsOf = /* @__PURE__ */ perRuleset(() => new Map<number, string>());

/** The same few lines end game after game, and their words take as long to join as the verdict does to find. */
export function describeEnd(ruleset: Ruleset, code: number, line: Run, names?: Names): string {
  if (names) return wordEnd(ruleset, code, line, names);
  const ends = endsOf(ruleset);
  const key = 2 * (line.start * ruleset.size + cellOfRun(ruleset, line, line.length - 1)) + code;
  let message = ends.get(key);
  if (message !== undefined) return message;
  message = wordEnd(ruleset, code, line);
  if (ends.size < MOST_ENDS_KEPT) ends.set(key, message);
  return message;
}

function wordEnd(ruleset: Ruleset, code: number, line: Run, names?: Names): string {
  const winner = winnerOf(code);
  const owner = playerOf(line.mark);
  const how = winner === owner ? ' with a line ' : `, since ${owner} made a line `;
  return `${winner} has won${how}${span(ruleset, line, names)}.`;
}

export function explainFault(outcome: Outcome, lines: Run[], budget: Budget, names?: Names): Explanation {
  const { ruleset, cells, x, o } = outcome.scan;
  switch (outcome.code) {
    case FLOATING_MARK:
      return floatingMarks(ruleset, cells, names);
    case BAD_COUNTS:
      return { message: `${describeCounts(ruleset, x, o)}.`, culprits: [] };
    case BOTH_WON: {
      const [ofX, ofO] = [X, O].map((mark) =>
        span(ruleset, lines.find((line) => line.mark === mark) as Run, names),
      );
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
        `${playerOf(mark)} has a line ${span(ruleset, lines[0], names)}, but the counts say that ${playerOf(opponent(mark))} moved last, after the game was over.`,
        lines,
      );
    }
    case NO_LAST_MOVE:
      return noLastMove(ruleset, lines, names);
    default:
      return explainOrder(
        { ...outcome.survey, budget },
        ruleset.byStarter.filter((one) => countsFit(one, x, o)),
        names,
      );
  }
}

export function floatingMarks(ruleset: Ruleset, cells: Uint8Array, names?: Names): Explanation {
  const culprits: number[] = [];
  for (let index = 0; index < cells.length; index++) {
    if (isFloating(ruleset, cells, index)) culprits.push(index);
  }
  const others =
    culprits.length > 1
      ? `, as ${culprits.length === 2 ? 'does' : 'do'} ${plural(culprits.length - 1, 'other mark')}`
      : '';
  return {
    message: `The ${playerOf(cells[culprits[0]])} at ${nameOfIndex(ruleset.shape, culprits[0], names)} has an empty cell under it${others}.`,
    culprits,
  };
}

/** Why these counts fit no game, with no full stop. */
export function describeCounts(ruleset: Ruleset, x: number, o: number): string {
  const total = x + o;
  const found = `X has ${plural(x, 'mark')} and O has ${o}`;
  const fitting = ruleset.byStarter.find((one) => marksOfX(one, total) === x);
  if (fitting) {
    const next = moverAt(fitting, total + 1);
    return `${found}, so with ${playerOf(fitting.starter)} first the next mark is ${playerOf(next)}'s, but ${playerOf(opponent(next))} is to move`;
  }
  const share = starterMarks(ruleset, total);
  const starter = playerOf(ruleset.starter);
  const turns = alternates(ruleset) ? '' : ` and turns of ${ruleset.opening}, then ${ruleset.later},`;
  const expected =
    ruleset.byStarter.length > 1
      ? `whoever is first${turns || ','} the marks split ${share} to ${total - share}`
      : `with ${starter} first${turns || ','} X would have ${marksOfX(ruleset, total)} and O would have ${total - marksOfX(ruleset, total)}`;
  return `${found}, but ${expected}`;
}

/** Blames few lines: one that is too long, else a pair, else those up to the first that leaves no common cell. */
function noLastMove(ruleset: Ruleset, lines: Run[], names?: Names): Explanation {
  const player = playerOf(lines[0].mark);
  const areApart = (runs: readonly Run[]): boolean =>
    runs.reduce<number[] | undefined>((common, run) => narrowed(ruleset, common, run), undefined)?.length ===
    0;
  const tooLong = lines.find((line) => areApart([line]));
  if (tooLong) {
    return blame(
      ruleset,
      `${player} has ${tooLong.length} in a row ${span(ruleset, tooLong, names)}; without any one of them, ${ruleset.k} in a row remain, so the game was already over.`,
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
      `${player} has ${breaker + 1} lines that no one mark completes, among them ${span(ruleset, lines[0], names)} and ${span(ruleset, lines[breaker], names)}.`,
      lines.slice(0, breaker + 1),
    );
  }
  const pair = [other, lines[breaker]];
  const meet =
    new Set(pair.flatMap((line) => cellsOfRun(ruleset, line))).size < other.length + lines[breaker].length;
  return blame(
    ruleset,
    `${player} has two lines that ${meet ? 'no one mark completes' : 'share no cell'}: ${span(ruleset, pair[0], names)} and ${span(ruleset, pair[1], names)}.`,
    pair,
  );
}
