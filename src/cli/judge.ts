// From a file's records to verdicts.
import { playerOf } from '../board/board.js';
import type { BoardRecord, GameRecord } from '../formats/record.js';
import { type Shape, sameNumbers, shapeName } from '../geometry/shape.js';
import {
  type Board,
  inspect,
  KinarowError,
  type Rules,
  replay,
  type Verdict,
  validateBatch,
  verdicts,
} from '../index.js';
import { badRules } from '../options.js';
import { DRAW, UNDECIDED } from '../rules/codes.js';
import { rulesetFromRules } from '../rules/ruleset.js';
import { moverAt } from '../rules/turns.js';
import { withFlagNames } from './terminal.js';

export type Judged = BoardRecord | GameRecord;

export interface Judgement {
  verdict: Verdict | 'illegal-move';
  /** Null if undecided. */
  reachable: boolean | null;
  /** The first illegal move of a game, counted from 1, and what is wrong with it. */
  move?: number;
  problem?: string;
  /** Why not, if not reachable. */
  message?: string;
}

export type Result = Judgement | { error: string };

/** Small boards repeat in a large file, and putting a verdict into words costs more than finding it. */
const MOST_CELLS_TO_REMEMBER = 12;
const MOST_REMEMBERED = 50_000;

const PASSES: Judgement[] = verdicts.slice(0, DRAW + 1).map((verdict) => ({ verdict, reachable: true }));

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

/** The result of `work`, or the library's refusal. */
export function attempt<Value>(work: () => Value): Value | { error: string } {
  try {
    return work();
  } catch (error) {
    if (error instanceof KinarowError) return { error: withFlagNames(error.message) };
    throw error;
  }
}

/** A record that names its players settles who started. */
export function rulesOfGame({ players }: GameRecord, rules: Rules): Rules {
  return rules.first === 'either' && players?.[0] ? { ...rules, first: players[0] } : rules;
}

export function judgeGame(record: GameRecord, given: Rules): Judgement {
  const rules = rulesOfGame(record, given);
  const game = rulesetFromRules(rules, 'replay');
  const moverOf = (index: number): string => playerOf(moverAt(game, index + 1));
  const illegal = (index: number, problem: string, reason: string): Judgement => ({
    verdict: 'illegal-move',
    reachable: false,
    move: index + 1,
    problem,
    message: `Move ${index + 1} is illegal: ${reason}.`,
  });
  if (typeof record.moves[0] === 'number' && !game.gravity)
    throw badRules(
      'the record is a list of columns, but these rules have no gravity; add --gravity, or give --format',
    );
  const outOfTurn = record.players?.findIndex((player, index) => player !== moverOf(index)) ?? -1;
  const result = replay(record.moves, rules);
  if (outOfTurn >= 0 && (result.ok || outOfTurn < result.index))
    return illegal(outOfTurn, 'wrong-player', `it is ${moverOf(outOfTurn)}'s turn`);
  if (result.ok) return PASSES[verdicts.indexOf(result.verdict)];
  // The file may count columns from 1, so a bare number would mislead.
  const reason = result.message.replace(
    /^column (-?\d+)/,
    (_, column) => `column ${Number(column) + 1} from the left`,
  );
  return illegal(result.index, result.problem, reason.replace(/^\[.*\](?= is off)/, 'it'));
}

/** Judges the records that share one set of rules. */
export class Judge {
  private readonly failures = new Map<number, Judgement>();

  constructor(readonly rules: Rules) {}

  /** The records are all boards, or all games. */
  judge(records: readonly Judged[]): Result[] {
    if (!('board' in records[0]))
      return records.map((record) => attempt(() => judgeGame(record as GameRecord, this.rules)));
    const boards = (records as BoardRecord[]).map(({ board }) => board);
    const size = boards[0].cells.length;
    const cells = new Uint8Array(boards.length * size);
    for (let n = 0; n < boards.length; n++) cells.set(boards[n].cells, n * size);
    const codes = validateBatch(cells, this.rules);
    return boards.map((board, n) => PASSES[codes[n]] ?? this.failure(board, codes[n]));
  }

  private failure(board: Board, code: number): Judgement {
    if (code === UNDECIDED)
      return {
        verdict: 'undecided',
        reachable: null,
        message: 'Undecided: the search ran out of steps; raise --budget.',
      };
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
