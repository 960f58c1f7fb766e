// Puts a verdict into words, and names the marks to blame for it.
import { EMPTY, type Mark, O, opponent, type Player, playerOf, X } from '../board/board.js';
import { cellAt, cellName } from '../board/shape.js';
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
import type { Game } from '../rules/game.js';
import { alternates, moverAt, starterMarks } from '../rules/turns.js';
import { plural } from '../text.js';
import { bottomOf, columnCount, isCovered, isSupported } from './gravity.js';
import type { Outcome } from './outcome.js';
import { NO_CELL, type Position } from './position.js';
import { addRun, cellsOfRun, type Run } from './runs.js';

export interface Evidence extends Outcome {
  game: Game;
  cells: Uint8Array;
  counts: Record<Player, number>;
  lines: Run[];
}

export interface Explanation {
  message: string;
  culprits: number[];
}

export function explain(evidence: Evidence): Explanation {
  const { code, game, lines, movers } = evidence;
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
        `Both players have a line, X ${span(game, ofX)} and O ${span(game, ofO)}, but the first would have ended the game.`,
        lines,
      );
    }
    case MOVED_AFTER_WIN: {
      const { mark } = lines[0];
      return blame(
        `${playerOf(mark)} has a line ${span(game, lines[0])}, but the counts say that ${playerOf(opponent(mark))} moved last, after the game was over.`,
        lines,
      );
    }
    case NO_LAST_MOVE:
      return noLastMove(evidence);
    case NO_MOVE_ORDER:
      return noMoveOrder(evidence.position as Position);
    default:
      return { message: `${playerOf(code)} has won with a line ${span(game, lines[0])}.`, culprits: [] };
  }
}

function place({ shape }: Game, index: number): string {
  return cellName(cellAt(shape, index));
}

function span(game: Game, { start, stride, length }: Run): string {
  return length === 1
    ? `at ${place(game, start)}`
    : `from ${place(game, start)} to ${place(game, start + (length - 1) * stride)}`;
}

function blame(message: string, runs: readonly Run[]): Explanation {
  return { message, culprits: [...new Set(runs.flatMap(cellsOfRun))] };
}

function floatingMarks({ game, cells }: Evidence): Explanation {
  const culprits: number[] = [];
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] !== EMPTY && !isSupported(game, cells, index)) culprits.push(index);
  }
  const others =
    culprits.length > 1
      ? `, as ${culprits.length === 2 ? 'does' : 'do'} ${plural(culprits.length - 1, 'other mark')}`
      : '';
  return {
    message: `The ${playerOf(cells[culprits[0]])} at ${place(game, culprits[0])} has an empty cell under it${others}.`,
    culprits,
  };
}

function badCounts({ game, counts }: Evidence): string {
  const total = counts.X + counts.O;
  const share = starterMarks(game, total);
  const turns = alternates(game) ? '' : ` and turns of ${game.opening}, then ${game.later},`;
  const expected =
    game.starters.length > 1
      ? `whoever is first${turns || ','} the marks split ${share} to ${total - share}`
      : `with ${playerOf(game.starters[0])} first${turns} ${playerOf(game.starters[0])} would have ${share} of the ${total}`;
  return `X has ${plural(counts.X, 'mark')} and O has ${counts.O}, but ${expected}.`;
}

/** Blames few lines: one that is too long, else a pair, else those up to the first that leaves no common cell. */
function noLastMove({ game, lines }: Evidence): Explanation {
  const player = playerOf(lines[0].mark);
  const shared = (runs: readonly Run[]): number => {
    const common = new CommonCells();
    for (const run of runs) addRun(common, run, game.k);
    return common.count;
  };
  const tooLong = lines.find((line) => shared([line]) === 0);
  if (tooLong) {
    return blame(
      `${player} has ${tooLong.length} in a row ${span(game, tooLong)}; without any one of them, ${game.k} in a row remain, so the game was already over.`,
      [tooLong],
    );
  }
  const common = new CommonCells();
  const breaker = lines.findIndex((line) => addRun(common, line, game.k).count === 0);
  const other = lines.slice(0, breaker).find((line) => shared([line, lines[breaker]]) === 0);
  if (!other) {
    return blame(
      `${player} has ${breaker + 1} lines that no one mark completes, among them ${span(game, lines[0])} and ${span(game, lines[breaker])}.`,
      lines.slice(0, breaker + 1),
    );
  }
  const pair = [other, lines[breaker]];
  const meet = new Set(pair.flatMap(cellsOfRun)).size < other.length + lines[breaker].length;
  return blame(
    `${player} has two lines that ${meet ? 'no one mark completes' : 'share no cell'}: ${span(game, pair[0])} and ${span(game, pair[1])}.`,
    pair,
  );
}

function noMoveOrder(position: Position): Explanation {
  const { game, longRuns } = position;
  const blocked = game.gravity && blockedDrop(position);
  if (blocked) return blocked;
  if (longRuns.length === 0) {
    return {
      message:
        'No order of drops fits the turns: sooner or later, the next mark of every column belongs to the wrong player.',
      culprits: [],
    };
  }
  const orders = game.gravity ? 'order of drops that fits the turns' : 'order of moves';
  const runs = longRuns.length === 1 ? 'the run' : `the ${longRuns.length} longer runs, such as that`;
  return blame(
    `No ${orders} builds ${runs} ${span(game, longRuns[0])} without making exactly ${game.k} in a row too early.`,
    longRuns,
  );
}

/** The faults that show at the very top or bottom of the columns. */
function blockedDrop(position: Position): Explanation | undefined {
  const { game, cells, x, o } = position;
  const endings = position.endings();
  const winning = position.commonCells();
  if (endings[0].last !== NO_CELL && winning.every((index) => isCovered(game, cells, index))) {
    const where =
      winning.length > 1
        ? `each mark that could have won, such as ${place(game, winning[0])},`
        : `the winning mark at ${place(game, winning[0])}`;
    return {
      message: `${playerOf(cells[winning[0]])} has a line, but ${where} has another on top of it.`,
      culprits: winning,
    };
  }
  const bottoms = Array.from({ length: columnCount(game) }, (_, column) => bottomOf(game, column)).filter(
    (index) => cells[index] !== EMPTY,
  );
  const lacks = (indexes: number[], mark: Mark): boolean => indexes.every((index) => cells[index] !== mark);
  if (endings.every(({ starter }) => lacks(bottoms, starter))) {
    return {
      message: `${playerOf(endings[0].starter)} moved first, but has no mark in the bottom row.`,
      culprits: bottoms,
    };
  }
  const tops = bottoms.map((bottom) => {
    let top = bottom;
    while (isCovered(game, cells, top)) top -= game.columns;
    return top;
  });
  const lastMovers = endings.map(({ starter }) => moverAt(game, starter, x + o));
  if (!lastMovers.every((mark) => lacks(tops, mark))) return undefined;
  return {
    message: `${playerOf(lastMovers[0])} moved last, but has no mark on top of a column.`,
    culprits: tops,
  };
}
