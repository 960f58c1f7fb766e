// From a file's records to verdicts.
import { boardOfRun } from '../formats/read.js';
import type { BoardRun, Written } from '../formats/reader.js';
import type { BoardRecord, GameRecord } from '../formats/record.js';
import { boardSize, type Shape, sameNumbers, shapeName } from '../geometry/shape.js';
import {
  type Board,
  type Cell,
  Game,
  inspect,
  type Rules,
  type Verdict,
  validateBatch,
  verdicts,
} from '../index.js';
import { badRules } from '../options.js';
import { attempt, whyIllegal } from './wording.js';

export type Judged = (BoardRecord | GameRecord) & { written?: Written };

export interface Judgement {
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

export type Result = Judgement | { error: string };

/** Small boards repeat in a large file, and putting a verdict into words costs more than finding it. */
const MOST_CELLS_TO_REMEMBER = 12;
const MOST_REMEMBERED = 50_000;

/** The results of the reachable verdicts, by code. */
export const PASSES: readonly Judgement[] = verdicts
  .slice(0, verdicts.indexOf('draw') + 1)
  .map((verdict) => ({ verdict, reachable: true }));

const UNDECIDED: Judgement = {
  verdict: 'undecided',
  reachable: null,
  message: 'Undecided: the search ran out of steps; raise --budget.',
};

export function shapeOfRecord(record: Judged): Shape {
  return 'board' in record ? record.board.shape : (record.rules.shape as Shape);
}

/** Flags win over what the file says, except for the size of its board. */
export function rulesFor(record: Judged, flagRules: Rules, flagShape: Shape | undefined): Rules {
  const shape = shapeOfRecord(record);
  if (flagShape && !sameNumbers(shape, flagShape))
    throw badRules(`the record is for a ${shapeName(shape)} board, but --shape is ${shapeName(flagShape)}`);
  boardSize(shape);
  // Who started a record's game says nothing of a board that is stored as its mover sees it.
  const starter = flagRules.toMove && record.rules?.toMove && { first: undefined };
  return { ...record.rules, ...starter, ...flagRules, shape };
}

/** For a game, `toMove` says who starts, as in `replay`. Where that is open, the players that a record names settle it. */
function rulesOfGame({ players }: GameRecord, { toMove, ...rules }: Rules): Rules {
  const first = rules.first ?? toMove ?? 'X';
  return { ...rules, first: first === 'either' ? (toMove ?? players?.[0] ?? first) : first };
}

export interface Position {
  board: Board;
  rules: Rules;
  /** For a game, which stops before its first illegal move. */
  played?: { moves: Cell[]; judgement: Judgement };
}

function playThrough(record: GameRecord & Judged, rules: Rules): [Game, Judgement] {
  const game = new Game(rules, record.start);
  for (const [index, move] of record.moves.entries()) {
    const isOutOfTurn = game.toMove !== null && (record.players?.[index] ?? game.toMove) !== game.toMove;
    const played = isOutOfTurn
      ? ({ ok: false, problem: 'wrong-player', foul: undefined } as const)
      : game.play(move);
    if (played.ok) continue;
    const { problem, foul } = played;
    const why =
      'message' in played
        ? whyIllegal(played.message, move, rules, record.written)
        : `it is ${game.toMove}'s turn`;
    const message = `Move ${index + 1} is illegal: ${why}.`;
    return [game, { verdict: 'illegal-move', reachable: false, move: index + 1, problem, foul, message }];
  }
  return [game, PASSES[verdicts.indexOf(game.verdict)]];
}

export function positionOf(record: Judged, given: Rules): Position {
  if ('board' in record) return { board: record.board, rules: given };
  const rules = rulesOfGame(record, given);
  const [game, judgement] = playThrough(record, rules);
  return { board: game.board, rules, played: { moves: game.moves, judgement } };
}

/** Judges the records that share one set of rules. */
export class Judge {
  private readonly failures = new Map<number, Judgement>();

  constructor(readonly rules: Rules) {}

  /** The records are all boards, or all games. */
  judge(records: readonly Judged[]): Result[] {
    if (!('board' in records[0]))
      return (records as GameRecord[]).map((game) =>
        attempt(() => playThrough(game, rulesOfGame(game, this.rules))[1]),
      );
    const boards = (records as BoardRecord[]).map(({ board }) => board);
    const size = boards[0].cells.length;
    const cells = boards.length === 1 ? boards[0].cells : new Uint8Array(boards.length * size);
    if (boards.length > 1) for (let n = 0; n < boards.length; n++) cells.set(boards[n].cells, n * size);
    const codes = validateBatch(cells, this.rules);
    return boards.map((board, n) => PASSES[codes[n]] ?? this.failure(board, codes[n]));
  }

  judgementOf(run: BoardRun, n: number, code: number): Judgement {
    return PASSES[code] ?? this.failure(boardOfRun(run, n).board, code);
  }

  /** A verdict that is not reachable, in words. */
  private failure(board: Board, code: number): Judgement {
    if (verdicts[code] === 'undecided') return UNDECIDED;
    const key =
      board.cells.length <= MOST_CELLS_TO_REMEMBER
        ? board.cells.reduce((state, cell) => 3 * state + cell, 0)
        : -1;
    let judgement = this.failures.get(key);
    if (!judgement) {
      // A board may have too many lines to list, and still have a verdict.
      const explained = attempt(() => inspect(board, this.rules));
      const message = 'error' in explained ? `${verdicts[code]}.` : explained.message;
      judgement = { verdict: verdicts[code], reachable: false, message };
      if (key >= 0 && this.failures.size < MOST_REMEMBERED) this.failures.set(key, judgement);
    }
    return judgement;
  }
}
