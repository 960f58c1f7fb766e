// Step 3, judge. Boards go to the kernel in batches, and games are played through.
import { type IllegalMove, playStretches } from '../../formats/games/play.js';
import type { BoardRun } from '../../formats/reader.js';
import type { GameRecord } from '../../formats/record.js';
import { boardOfRun } from '../../formats/runs.js';
import {
  type Board,
  Game,
  inspect,
  type Names,
  type Rules,
  type Verdict,
  validateBatch,
  verdicts,
} from '../../index.js';
import { firstStrayStone } from '../../openings/squares.js';
import { DRAW } from '../../rules/codes.js';
import { namesAsWritten } from '../as-written.js';
import type { ShapedRules } from '../flags/rule-flags.js';
import { attempt, type Failure } from '../refusal.js';
import type { ReadableRecord } from './read.js';

/** A verdict with its reasons, in the fields that --json prints. */
export interface Ruling {
  verdict: Verdict | 'illegal-move';
  /** Null if undecided. */
  reachable: boolean | null;
  /** The first illegal move of a game, counted from 1, and what is wrong with it. */
  move?: number;
  problem?: string;
  foul?: string;
  /** Why not, if not reachable. */
  message?: string;
}

/** A game record, played up to its first illegal move. */
export interface PlayedGame {
  game: Game;
  /** The game before each pass, and then `game`. */
  games: Game[];
  ruling: Ruling;
}

/** Small boards repeat in a large file, and putting a verdict into words costs more than finding it. */
const MOST_CELLS_TO_REMEMBER = 12;
const MOST_REMEMBERED = 50_000;
const rememberedByRules = new WeakMap<Rules, Map<number, Ruling>>();

/** By the verdict's code. */
const REACHABLE: readonly Ruling[] = verdicts
  .slice(0, DRAW + 1)
  .map((verdict) => ({ verdict, reachable: true }));

const UNDECIDED: Ruling = {
  verdict: 'undecided',
  reachable: null,
  message: 'Undecided: the search ran out of steps; raise --budget.',
};

export function isReachableCode(code: number): boolean {
  return code <= DRAW;
}

function explainImpossible(board: Board, verdict: Verdict, rules: Rules): Ruling {
  // A board may have too many lines to list, and still have a verdict.
  const inspection = attempt(() => inspect(board, rules));
  const message = 'error' in inspection ? `${verdict}.` : inspection.message;
  return { verdict, reachable: false, message };
}

function rulingOfUnreachable(board: Board, code: number, rules: Rules): Ruling {
  const verdict = verdicts[code];
  if (verdict === 'undecided') return UNDECIDED;
  if (board.cells.length > MOST_CELLS_TO_REMEMBER) return explainImpossible(board, verdict, rules);

  let remembered = rememberedByRules.get(rules);
  if (!remembered) {
    remembered = new Map();
    rememberedByRules.set(rules, remembered);
  }
  const key = board.cells.reduce((digits, cell) => 3 * digits + cell, 0);
  let ruling = remembered.get(key);
  if (!ruling) {
    ruling = explainImpossible(board, verdict, rules);
    if (remembered.size < MOST_REMEMBERED) remembered.set(key, ruling);
  }
  return ruling;
}

/** For the nth board of a run, given the code that `validateBatch` found for it. */
export function rulingInRun(run: BoardRun, n: number, code: number, rules: Rules): Ruling {
  if (isReachableCode(code)) return REACHABLE[code];
  return rulingOfUnreachable(boardOfRun(run, n).board, code, rules);
}

function endToEnd(boards: readonly Board[]): Uint8Array {
  if (boards.length === 1) return boards[0].cells;
  const size = boards[0].cells.length;
  const cells = new Uint8Array(boards.length * size);
  for (let n = 0; n < boards.length; n++) cells.set(boards[n].cells, n * size);
  return cells;
}

export function judgeBoards(boards: readonly Board[], rules: ShapedRules): Ruling[] {
  const codes = validateBatch(endToEnd(boards), rules);
  return boards.map((board, n) =>
    isReachableCode(codes[n]) ? REACHABLE[codes[n]] : rulingOfUnreachable(board, codes[n], rules),
  );
}

type IllegalStone = Omit<IllegalMove, 'problem'> & { problem: string };

function rulingOfIllegalMove({ index, problem, foul, message: why }: IllegalStone): Ruling {
  const move = index + 1;
  const message = `Move ${move} is illegal: ${why}.`;
  return { verdict: 'illegal-move', reachable: false, move, problem, foul, message };
}

/** The first stone that the record's opening rule does not allow. A game with a start of its own has no opening. */
function strayStoneIn(
  { opening, start }: GameRecord,
  game: Game,
  names: Required<Names>,
): IllegalStone | undefined {
  if (!opening || start) return undefined;
  const { moves, rules } = game;
  const stray = firstStrayStone(opening, rules, moves);
  return (
    stray && {
      index: stray.index,
      problem: 'wrong-square',
      message: `${names.cell(moves[stray.index])} ${stray.words}`,
    }
  );
}

export function playThrough(record: ReadableRecord & GameRecord, rules: ShapedRules): PlayedGame {
  const names = namesAsWritten(rules, record.written);
  const { games, illegal } = playStretches(record, rules, names);
  const stray = strayStoneIn(record, games[0], names);
  if (stray) {
    for (let count = games[0].moves.length; count > stray.index; count--) games[0].undo();
    return { game: games[0], games: [games[0]], ruling: rulingOfIllegalMove(stray) };
  }
  const game = games[games.length - 1];
  return {
    game,
    games,
    ruling: illegal ? rulingOfIllegalMove(illegal) : REACHABLE[verdicts.indexOf(game.verdict)],
  };
}

/** The records are all boards, or all games. */
export function judgeRecords(records: readonly ReadableRecord[], rules: ShapedRules): (Ruling | Failure)[] {
  if (records.every((record) => 'moves' in record))
    return records.map((record) => attempt(() => playThrough(record, rules).ruling));
  const boards = records.map((record) => finalBoard(record, rules));
  return judgeBoards(boards, rules);
}

/** A record's board, or the one that its game comes to. */
export function finalBoard(record: ReadableRecord, rules: ShapedRules): Board {
  return 'board' in record ? record.board : playThrough(record, rules).game.board;
}

/** A reachable record as a game to go on with. */
export function gameOf(record: ReadableRecord, rules: ShapedRules): Game {
  return 'board' in record ? new Game(rules, record.board) : playThrough(record, rules).game;
}
