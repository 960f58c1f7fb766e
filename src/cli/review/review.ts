// kinarow review: the steps of `check`, with each legal game reviewed before it is reported.
import { sgfText } from '../../formats/write/sgf.js';
import { type Cell, formatCell, KinarowError } from '../../index.js';
import { cellAsWritten } from '../as-written.js';
import type { FileFlags } from '../flags/file-flags.js';
import { writeResults } from '../output.js';
import { attempt, failureOf, Refusal } from '../refusal.js';
import { loadSolver, type Solver } from '../solver.js';
import { SUCCESS, TROUBLE } from '../status.js';
import { gameOf, playThrough } from '../steps/judge.js';
import { type ReachableOutcome, reachableRecords } from '../steps/one-by-one.js';
import { Pipeline } from '../steps/pipeline.js';
import { Report } from '../steps/report.js';
import { infoForSgf, transcriptOfRecord } from '../transcripts.js';
import { type CellNamer, detailLines, headlineOf, remarkOn } from './as-text.js';
import { Grades } from './grades.js';
import { type RecordReview, reviewStretches } from './record-review.js';

export interface ReviewFlags extends FileFlags {
  /** In milliseconds, for each position. */
  time?: number;
  output?: string;
}

const MOST_LETTERED_COLUMNS = 26;

/** The file's own comments come first. A viewer shows points such as h8, whatever the record's notation was. */
function annotated({ record, group: { rules }, result }: ReachableOutcome, review: RecordReview): string {
  const transcript = transcriptOfRecord(record, rules);
  const { shape } = rules;
  const hasPoints = shape.length === 2 && shape[1] <= MOST_LETTERED_COLUMNS;
  const nameOf: CellNamer = (cell) => (hasPoints ? formatCell(cell, shape) : cellAsWritten(cell, shape));
  const comments = review.moves.map((_, index) => {
    const remark = remarkOn(review, index, nameOf);
    return [transcript.comments[index], remark && `This is ${remark}.`].filter(Boolean).join('\n') || null;
  });
  return sgfText({ ...transcript, info: infoForSgf(record, result.verdict), comments });
}

class Reviews {
  readonly grades = new Grades();
  /** Whether a game was reviewed, but could not be written. */
  hasUnwritten = false;

  constructor(
    private readonly flags: ReviewFlags,
    private readonly solver: Solver,
    private readonly report: Report,
  ) {}

  /** Reviews and reports each game, and yields it as SGF if there is an output. */
  async *run(outcomes: AsyncIterable<ReachableOutcome>): AsyncGenerator<string> {
    for await (const outcome of outcomes) {
      const review = await this.reviewOf(outcome);
      if (!review || this.flags.output === undefined) continue;
      const written = attempt(() => ({ text: annotated(outcome, review) }));
      if ('text' in written) yield written.text;
      else {
        this.hasUnwritten = true;
        this.report.addRemark(outcome.record.line, `not written: ${written.error}`);
      }
    }
  }

  private async reviewOf(outcome: ReachableOutcome): Promise<RecordReview | undefined> {
    const { record, result, group } = outcome;
    const { report, flags } = this;
    try {
      const games =
        'moves' in record ? playThrough(record, group.rules).games : [gameOf(record, group.rules)];
      const onProgress = process.stderr.isTTY ? () => report.showProgressAgain() : undefined;
      const review = await reviewStretches(games, this.solver, { timeMs: flags.time, onProgress });
      const { info = {} } = record;
      const nameOf = (cell: Cell): string => cellAsWritten(cell, group.rules.shape, record.written);
      const details = flags.json ? [] : detailLines(review, nameOf);
      const message = [headlineOf(review, result.verdict, info), ...details].join('\n  ');
      const reviewed = { ...result, message, info, ...review };
      report.addRecord({ ...outcome, result: reviewed });
      this.grades.add(review, info);
      return review;
    } catch (error) {
      if (!(error instanceof KinarowError)) throw error;
      const message = `Undecided: ${failureOf(error).error}.`;
      report.addRecord({ ...outcome, result: { verdict: 'undecided', reachable: true, message } });
      return undefined;
    }
  }
}

/** Gives the exit status. */
export async function reviewRecords(inputs: readonly string[], flags: ReviewFlags): Promise<number> {
  const { output } = flags;
  if (output !== undefined && /\.(?:psq|csv|jsonl?)$/i.test(output))
    throw new Refusal(`review writes SGF, so ${output} would have the wrong name`);
  const pipeline = new Pipeline(flags);
  const report = new Report(flags.json);
  const reviews = new Reviews(flags, await loadSolver(), report);
  const texts = reviews.run(reachableRecords(inputs, pipeline, report));
  const isComplete = (): boolean => report.status === SUCCESS && !reviews.hasUnwritten;
  let problem: string | undefined;
  // With no output there is no text, so the first step runs to the end.
  if (output === undefined) await texts.next();
  else problem = await writeResults(output, inputs, texts, isComplete);
  const status = await report.finish(pipeline, reviews.grades.lines());
  if (problem) throw new Refusal(problem);
  return reviews.hasUnwritten ? TROUBLE : status;
}
