// What the explanations share.
import { cellOfRun, cellsOfRun, type Run } from '../geometry/runs.js';
import { type Names, nameOfIndex } from '../geometry/shape.js';
import type { Ruleset } from '../rules/ruleset.js';

export interface Explanation {
  message: string;
  culprits: number[];
}

export function span(ruleset: Ruleset, run: Run, names?: Names): string {
  const first = nameOfIndex(ruleset.shape, run.start, names);
  if (run.length === 1) return `at ${first}`;
  return `from ${first} to ${nameOfIndex(ruleset.shape, cellOfRun(ruleset, run, run.length - 1), names)}`;
}

export function blame(ruleset: Ruleset, message: string, runs: readonly Run[]): Explanation {
  return { message, culprits: [...new Set(runs.flatMap((run) => cellsOfRun(ruleset, run)))] };
}
