// From a file's records to verdicts.
import type { BoardRecord, GameRecord } from '../formats/record.js';
import { type Shape, sameNumbers, shapeName } from '../geometry/shape.js';
import { type Board, Game, inspect, type Rules, type Verdict, validateBatch, verdicts } from '../index.js';
import { attempt, whyIllegal } from './wording.js';

export type Judged = BoardRecord | GameRecord;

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
export function rulesFor(record: Judged, flagRules: Rules): Rules {
  return { ...record.rules, ...flagRules, shape: shapeOfRecord(record) };
}

export function shapeConflict(record: Judged, flagShape: Shape | undefined): string | undefined {
  const shape = shapeOfRecord(record);
  if (!flagShape || sameNumbers(shape, flagShape)) return undefined;
  return `the record is for a ${shapeName(shape)} board, but --shape is ${shapeName(flagShape)}`;
}

/** For a game, `toMove` says who starts, as in `replay`. Where that is open, the players that a record names settle it. */
export function rulesOfGame({ players }: GameRecord, { toMove, ...rules }: Rules): Rules {
  const first = rules.first ?? toMove ?? 'X';
  return { ...rules, first: first === 'either' ? (toMove ?? players?.[0] ?? first) : first };
}

/** The game stops before its first illegal move. */
export function playThrough(record: GameRecord, given: Rules): { game: Game; judgement: Judgement } {
  const rules = rulesOfGame(record, given);
  const game = new Game(rules);
  for (const [index, move] of record.moves.entries()) {
    const player = record.players?.[index];
    const isOutOfTurn = player !== undefined && game.toMove !== null && player !== game.toMove;
    const played = isOutOfTurn ? ({ ok: false, problem: 'wrong-player' } as const) : game.play(move);
    if (played.ok) continue;
    const fault = { problem: played.problem, ...('foul' in played && played.foul && { foul: played.foul }) };
    const reason = whyIllegal(move, { ...fault, toMove: game.toMove, winner: game.winner }, rules);
    const message = `Move ${index + 1} is illegal: ${reason}.`;
    return {
      game,
      judgement: { verdict: 'illegal-move', reachable: false, move: index + 1, ...fault, message },
    };
  }
  return { game, judgement: PASSES[verdicts.indexOf(game.verdict)] };
}

/** Judges the records that share one set of rules. */
export class Judge {
  private readonly failures = new Map<number, Judgement>();

  constructor(readonly rules: Rules) {}

  /** The records are all boards, or all games. */
  judge(records: readonly Judged[]): Result[] {
    if (!('board' in records[0]))
      return records.map((record) => attempt(() => playThrough(record as GameRecord, this.rules).judgement));
    const boards = (records as BoardRecord[]).map(({ board }) => board);
    const size = boards[0].cells.length;
    const cells = boards.length === 1 ? boards[0].cells : new Uint8Array(boards.length * size);
    if (boards.length > 1) for (let n = 0; n < boards.length; n++) cells.set(boards[n].cells, n * size);
    const codes = validateBatch(cells, this.rules);
    return boards.map((board, n) => PASSES[codes[n]] ?? this.failure(board, codes[n]));
  }

  /** A verdict that is not reachable, in words. */
  failure(board: Board, code: number): Judgement {
    if (verdicts[code] === 'undecided') return UNDECIDED;
    const key =
      board.cells.length <= MOST_CELLS_TO_REMEMBER
        ? board.cells.reduce((state, cell) => 3 * state + cell, 0)
        : -1;
    let judgement = this.failures.get(key);
    if (!judgement) {
      // A board may have too many lines to list, and still have a verdict.
      const explained = attempt(() => inspect(board, this.rules));
      judgement = {
        verdict: verdicts[code],
        reachable: false,
        message: 'error' in explained ? `${verdicts[code]}.` : explained.message,
      };
      if (key >= 0 && this.failures.size < MOST_REMEMBERED) this.failures.set(key, judgement);
    }
    return judgement;
  }
}
