// countPositions under gravity, up to all of Connect Four, which takes minutes and 2 GB.
import assert from 'node:assert';
import { duration, nameOf, table, versus } from './measure.js';
import { runAlone } from './processes.js';

/** For k = 4, from John Tromp's table. `rivals` are the other ways to count that finish in reasonable time. */
const BOARDS = [
  { shape: [4, 5], total: 3945711n, rivals: ['fallback', 'census'] },
  { shape: [5, 5], total: 69763700n, rivals: ['fallback'] },
  { shape: [5, 6], total: 2818972642n, rivals: ['fallback'] },
  { shape: [6, 6], total: 69173028785n, rivals: [] },
  { shape: [6, 7], total: 4531985219092n, rivals: [] },
];

const CALLS = {
  diagram: 'kinarow.countPositions(input)',
  fallback: "(kinarow.setBackend('js'), kinarow.countPositions(input))",
  census: 'kinarow.census(input).positions',
};

function measure(method, rules, total) {
  const result = runAlone(JSON.stringify(rules), CALLS[method]);
  assert.equal(result.outcome, `${total}`);
  return result;
}

export function counts() {
  const row = table('countPositions, and the speed of other methods against it', [
    'Rules',
    'Positions',
    'Time',
    'Peak memory',
    'Fallback',
    'census',
  ]);
  for (const { shape, total, rivals } of BOARDS) {
    const rules = { shape, k: 4, gravity: true };
    const { nanoseconds, memory } = measure('diagram', rules, total);
    row(
      nameOf(rules),
      total.toLocaleString('en'),
      duration(nanoseconds),
      memory,
      ...['fallback', 'census'].map((method) =>
        rivals.includes(method) ? versus(nanoseconds, measure(method, rules, total).nanoseconds) : '',
      ),
    );
  }
}
