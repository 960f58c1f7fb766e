// kinarow solve, and the value that `explain` adds.
import { boardOfRun } from '../formats/read.js';
import type { BoardRun, Written } from '../formats/reader.js';
import type { Shape } from '../geometry/shape.js';
import type { Solution, solve } from '../solve/index.js';
import type { RuleSet } from './examiner.js';
import { type Judged, type Judgement, PASSES, positionOf, type Result } from './judge.js';
import { Report } from './report.js';
import { attempt, cellAsWritten } from './wording.js';

export type Solver = typeof solve;

/** Loaded only when it is needed, so that the other commands start sooner. */
export async function loadSolver(): Promise<Solver> {
  return (await import('../solve/index.js')).solve;
}

export function valueInWords({ winner, plies, move }: Solution, shape: Shape, written?: Written): string {
  const value = !winner
    ? 'a draw'
    : plies === 0
      ? `${winner} has won`
      : `${winner} wins in ${plies} ${plies === 1 ? 'ply' : 'plies'}`;
  return move ? `${value}; a best move is ${cellAsWritten(move, shape, written)}` : value;
}

/** The report of `check`, with a value in place of each reachable verdict. */
export class SolvingReport extends Report {
  constructor(
    private readonly solver: Solver,
    asJson?: boolean,
  ) {
    super(asJson);
  }

  override record(record: { line: number }, result: Result, ruleSet?: RuleSet): void {
    const [shown, kind] =
      ruleSet && 'reachable' in result && result.reachable
        ? this.solved(record as Judged, result, ruleSet)
        : [result];
    super.record(record, shown, ruleSet, kind);
  }

  override run(run: BoardRun, codes: Uint8Array, ruleSet: RuleSet): void {
    for (const [n, code] of codes.entries()) {
      const record = boardOfRun(run, n);
      this.record(record, PASSES[code] ?? ruleSet.judge.failure(record.board, code), ruleSet);
    }
  }

  private solved(record: Judged, judgement: Judgement, ruleSet: RuleSet): [Result, kind?: string] {
    const { board, rules } = positionOf(record, ruleSet.judge.rules);
    const solution = attempt(() => this.solver(board, rules));
    if ('error' in solution)
      return [{ verdict: 'undecided', reachable: true, message: `Undecided: ${solution.error}.` }];
    const { winner, plies, move: bestMove } = solution;
    const result = {
      ...judgement,
      winner,
      plies,
      bestMove,
      message: valueInWords(solution, board.shape, record.written),
    };
    return [result, winner ? `won for ${winner}` : 'drawn'];
  }
}
