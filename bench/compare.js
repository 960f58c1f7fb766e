// kinarow against the textbook scan and a peer, on the same boards.
import assert from 'node:assert';
import { createReadStream } from 'node:fs';
import { Game } from 'four-in-a-row';
import { isReachable, presets, setBackend, validateBatch, validTicTacToe } from 'kinarow';
import { readRecords } from 'kinarow/formats';
import { join, rowStrings, seeded, split } from '../test/support/boards.js';
import { playRandomly } from '../test/support/oracle.js';
import { countFor, deal, flat } from './deal.js';
import { duration, nameOf, race, table, versus } from './measure.js';

// A copy for each kind of row, so that one kind does not slow the other.
const { textbook: textbookOnBytes } = await import('./textbook.js?bytes');
const { textbook: textbookOnText } = await import('./textbook.js?text');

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

export function single() {
  const row = table('One call on row strings', ['Board', 'Textbook', 'Fallback', 'WebAssembly', 'Default']);
  for (const rules of [flat(3, 3, 3), flat(6, 7, 4), flat(15, 15, 5), flat(1000, 1000, 5)]) {
    const count = countFor(rules);
    const cells = deal(rules, count);
    // Through JSON, as a server would get them.
    const boards = JSON.parse(
      JSON.stringify(
        split(cells, cells.length / count).map((board) => rowStrings(board, rules.shape[1], ' XO')),
      ),
    );
    const [expected, found] = [new Uint8Array(count), new Uint8Array(count)];
    function check() {
      if (rules.k === 3) for (let n = 0; n < count; n++) found[n] = validTicTacToe(boards[n]);
      else for (let n = 0; n < count; n++) found[n] = isReachable(boards[n], rules);
    }
    function textbook() {
      for (let n = 0; n < count; n++) expected[n] = textbookOnText(boards[n], rules.k, 'X', 'O');
    }
    const times = race(
      { textbook, auto: on('auto', check), js: on('js', check), wasm: on('wasm', check) },
      count,
    );
    assert.deepEqual(found, expected);
    row(
      nameOf(rules),
      duration(times.textbook),
      ...[times.js, times.wasm, times.auto].map((time) => versus(times.textbook, time)),
    );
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
