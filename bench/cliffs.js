// Other rules, spellings and sizes, none of which may be far slower than its neighbours.
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { isReachable, presets, setBackend, validateBatch } from 'kinarow';
import { quietMark, rowStrings, split } from '../test/support/boards.js';
import { countFor, deal, flat } from './deal.js';
import { duration, nameOf, race, table } from './measure.js';

const SPELLINGS = {
  'Row strings': (cells, { shape }) => rowStrings(cells, shape.at(-1)),
  'One string': (cells, { shape }) => rowStrings(cells, shape.at(-1)).join('/'),
  'Flat array': (cells) => Array.from(cells, (cell) => [null, 'X', 'O'][cell]),
  'Nested arrays': (cells, { shape }) => split(cells, shape.at(-1)).map((row) => [...row]),
  Bytes: (cells) => cells,
};

function inputsFor(rules) {
  const count = Math.min(2048, countFor(rules));
  const cells = deal(rules, count);
  const boards = split(cells, cells.length / count);
  const spelled = Object.entries(SPELLINGS).map(([name, spell]) => {
    const inputs = boards.map((board) => spell(board, rules));
    const parsed = name === 'Bytes' ? inputs : JSON.parse(JSON.stringify(inputs));
    const checkAll = () => {
      for (let n = 0; n < count; n++) isReachable(parsed[n], rules);
    };
    return [name, checkAll];
  });
  return { count, cells, tasks: Object.fromEntries(spelled) };
}

export function spellings() {
  setBackend('auto');
  const row = table('Other games and spellings, time for a board', [
    'Board',
    ...Object.keys(SPELLINGS),
    'Batch',
  ]);
  for (const rules of [
    flat(3, 3, 3),
    flat(5, 5, 4),
    flat(9, 9, 5),
    flat(20, 20, 5),
    flat(100, 70, 5),
    presets.qubic,
    presets.connect6,
    presets.gomokuStandard,
    presets.connectFour,
    presets.caro,
    { ...flat(8, 8, 5), wrap: true },
  ]) {
    const { count, cells, tasks } = inputsFor(rules);
    const out = new Uint8Array(count);
    row(
      nameOf(rules),
      ...Object.values(race({ ...tasks, batch: () => validateBatch(cells, rules, out) }, count)).map(
        duration,
      ),
    );
  }
}

function bytesAllocatedBy(task) {
  const profiler = new GCProfiler();
  const before = getHeapStatistics().used_heap_size;
  profiler.start();
  task();
  const after = getHeapStatistics().used_heap_size;
  const collected = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return collected.reduce((sum, bytes) => sum + bytes, after - before);
}

export function garbage() {
  setBackend('auto');
  const row = table('Bytes allocated by a warm isReachable', ['Board', ...Object.keys(SPELLINGS)]);
  for (const rules of [presets.ticTacToe, { shape: [8, 8], k: 5 }, presets.gomoku, presets.connectFour]) {
    const { count, tasks } = inputsFor(rules);
    race(tasks);
    const repeated = (task) => () => Array.from({ length: 20 }, task);
    row(
      nameOf(rules),
      ...Object.values(tasks).map((task) => Math.round(bytesAllocatedBy(repeated(task)) / (20 * count))),
    );
  }
}

/** Boards with no line and fair counts, so that no scan ends early. */
const FILLS = {
  'a tenth full': (row, column) => (row % 10 === 0 ? quietMark(row, column) : 0),
  full: quietMark,
  'full of runs of 200': (row, column) => 1 + ((Math.floor(column / 200) + row) & 1),
};

export function large() {
  setBackend('auto');
  const row = table('Large boards, time for a thousand cells', ['Board', '400x400', '4096x4096', 'Ratio']);
  for (const [fill, k] of [
    ['a tenth full', 5],
    ['full', 5],
    ['full', 300],
    ['full of runs of 200', 300],
  ]) {
    const [small, big] = [400, 4096].map((side) => {
      const cells = new Uint8Array(side * side).map((_, index) =>
        FILLS[fill](Math.floor(index / side), index % side),
      );
      const rules = { shape: [side, side], k };
      if (!isReachable(cells, rules)) throw new Error(`the ${fill} board is not reachable`);
      return race({ scan: () => isReachable(cells, rules) }, cells.length / 1000).scan;
    });
    row(`${fill}, k=${k}`, duration(small), duration(big), (big / small).toFixed(1));
  }
}
