// What the explanations share.
import { cellOfRun, cellsOfRun, type Run } from '../geometry/runs.js';
import { nameOfIndex } from '../geometry/shape.js';
import type { Ruleset } from '../rules/ruleset.js';

export interface Explanation {
  message: string;
  culprits: number[];
}

export function span(ruleset: Ruleset, run: Run): string {
  const [first, last] = [0, run.length - 1].map((place) =>
    nameOfIndex(ruleset.shape, cellOfRun(ruleset, run, place)),
  );
  return run.length === 1 ? `at ${first}` : `from ${first} to ${last}`;
}

export function blame(ruleset: Ruleset, message: string, runs: readonly Run[]): Explanation {
  return { message, culprits: [...new Set(runs.flatMap((run) => cellsOfRun(ruleset, run)))] };
}
