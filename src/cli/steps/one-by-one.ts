// For the commands that do something with each record.
import { boardOfRun } from '../../formats/runs.js';
import { type Ruling, rulingInRun } from './judge.js';
import type { ItemOutcome, Pipeline, RecordOutcome, RunOutcome } from './pipeline.js';
import type { Report } from './report.js';

export type SingleOutcome = Exclude<ItemOutcome, RunOutcome>;

export type ReachableOutcome = RecordOutcome & { result: Ruling };

/** The same outcomes, with each run taken apart into its records. */
export function* oneByOne(outcomes: readonly ItemOutcome[]): Generator<SingleOutcome> {
  for (const outcome of outcomes) {
    if (outcome.kind !== 'run') {
      yield outcome;
      continue;
    }
    const { run, codes, group } = outcome;
    for (const [n, code] of codes.entries()) {
      const result = rulingInRun(run, n, code, group.rules);
      yield { kind: 'record', record: boardOfRun(run, n), result, group };
    }
  }
}

function isReachableOutcome(outcome: ItemOutcome): outcome is ReachableOutcome {
  return outcome.kind === 'record' && 'reachable' in outcome.result && outcome.result.reachable === true;
}

/**
 * Yields each reachable record, for the caller to search and to report, and reports the others as `check` does.
 * What is reported is printed at once, since the next record may take long, and be interrupted.
 */
export async function* reachableRecords(
  inputs: readonly string[],
  pipeline: Pipeline,
  report: Report,
): AsyncGenerator<ReachableOutcome> {
  let before = 0;
  for await (const { name, outcomes, fraction } of pipeline.run(inputs)) {
    report.beginFile(name);
    const singles = [...oneByOne(outcomes)];
    if (fraction !== undefined && fraction < before) before = 0;
    for (const [n, outcome] of singles.entries()) {
      // One piece of a file may hold minutes of work.
      report.showProgress(fraction && before + ((fraction - before) * n) / singles.length);
      if (isReachableOutcome(outcome)) yield outcome;
      else report.add(outcome);
      await report.flush();
    }
    if (singles.length > 0) before = fraction === 1 ? 0 : (fraction ?? 0);
  }
}
