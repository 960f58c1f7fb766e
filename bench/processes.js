// Measurements that need a fresh process: cold start, and work whose peak memory counts.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  createReadStream,
  createWriteStream,
  mkdtempSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createGzip } from 'node:zlib';
import { presets } from 'kinarow';
import { split } from '../test/support/boards.js';
import { deal } from './deal.js';
import { duration, median, nameOf, table } from './measure.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function evaluate(code) {
  return execFileSync(process.execPath, ['--input-type=module', '--eval', code], {
    cwd: ROOT,
    encoding: 'utf8',
  });
}

const megabytes = (kilobytes) => `${Math.round(kilobytes / 1024)} MB`;

export function cold() {
  const row = table('Cold start', ['First call', 'Import', 'First verdict']);
  for (const [name, board] of [
    ['3x3', "'XO./.X./...'"],
    ['15x15, which starts WebAssembly', "'X'.padEnd(225)"],
  ]) {
    // A file, so that Node's loader has started before the clock does.
    const file = join(ROOT, 'build/cold.js');
    writeFileSync(
      file,
      `const start = performance.now();
      const { isReachable } = await import('kinarow');
      const loaded = performance.now();
      isReachable(${board});
      const times = [loaded - start, performance.now() - loaded];
      console.log(JSON.stringify(times));`,
    );
    const runs = Array.from({ length: 21 }, () => JSON.parse(execFileSync(process.execPath, [file])));
    row(name, ...[0, 1].map((part) => duration(1e6 * median(runs.map((times) => times[part])))));
  }
}

/** Runs `call` on the value of `input` in a process of its own, so that the peak memory is this call's. */
export function runAlone(input, call) {
  const [nanoseconds, kilobytes, outcome] = JSON.parse(
    evaluate(`
      import * as kinarow from 'kinarow';
      import * as hard from './test/support/hard-boards.js';
      const input = ${input};
      const start = performance.now();
      let outcome;
      try { outcome = String(${call}); } catch (error) { outcome = error.code; }
      console.log(JSON.stringify([(performance.now() - start) * 1e6, process.resourceUsage().maxRSS, outcome]));`),
  );
  return { outcome, nanoseconds, memory: megabytes(kilobytes) };
}

function timeAlone(input, call) {
  const { outcome, nanoseconds, memory } = runAlone(input, call);
  return [outcome, duration(nanoseconds), memory];
}

export function census() {
  const row = table('Census', ['Rules', 'Positions', 'Time', 'Peak memory']);
  const square = (side, k) => ({ shape: [side, side], k });
  for (const [rules, options = {}] of [
    [square(4, 3)],
    [square(5, 3)],
    [square(5, 4)],
    [{ shape: [1, 25], k: 2 }],
    [square(10, 10)],
    [{ shape: [4, 5], k: 4, gravity: true }],
    [presets.connectFour, { maxPly: 10 }],
    [square(4, 4), { upToSymmetry: true }],
    [{ ...square(4, 3), exact: true }],
  ]) {
    const name =
      nameOf(rules) +
      (options.maxPly ? ` to ply ${options.maxPly}` : options.upToSymmetry ? ' up to symmetry' : '');
    row(name, ...timeAlone(JSON.stringify([rules, options]), 'kinarow.census(...input).positions'));
  }
}

export function searches() {
  const row = table('Searches and proofs at the default budget', ['Board', 'Result', 'Time', 'Peak memory']);
  const check = 'kinarow.isReachable(input.cells, input.rules)';
  for (const [name, input, call = check] of [
    ['6x7 that fails only at the bottom', 'hard.badAtTheBottom(6, 7)'],
    ['6x40 that fails only at the bottom', 'hard.badAtTheBottom(6, 40)'],
    ['6x7 that is hard from both ends', 'hard.badInTheMiddle(6, 7)'],
    ['6x40 that is hard from both ends', 'hard.badInTheMiddle(6, 40)'],
    ['1000x1000 that is hard from both ends', 'hard.badInTheMiddle(1000, 1000)'],
    [
      'Renju fouls on 400x400 stripes',
      'hard.renjuStripes(400)',
      'kinarow.forbiddenMoves(input.cells).length',
    ],
    ['blocks of 20x20 overlines', 'hard.overlineBlocks(20)'],
    [
      'move orders of those blocks',
      'hard.overlineBlocks(20)',
      'kinarow.countMoveOrders(input.cells, input.rules)',
    ],
    ['blocks of 500x500 overlines', 'hard.overlineBlocks(500)'],
    ['a legal 100x100 gravity game of 500 moves', 'hard.longDropGame(100, 500, 1)'],
    [
      'bits in the move orders of a half-full 1000x1000',
      'hard.halfFull(1000)',
      'kinarow.countMoveOrders(input.cells, input.rules).toString(2).length',
    ],
  ]) {
    row(name, ...timeAlone(input, call));
  }
}

async function runCheck(args, pauseMilliseconds) {
  const start = performance.now();
  const child = spawn(process.execPath, [
    '--import',
    REPORT_MEMORY,
    join(ROOT, 'dist/cli.js'),
    'check',
    ...args,
  ]);
  const closed = once(child, 'close');
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  let sincePause = 0;
  for await (const { length } of child.stdout) {
    sincePause += length;
    if (pauseMilliseconds === 0 || sincePause < 2 ** 20) continue;
    sincePause = 0;
    await setTimeout(pauseMilliseconds);
  }
  await closed;
  return [duration((performance.now() - start) * 1e6), megabytes(Number(errors.trim().split('\n').at(-1)))];
}

export async function files() {
  const row = table('kinarow check on a 3x3 CSV', ['Rows', 'Time', 'Peak memory']);
  const folder = mkdtempSync(join(tmpdir(), 'kinarow-'));
  const [small, big, zipped] = ['small.csv', 'big.csv', 'big.csv.gz'].map((name) => join(folder, name));
  try {
    const lines = split(deal(presets.ticTacToe, 10_000), 9).map(
      (cells) => `${Array.from(cells, (cell) => 'bxo'[cell])},label\n`,
    );
    const million = lines.join('').repeat(100);
    writeFileSync(small, million);
    for (let n = 0; n < 10; n++) appendFileSync(big, million);
    await pipeline(createReadStream(big), createGzip(), createWriteStream(zipped));
    row('1,000,000', ...(await runCheck([small], 0)));
    row('1,000,000, with --json', ...(await runCheck([small, '--json'], 0)));
    row('10,000,000', ...(await runCheck([big], 0)));
    row('10,000,000, gzipped', ...(await runCheck([zipped], 0)));
    row('10,000,000, with --json into a slow pipe', ...(await runCheck([big, '--json'], 10)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
