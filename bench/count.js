// node bench/count.js: countPositions under gravity, up to all of Connect Four, which takes minutes and 2 GB.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { duration, nameOf, table, versus } from './measure.js';

/** For k = 4, from John Tromp's table. `rivals` are the other ways to count that finish in reasonable time. */
const BOARDS = [
  { shape: [4, 5], total: 3945711n, rivals: ['fallback', 'census'] },
  { shape: [5, 5], total: 69763700n, rivals: ['fallback'] },
  { shape: [5, 6], total: 2818972642n, rivals: ['fallback'] },
  { shape: [6, 6], total: 69173028785n, rivals: [] },
  { shape: [6, 7], total: 4531985219092n, rivals: [] },
];

const CALLS = {
  diagram: 'countPositions(rules)',
  fallback: "(setBackend('js'), countPositions(rules))",
  census: 'census(rules).positions',
};

/** In a process of its own, so that the peak memory is this count's. */
function measure(method, rules, total) {
  const program = `
    import { census, countPositions, setBackend } from 'kinarow';
    const rules = ${JSON.stringify(rules)};
    const start = performance.now();
    const count = ${CALLS[method]};
    console.log(JSON.stringify([String(count), (performance.now() - start) * 1e6, process.resourceUsage().maxRSS]));`;
  const [count, nanoseconds, kilobytes] = JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '--eval', program], {
      cwd: fileURLToPath(new URL('..', import.meta.url)),
    }),
  );
  if (BigInt(count) !== total)
    throw new Error(`the ${method} counts ${count} on ${nameOf(rules)}, not ${total}`);
  return { nanoseconds, kilobytes };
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
    const { nanoseconds, kilobytes } = measure('diagram', rules, total);
    row(
      nameOf(rules),
      total.toLocaleString('en'),
      duration(nanoseconds),
      `${Math.round(kilobytes / 1024)} MB`,
      ...['fallback', 'census'].map((method) =>
        rivals.includes(method) ? versus(nanoseconds, measure(method, rules, total).nanoseconds) : '',
      ),
    );
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) counts();
