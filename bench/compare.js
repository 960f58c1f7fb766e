// kinarow against the textbook scan and a peer, on the same boards.
import assert from 'node:assert';
import { createReadStream } from 'node:fs';
import { Game } from 'four-in-a-row';
import { isReachable, presets, readTensor, setBackend, validateBatch } from 'kinarow';
import { readRecords } from 'kinarow/formats';
import { join, rowStrings, seeded, split } from '../test/support/boards.js';
import { playRandomly } from '../test/support/oracle.js';
import { countFor, deal, flat } from './deal.js';
import { duration, nameOf, race, table, versus } from './measure.js';

// Each kind of row gets a copy of its own, so that one kind does not slow the other.
const { textbook: textbookOnBytes } = await import('../examples/playground/textbook.js?bytes');

/** About what the kernel copies at a time. */
const COPY_WINDOW = 32_000;

function on(backend, task) {
  return () => {
    setBackend(backend);
    task();
  };
}

export function batch() {
  const row = table('validateBatch, time for a board', [
    'Board',
    'Textbook',
    'Fallback',
    'WebAssembly',
    'Plain copy',
  ]);
  for (const rules of [
    flat(3, 3, 3),
    flat(4, 4, 4),
    flat(6, 7, 4),
    flat(10, 13, 4),
    flat(15, 15, 5),
    flat(19, 19, 5),
    flat(1000, 1000, 5),
  ]) {
    const count = countFor(rules);
    const cells = deal(rules, count);
    const boards = split(cells, cells.length / count).map((board) => split(board, rules.shape[1]));
    const [expected, js, wasm, copy] = [count, count, count, COPY_WINDOW].map(
      (length) => new Uint8Array(length),
    );
    const times = race(
      {
        textbook() {
          for (let n = 0; n < count; n++) expected[n] = textbookOnBytes(boards[n], rules.k, 1, 2);
        },
        js: on('js', () => validateBatch(cells, rules, js)),
        wasm: on('wasm', () => validateBatch(cells, rules, wasm)),
        copy() {
          for (let at = 0; at < cells.length; at += copy.length)
            copy.set(cells.subarray(at, at + copy.length));
        },
      },
      count,
    );
    for (const codes of [js, wasm])
      assert.deepEqual(
        codes.map((code) => code <= 3),
        expected,
      );
    row(
      nameOf(rules),
      duration(times.textbook),
      versus(times.textbook, times.js),
      versus(times.textbook, times.wasm),
      duration(times.copy),
    );
  }
}

/** Nested, since the textbook reads `board[row][column]`. Each is what it spells X and O as, and a board's rows. */
const HELD_AS = {
  "Arrays of 'X', 'O', null": [
    'X',
    'O',
    (cells, columns) => split(cells, columns).map((row) => Array.from(row, (cell) => [null, 'X', 'O'][cell])),
  ],
  'Arrays of numbers': [1, 2, (cells, columns) => split(cells, columns).map((row) => [...row])],
  'Row strings': ['X', 'O', (cells, columns) => rowStrings(cells, columns, ' XO')],
};

export async function single() {
  const row = table('One call of isReachable', ['Board', ...Object.keys(HELD_AS)]);
  for (const { shape, k } of [flat(3, 3, 3), flat(6, 7, 4), flat(15, 15, 5), flat(1000, 1000, 5)]) {
    const rules = Object.freeze({ shape: Object.freeze(shape), k });
    const count = countFor(rules);
    const cells = deal(rules, count);
    const results = [];
    for (const [name, [x, o, spell]] of Object.entries(HELD_AS)) {
      const { textbook } = await import(`../examples/playground/textbook.js?${name}`);
      // Through JSON, as a server would get them.
      const boards = JSON.parse(
        JSON.stringify(split(cells, cells.length / count).map((board) => spell(board, shape[1]))),
      );
      const [expected, found] = [new Uint8Array(count), new Uint8Array(count)];
      const times = race(
        {
          textbook() {
            for (let n = 0; n < count; n++) expected[n] = textbook(boards[n], k, x, o);
          },
          kinarow() {
            for (let n = 0; n < count; n++) found[n] = isReachable(boards[n], rules);
          },
        },
        count,
      );
      assert.deepEqual(found, expected);
      results.push(versus(times.textbook, times.kinarow));
    }
    row(nameOf(rules), ...results);
  }
}

export function tensors() {
  const row = table('Tensors, time for a board', [
    'Board',
    'Uint8Array',
    'Int8Array with -1',
    'Float32Array',
    'Two Float32 planes, with readTensor',
  ]);
  for (const rules of [flat(6, 7, 4), flat(15, 15, 5)]) {
    const count = countFor(rules);
    const cells = deal(rules, count);
    const size = cells.length / count;
    const [signed, floats] = [Int8Array, Float32Array].map((Type) =>
      Type.from(cells, (cell) => [0, 1, -1][cell]),
    );
    const planes = new Float32Array(2 * cells.length);
    for (const [at, cell] of cells.entries())
      if (cell) planes[at + (Math.floor(at / size) + cell - 1) * size] = 1;
    const out = new Uint8Array(count);
    const inputs = [
      () => cells,
      () => signed,
      () => floats,
      () => readTensor(planes, { shape: rules.shape, planes: ['X', 'O'] }),
    ];
    for (const input of inputs) assert.deepEqual(validateBatch(input(), rules), validateBatch(cells, rules));
    const times = race({ ...inputs.map((input) => () => validateBatch(input(), rules, out)) }, count);
    row(nameOf(rules), ...Object.values(times).map(duration));
  }
}

async function connectFourPositions(file) {
  if (!file) {
    const random = seeded(1);
    return Array.from(
      { length: 4096 },
      () => playRandomly(presets.connectFour, random, 1 + random(42)).cells,
    );
  }
  const boards = [];
  for await (const { board } of readRecords(createReadStream(file), { shape: [6, 7] }))
    if (board) boards.push(board.cells);
  const step = Math.ceil(boards.length / 4096);
  return boards.filter((_, n) => n % step === 0);
}

export async function connectFour({ positions: file }) {
  const row = table('Connect Four, time for a position', [
    'Positions',
    'four-in-a-row, wins only',
    'Fallback, full check',
    'WebAssembly, full check',
  ]);
  for (const source of new Set([undefined, file])) {
    const boards = await connectFourPositions(source);
    const rules = { ...presets.connectFour, first: source ? 'either' : 'X' };
    const [cells, grids, out] = [
      join(boards),
      boards.map((board) => split(board, 7)),
      new Uint8Array(boards.length),
    ];
    const check = () => validateBatch(cells, rules, out);
    const times = race(
      {
        peer: () => grids.map((grid) => Game.checkForWin(grid)),
        js: on('js', check),
        wasm: on('wasm', check),
      },
      boards.length,
    );
    row(
      source ? 'from the file, either player first' : 'random games',
      duration(times.peer),
      versus(times.peer, times.js),
      versus(times.peer, times.wasm),
    );
  }
}
