// Puts a verdict into words, and names the marks to blame for it.
import { EMPTY, type Mark, O, opponent, type Player, playerOf, X } from '../board/board.js';
import { cellAt, cellName } from '../geometry/shape.js';
import {
  BAD_COUNTS,
  BOTH_WON,
  DRAW,
  FLOATING_MARK,
  MOVED_AFTER_WIN,
  NO_LAST_MOVE,
  NO_MOVE_ORDER,
  ONGOING,
} from '../kernel/codes.js';
import { CommonCells } from '../kernel/common-cells.js';
import type { Ruleset } from '../rules/ruleset.js';
import { alternates, moverAt, starterMarks } from '../rules/turns.js';
import { plural } from '../text.js';
import { bottomOf, columnCount, isCovered, isSupported } from './gravity.js';
import type { Outcome } from './outcome.js';
import { NO_CELL, type Position } from './position.js';
import { addRun, cellsOfRun, type Run } from './runs.js';

export interface Evidence extends Outcome {
  ruleset: Ruleset;
  cells: Uint8Array;
  counts: Record<Player, number>;
  lines: Run[];
}

export interface Explanation {
  message: string;
  culprits: number[];
}

export function explain(evidence: Evidence): Explanation {
  const { code, ruleset, lines, movers } = evidence;
  switch (code) {
    case ONGOING:
      return {
        message: `The game is still on, with ${movers.map(playerOf).join(' or ')} to move.`,
        culprits: [],
      };
    case DRAW:
      return { message: 'The board is full and nobody has a line: a draw.', culprits: [] };
    case FLOATING_MARK:
      return floatingMarks(evidence);
    case BAD_COUNTS:
      return { message: badCounts(evidence), culprits: [] };
    case BOTH_WON: {
      const [ofX, ofO] = [X, O].map((mark) => lines.find((line) => line.mark === mark) as Run);
      return blame(
        `Both players have a line, X ${span(ruleset, ofX)} and O ${span(ruleset, ofO)}, but the first would have ended the game.`,
        lines,
      );
    }
    case MOVED_AFTER_WIN: {
      const { mark } = lines[0];
      return blame(
        `${playerOf(mark)} has a line ${span(ruleset, lines[0])}, but the counts say that ${playerOf(opponent(mark))} moved last, after the game was over.`,
        lines,
      );
    }
    case NO_LAST_MOVE:
      return noLastMove(evidence);
    case NO_MOVE_ORDER:
      return noMoveOrder(evidence.position as Position);
    default:
      return { message: `${playerOf(code)} has won with a line ${span(ruleset, lines[0])}.`, culprits: [] };
  }
}

function place({ shape }: Ruleset, index: number): string {
  return cellName(cellAt(shape, index));
}

function span(ruleset: Ruleset, { start, stride, length }: Run): string {
  return length === 1
    ? `at ${place(ruleset, start)}`
    : `from ${place(ruleset, start)} to ${place(ruleset, start + (length - 1) * stride)}`;
}

function blame(message: string, runs: readonly Run[]): Explanation {
  return { message, culprits: [...new Set(runs.flatMap(cellsOfRun))] };
}

function floatingMarks({ ruleset, cells }: Evidence): Explanation {
  const culprits: number[] = [];
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] !== EMPTY && !isSupported(ruleset, cells, index)) culprits.push(index);
  }
  const others =
    culprits.length > 1
      ? `, as ${culprits.length === 2 ? 'does' : 'do'} ${plural(culprits.length - 1, 'other mark')}`
      : '';
  return {
    message: `The ${playerOf(cells[culprits[0]])} at ${place(ruleset, culprits[0])} has an empty cell under it${others}.`,
    culprits,
  };
}

function badCounts({ ruleset, counts }: Evidence): string {
  const total = counts.X + counts.O;
  const share = starterMarks(ruleset, total);
  const turns = alternates(ruleset) ? '' : ` and turns of ${ruleset.opening}, then ${ruleset.later},`;
  const expected =
    ruleset.starters.length > 1
      ? `whoever is first${turns || ','} the marks split ${share} to ${total - share}`
      : `with ${playerOf(ruleset.starters[0])} first${turns} ${playerOf(ruleset.starters[0])} would have ${share} of the ${total}`;
  return `X has ${plural(counts.X, 'mark')} and O has ${counts.O}, but ${expected}.`;
}

/** Blames few lines: one that is too long, else a pair, else those up to the first that leaves no common cell. */
function noLastMove({ ruleset, lines }: Evidence): Explanation {
  const player = playerOf(lines[0].mark);
  const shared = (runs: readonly Run[]): number => {
    const common = new CommonCells();
    for (const run of runs) addRun(common, run, ruleset.k);
    return common.count;
  };
  const tooLong = lines.find((line) => shared([line]) === 0);
  if (tooLong) {
    return blame(
      `${player} has ${tooLong.length} in a row ${span(ruleset, tooLong)}; without any one of them, ${ruleset.k} in a row remain, so the game was already over.`,
      [tooLong],
    );
  }
  const common = new CommonCells();
  const breaker = lines.findIndex((line) => addRun(common, line, ruleset.k).count === 0);
  const other = lines.slice(0, breaker).find((line) => shared([line, lines[breaker]]) === 0);
  if (!other) {
    return blame(
      `${player} has ${breaker + 1} lines that no one mark completes, among them ${span(ruleset, lines[0])} and ${span(ruleset, lines[breaker])}.`,
      lines.slice(0, breaker + 1),
    );
  }
  const pair = [other, lines[breaker]];
  const meet = new Set(pair.flatMap(cellsOfRun)).size < other.length + lines[breaker].length;
  return blame(
    `${player} has two lines that ${meet ? 'no one mark completes' : 'share no cell'}: ${span(ruleset, pair[0])} and ${span(ruleset, pair[1])}.`,
    pair,
  );
}

function noMoveOrder(position: Position): Explanation {
  const { ruleset, longRuns } = position;
  const blocked = ruleset.gravity && blockedDrop(position);
  if (blocked) return blocked;
  if (longRuns.length === 0) {
    return {
      message:
        'No order of drops fits the turns: sooner or later, the next mark of every column belongs to the wrong player.',
      culprits: [],
    };
  }
  const orders = ruleset.gravity ? 'order of drops that fits the turns' : 'order of moves';
  const runs = longRuns.length === 1 ? 'the run' : `the ${longRuns.length} longer runs, such as that`;
  return blame(
    `No ${orders} builds ${runs} ${span(ruleset, longRuns[0])} without making exactly ${ruleset.k} in a row too early.`,
    longRuns,
  );
}

/** The faults that show at the very top or bottom of the columns. */
function blockedDrop(position: Position): Explanation | undefined {
  const { ruleset, cells, x, o } = position;
  const endings = position.endings();
  const winning = position.commonCells();
  if (endings[0].last !== NO_CELL && winning.every((index) => isCovered(ruleset, cells, index))) {
    const where =
      winning.length > 1
        ? `each mark that could have won, such as ${place(ruleset, winning[0])},`
        : `the winning mark at ${place(ruleset, winning[0])}`;
    return {
      message: `${playerOf(cells[winning[0]])} has a line, but ${where} has another on top of it.`,
      culprits: winning,
    };
  }
  const bottoms = Array.from({ length: columnCount(ruleset) }, (_, column) =>
    bottomOf(ruleset, column),
  ).filter((index) => cells[index] !== EMPTY);
  const lacks = (indexes: number[], mark: Mark): boolean => indexes.every((index) => cells[index] !== mark);
  if (endings.every(({ starter }) => lacks(bottoms, starter))) {
    return {
      message: `${playerOf(endings[0].starter)} moved first, but has no mark in the bottom row.`,
      culprits: bottoms,
    };
  }
  const tops = bottoms.map((bottom) => {
    let top = bottom;
    while (isCovered(ruleset, cells, top)) top -= ruleset.columns;
    return top;
  });
  const lastMovers = endings.map(({ starter }) => moverAt(ruleset, starter, x + o));
  if (!lastMovers.every((mark) => lacks(tops, mark))) return undefined;
  return {
    message: `${playerOf(lastMovers[0])} moved last, but has no mark on top of a column.`,
    culprits: tops,
  };
}
