// Other rules, spellings and sizes, none of which may be far slower than its neighbours.
import { inspect, isReachable, presets, setBackend, validateBatch } from 'kinarow';
import { join, quietMark, rowStrings, split } from '../test/support/boards.js';
import { countFor, deal, flat, randomGames } from './deal.js';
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

export function variants() {
  setBackend('auto');
  const row = table('What a rule adds, time for a board and its ratio to the plain game', [
    'Rules',
    'Batch',
    'isReachable',
    'inspect',
  ]);
  for (const rules of [
    presets.connectFour,
    { ...flat(8, 8, 4), gravity: true },
    { ...presets.qubic, gravity: true },
    { ...flat(10, 12, 4), gravity: true },
    { ...presets.connectFour, wrap: Object.freeze([false, true]) },
    presets.gomokuStandard,
    presets.caro,
    { ...flat(8, 8, 5), wrap: true },
    { ...flat(15, 15, 5), wrap: true },
    presets.renju,
    { ...presets.renju, shape: [20, 20] },
  ]) {
    const boards = randomGames(rules, 512).map(({ board }) => board.cells);
    const [cells, out] = [join(boards), new Uint8Array(boards.length)];
    const frozen = { ...rules, shape: Object.freeze(rules.shape) };
    const [varied, plain] = [frozen, { shape: frozen.shape, k: rules.k }].map(Object.freeze);
    const calls = [
      (given) => validateBatch(cells, given, out),
      (given) => boards.map((board) => isReachable(board, given)),
      (given) => boards.map((board) => inspect(board, given).verdict),
    ];
    const times = calls.map((call) =>
      race({ varied: () => call(varied), plain: () => call(plain) }, boards.length),
    );
    row(
      nameOf(rules),
      ...times.map((time) => `${duration(time.varied)} (${(time.varied / time.plain).toFixed(1)}x)`),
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
