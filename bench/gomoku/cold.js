// The first Gomoku move of a new process, which compiles the kernel, loads the network and learns its first lines. Build first.
//   node bench/gomoku/cold.js [processes]
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { duration, median, table } from '../measure.js';

const MOVES = ['h8', 'i8', 'i9', 'g7', 'g9', 'h9'];
/** With next to no time, a move does all that it will not do without. */
const CALLS = [{ timeMs: 1 }, { timeMs: 50 }];

async function timeFirstMove(preset, options) {
  const start = performance.now();
  const { Game, presets } = await import('kinarow');
  const { chooseMove } = await import('kinarow/solve');
  const loaded = performance.now();
  const game = new Game(presets[preset]);
  for (const move of MOVES) game.play(move);
  const asked = performance.now();
  chooseMove(game, options);
  return [loaded - start, performance.now() - asked];
}

function inNewProcess(preset, options) {
  const args = [fileURLToPath(import.meta.url), preset, JSON.stringify(options)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

const [first = 9, call] = process.argv.slice(2);
if (call) console.log(JSON.stringify(await timeFirstMove(first, JSON.parse(call))));
else {
  const row = table('A cold first move', ['Game', 'Options', 'Import', 'Move']);
  for (const preset of ['gomoku', 'renju']) {
    for (const options of CALLS) {
      const runs = Array.from({ length: Number(first) }, () => inNewProcess(preset, options));
      const times = [0, 1].map((part) => duration(1e6 * median(runs.map((run) => run[part]))));
      row(preset, JSON.stringify(options), ...times);
    }
  }
}
