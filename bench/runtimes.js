// The searches off their usual path: many at once, with a frozen clock, with no JIT compiler, and on the fallback.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { presets, setBackend } from 'kinarow';
import { solve } from 'kinarow/solve';
import { ponsTests } from '../test/support/pons.js';
import { duration, table, timed } from './measure.js';

const PRELUDE = `
  import { presets } from 'kinarow';
  import { analyze, chooseMove, chooseMoveAsync } from 'kinarow/solve';
  import { longestHold } from './bench/solve.js';
  import { gameAfter } from './test/support/games.js';
  const OPENINGS = ['h8 i9 g9', 'h8 h9 j9 i8 g10 g7', 'h8 g9 j8 g10 i9 j10 h10 g11 k7 l6 g12 i8 i7'];
  const games = OPENINGS.map((moves) => gameAfter(moves, presets.gomoku));
  const clock = () => Number(process.hrtime.bigint());
  async function measured(start) {
    const began = clock();
    const hold = await longestHold(start);
    return [clock() - began, hold];
  }
  async function worst(start) {
    const runs = [];
    for (const game of games) runs.push(await measured(() => start(game)));
    return [0, 1].map((place) => Math.max(...runs.map((run) => run[place])));
  }`;

/** What a program gives, in a process of its own. */
function inProcess(program, flags = []) {
  const code = `${PRELUDE} console.log(JSON.stringify(await (async () => { ${program} })()));`;
  const args = [...flags, '--input-type=module', '--eval', code];
  return JSON.parse(execFileSync(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] }));
}

export function crowds() {
  const row = table('Gomoku moves by chooseMoveAsync, all at once and from a cold start', [
    'Calls',
    'timeMs',
    'All done after',
    'Longest hold of the event loop',
    'Peak memory',
  ]);
  for (const [calls, timeMs] of [
    [100, 200],
    [1000, 2000],
  ]) {
    const [time, hold, kilobytes] = inProcess(`
      const call = (_, number) => chooseMoveAsync(games[number % games.length], { timeMs: ${timeMs} });
      return [...(await measured(() => Promise.all(Array.from({ length: ${calls} }, call)))), process.resourceUsage().maxRSS];`);
    row(calls, timeMs, duration(time), duration(hold), `${Math.round(kilobytes / 1024)} MB`);
  }
}

export function slowRuntimes() {
  const row = table('The slowest of three Gomoku positions, when warm', [
    'Runtime',
    'Call',
    'Time',
    'Longest hold',
  ]);
  const FREEZE = 'Date.now = () => 0;';
  const FALLBACK = "(await import('kinarow')).setBackend('js');";
  for (const [runtime, setUp, call, flags] of [
    ['Frozen clock', FREEZE, 'chooseMove(game, { timeMs: 50 })'],
    ['Frozen clock', FREEZE, 'analyze(game, { timeMs: 50 })'],
    ['Frozen clock, fallback', FREEZE + FALLBACK, 'chooseMove(game, { timeMs: 50 })'],
    ['--jitless', '', 'chooseMoveAsync(game, { timeMs: 100 })', ['--jitless']],
    ['--jitless', '', 'chooseMoveAsync(game)', ['--jitless']],
  ]) {
    const warmUp = 'for (const game of games) chooseMove(game, { timeMs: 300 });';
    const [time, hold] = inProcess(`${setUp} ${warmUp} return worst((game) => ${call});`, flags);
    row(runtime, `\`${call}\``, duration(time), call.includes('Async') ? duration(hold) : '');
  }
}

export function fallback({ positions }) {
  const row = table('solve on Connect Four, time for a position', [
    'Set',
    'WebAssembly',
    'Fallback',
    'Ratio',
  ]);
  for (const file of positions) {
    const tests = ponsTests(file, 100);
    const [wasm, js] = ['wasm', 'js'].map((backend) => {
      setBackend(backend);
      const solveAll = (some) =>
        assert(some.every(({ board, isRight }) => isRight(solve(board, presets.connectFour))));
      solveAll(tests.slice(0, 20));
      return timed(() => solveAll(tests))[1] / tests.length;
    });
    row(file.split('/').at(-1), duration(wasm), duration(js), (js / wasm).toFixed(1));
  }
}
