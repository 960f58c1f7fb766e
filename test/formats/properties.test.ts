import fc from 'fast-check';
import { formatBoard } from 'kinarow';
import { describe, expect, test } from 'vitest';
import { rowStrings, seeded } from '../support/boards.js';
import { playRandomly } from '../support/oracle.js';
import { readBoards, recordsOf, runs } from '../support/records';

const games = (shapes, rules = {}) =>
  fc
    .tuple(fc.constantFrom(...shapes), fc.integer({ min: 2, max: 8 }), fc.nat())
    .map(([shape, count, seed]) => {
      const random = seeded(seed);
      return Array.from({ length: count }, () => {
        const game = playRandomly({ shape, k: 4, ...rules }, random, 3 + random(30));
        return {
          ...game,
          shape,
          rows: rowStrings(game.cells, shape[1]),
          text: formatBoard({ shape, cells: game.cells }),
        };
      });
    });

const boards = games([
  [3, 3],
  [4, 4],
  [6, 7],
  [5, 3],
  [15, 15],
]);
const gomoku = games([[15, 15]]);
const lines = (list, write) => `${list.map(write).join('\n')}\n`;
const letter = (place) => String.fromCharCode(97 + place);
const asBoards = ({ text }) => text;
const asPoints = ({ moves }) => moves.join(' ');

/** For each reader: what to write, how, and what must come back. */
const FORMATS = {
  grid: [boards, (list) => lines(list, ({ rows }) => `${rows.join('\n')}\n`), asBoards],
  'piped grid': [
    boards,
    (list) =>
      lines(
        list,
        ({ rows }) =>
          `${rows.map((row) => [...row.replaceAll('.', ' ')].join(' | ').trimEnd()).join('\n--+--\n')}\n`,
      ),
    asBoards,
  ],
  lines: [boards, (list) => lines(list, ({ rows }) => rows.join('')), asBoards],
  csv: [boards, (list) => lines(list, ({ rows }, n) => `${n + 10},${[...rows.join('')]},"a, b"`), asBoards],
  tsv: [
    boards,
    (list) =>
      `${[...list[0].cells.keys()].map((i) => `c${i}`).join('\t')}\ty\n${lines(list, ({ cells }) => `${cells.join('\t')}\t1`)}`,
    asBoards,
  ],
  arff: [
    boards,
    (list) =>
      `@relation r\n${lines([...list[0].cells], (_, i) => `@attribute c${i} numeric`)}@data\n${lines(list, ({ cells }) => cells.join())}`,
    asBoards,
  ],
  json: [
    boards,
    (list) =>
      JSON.stringify(
        list.map(({ rows }) => rows),
        null,
        1,
      ),
    asBoards,
  ],
  jsonl: [boards, (list) => lines(list, ({ rows }) => JSON.stringify({ board: rows })), asBoards],
  points: [
    gomoku,
    (list) => lines(list, ({ moves }) => moves.map(([row, column]) => letter(column) + (15 - row)).join('')),
    asPoints,
  ],
  drops: [
    games([[6, 7]], { gravity: true }),
    (list) => lines(list, ({ moves }) => `${moves.map(([, column]) => column + 1).join('')} -3`),
    ({ moves }) => moves.map(([, column]) => column).join(' '),
  ],
  psq: [
    gomoku,
    (list) =>
      lines(
        list,
        ({ moves }) =>
          `Piskvorky 15x15, 11:11, 0\n${lines(moves, ([row, column]) => `${column + 1},${row + 1},9`)}one.zip\n-1`,
      ),
    asPoints,
  ],
  sgf: [
    gomoku,
    (list) =>
      lines(
        list,
        ({ moves }) =>
          `(;GM[4]SZ[15]${moves.map(([row, column], i) => `;${'BW'[i % 2]}[${letter(column)}${letter(row)}]`).join('')})`,
      ),
    asPoints,
  ],
};

const edits = fc.array(
  fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.oneof(
      fc.string({ unit: fc.constantFrom(...'\n\r\t ,;|"\'[](){}\\/#@-0179xob\x1b\0é😀') }),
      fc.string({ unit: 'binary' }),
    ),
  ),
  { minLength: 1, maxLength: 5 },
);

describe.each(Object.entries(FORMATS))('%s', (name, [lists, write, expected]) => {
  test('comes back as it was written', () =>
    fc.assert(
      fc.asyncProperty(lists, async (list) => {
        expect(await readBoards(write(list), { shape: list[0].shape })).toEqual(list.map(expected));
      }),
      { seed: 1, numRuns: runs(60) },
    ));

  test('with no shape given, comes back, unless only a shape can tell what it is', () =>
    fc.assert(
      fc.asyncProperty(lists, async (list) => {
        // A few flat 5x3 boards are, to the letter, also one grid that is 15 wide.
        fc.pre(name !== 'lines' || list[0].cells.length !== 15);
        const [rows, columns] = list[0].shape;
        if (rows !== columns && ['lines', 'csv', 'tsv', 'arff'].includes(name)) {
          const records = await recordsOf(write(list), { advise: false });
          expect(new Set(records.map(({ error, option }) => error && option))).toEqual(new Set(['shape']));
        } else expect(await readBoards(write(list))).toEqual(list.map(expected));
      }),
      { seed: 4, numRuns: runs(100) },
    ));

  test('when damaged, gives records or printable errors, and never throws', () =>
    fc.assert(
      fc.asyncProperty(lists, edits, fc.boolean(), async (list, changes, hasShape) => {
        const text = changes.reduce(
          (old, [at, cut, added]) =>
            old.slice(0, at % (old.length + 1)) + added + old.slice((at % (old.length + 1)) + cut),
          write(list),
        );
        for (const { line, board, moves, error, warning } of await recordsOf(
          text,
          // Advice reads the text many times over, so only short ones get it.
          { shape: hasShape ? list[0].shape : undefined, advise: text.length < 100 },
        )) {
          expect(line).toBeGreaterThan(0);
          if (board) expect(formatBoard(board)).toMatch(/^[XO./]+$/);
          else if (moves) expect(moves.flat().every(Number.isInteger)).toBe(true);
          else expect(error ?? warning).toMatch(/^\P{Cc}+$/u);
        }
      }),
      { seed: 2, numRuns: runs(150) },
    ));
});

test.each(['lines', 'csv', 'tsv', 'arff', 'jsonl'])(
  'one spoilt cell in %s costs that record and no other',
  (name) => {
    const [lists, write] = FORMATS[name];
    return fc.assert(
      fc.asyncProperty(lists, fc.nat(), async (list, pick) => {
        const rows = write(list).trimEnd().split('\n');
        const victim = pick % list.length;
        const at = rows.length - list.length + victim;
        rows[at] = rows[at].replace(name === 'tsv' || name === 'arff' ? /\d/ : /[XO.]/, '?');
        const expected = list.map(asBoards).with(victim, expect.stringMatching(/^error/));
        expect(await readBoards(rows.join('\n'), { shape: list[0].shape })).toEqual(expected);
      }),
      { seed: 3, numRuns: runs(60) },
    );
  },
);
