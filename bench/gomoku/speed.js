// The engine's nodes a second, its slices, and its time to start, on each backend. A node is a move played. Build first.
//   node bench/gomoku/speed.js [slices]
// With `node --jitless` it shows what an interpreter such as Hermes would take.
import { positionOf } from '../../scripts/gomoku/games.js';
import { GomokuEngine, Kernel, layout, setBackend } from '../../scripts/gomoku/source.js';
import { median } from '../measure.js';

const OPENINGS = [
  [112, 113, 98, 126, 96, 97],
  [129, 96, 168, 170, 174, 142, 128],
  [52, 67, 81, 83, 99, 68, 66, 51],
];
/** JavaScript is that much slower, and gets so many times fewer slices. */
const SLOWNESS = { wasm: 1, js: 5 };

function measure(name, slices) {
  const starts = [];
  const times = [];
  let steps = 0;
  let nodes = 0;
  for (const opening of OPENINGS) {
    const position = positionOf(name, opening);
    const moves = [...position.cells.keys()].filter((index) => !position.faultAt(index));
    const taken = performance.now();
    const kernel = Kernel.of(position);
    const engine = new GomokuEngine(kernel);
    engine.assign({ moves, top: 1, depth: Infinity });
    starts.push(performance.now() - taken);
    for (let slice = 0; slice < slices && !engine.isFinished; slice++) {
      const start = performance.now();
      steps += engine.think();
      times.push(performance.now() - start);
    }
    nodes += kernel.words[layout.NODES];
    engine.release();
  }
  const ms = times.reduce((sum, time) => sum + time);
  return {
    'nodes a second': Math.round(nodes / ms) * 1000,
    'ns a step': Math.round((1e6 * ms) / steps),
    'ms to start': Number(median(starts).toFixed(2)),
    'ms a slice': Number(median(times).toFixed(2)),
    'longest slice': Number(Math.max(...times).toFixed(1)),
  };
}

const rows = {};
for (const [backend, slowness] of Object.entries(SLOWNESS)) {
  if (backend === 'wasm' && typeof WebAssembly === 'undefined') continue;
  const slices = Number(process.argv[2] ?? 8000) / slowness;
  setBackend(backend);
  for (const name of ['freestyle', 'renju']) {
    measure(name, slices / 5);
    rows[`${name} on ${backend}`] = measure(name, slices);
  }
}
console.table(rows);
