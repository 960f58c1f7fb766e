// kinarow solve: the steps of `check`, with each reachable record solved before it is reported.
import type { Written } from '../formats/reader.js';
import type { Shape } from '../geometry/shape.js';
import type { Cell, Coordinates, Game, Player } from '../index.js';
import type { AnalyzedMove, Certainty } from '../solve/index.js';
import { cellAsWritten } from './as-written.js';
import type { FileFlags } from './flags/file-flags.js';
import { attempt } from './refusal.js';
import { loadSolver, pliesInWords, type Solver, solutionInWords } from './solver.js';
import { gameOf } from './steps/judge.js';
import { type ReachableOutcome, reachableRecords } from './steps/one-by-one.js';
import { Pipeline } from './steps/pipeline.js';
import { type Category, Report } from './steps/report.js';

export interface SolveFlags extends FileFlags {
  /** In milliseconds. */
  time?: number;
  /** How many moves to list. */
  top?: number;
}

/** The fields that `solve` adds to a reachable record's ruling. Those that may be missing come with --time or --top. */
interface Answer {
  winner: Player | null;
  plies: number | null;
  bestMove: Coordinates | null;
  certainty?: Certainty;
  score?: number;
  variation?: Cell[];
  moves?: AnalyzedMove[];
}

const SCORES = { X: 1, O: -1 };

function solveExactly(game: Game, solver: Solver): Answer {
  const { winner, plies, move } = solver.solve(game);
  return { winner, plies, bestMove: move };
}

function solveWithin(timeMs: number, top: number | undefined, game: Game, solver: Solver): Answer {
  const { moves } = solver.analyze(game, { timeMs, top });
  const listed = top === undefined ? {} : { moves };
  if (moves.length > 0) {
    const { winner, plies, cell, certainty, score, variation } = moves[0];
    return { winner, plies, bestMove: cell, certainty, score, variation, ...listed };
  }
  // With no legal move there is nothing to search.
  const ending = solveExactly(game, solver);
  return {
    ...ending,
    certainty: 'exact',
    score: ending.winner ? SCORES[ending.winner] : 0,
    variation: [],
    ...listed,
  };
}

function answerFor(game: Game, { time, top }: SolveFlags, solver: Solver): Answer {
  if (time !== undefined) return solveWithin(time, top, game, solver);
  const answer = solveExactly(game, solver);
  return top === undefined ? answer : { ...answer, moves: solver.analyze(game, { top }).moves };
}

function valueInWords({ winner, plies, certainty, score = 0 }: Omit<Answer, 'bestMove'>): string {
  if (certainty === 'exact') return winner ? `${winner} wins in ${pliesInWords(plies)}` : 'a draw';
  if (winner) return `${winner} wins within ${pliesInWords(plies)} (proven)`;
  if (certainty === 'proven') return 'a draw (proven)';
  // Only a sure win may show as 1.
  const shown = Math.min(Math.abs(score), 0.99).toFixed(2);
  return `${shown} for ${score < 0 ? 'O' : 'X'} (estimate)`;
}

function answerInWords(answer: Answer, shape: Shape, written: Written | undefined): string {
  const { winner, plies, bestMove, certainty = 'exact' } = answer;
  if (certainty === 'exact' || bestMove === null)
    return solutionInWords({ winner, plies, move: bestMove }, shape, written);
  return `${valueInWords(answer)}; the best move found is ${cellAsWritten(bestMove, shape, written)}`;
}

function categoryOfAnswer({ winner, certainty }: Answer): Category {
  if (certainty === 'estimate') return 'estimated';
  return winner ? `won for ${winner}` : 'drawn';
}

function solveAndReport(outcome: ReachableOutcome, flags: SolveFlags, solver: Solver, report: Report): void {
  const { record, result, group } = outcome;
  const { shape } = group.rules;
  const answer = attempt(() => answerFor(gameOf(record, group.rules), flags, solver));
  if ('error' in answer) {
    const advice = flags.time === undefined ? ', or give --time for the best move found' : '';
    const message = `Undecided: ${answer.error}${advice}.`;
    report.addRecord({ ...outcome, result: { verdict: 'undecided', reachable: true, message } });
    return;
  }
  const moves = flags.json ? [] : (answer.moves ?? []);
  const lines = moves.map(
    (move) => `${cellAsWritten(move.cell, shape, record.written)}: ${valueInWords(move)}`,
  );
  const message = [answerInWords(answer, shape, record.written), ...lines].join('\n  ');
  report.addRecord({ ...outcome, result: { ...result, ...answer, message } }, categoryOfAnswer(answer));
}

/** Gives the exit status. */
export async function solveRecords(inputs: readonly string[], flags: SolveFlags): Promise<number> {
  const solver = await loadSolver();
  const pipeline = new Pipeline(flags);
  const report = new Report(flags.json);
  for await (const outcome of reachableRecords(inputs, pipeline, report))
    solveAndReport(outcome, flags, solver, report);
  return report.finish(pipeline);
}
