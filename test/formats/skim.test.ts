// The byte path for regular rows must give what the general reader gives. It knows only LF and CRLF, so the same file
// with CR for its line ends is read by the general reader alone.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordsOf, runs } from '../support/records';

const SPELLINGS = [
  [['x', 'o', 'b']],
  [['X', 'O', '']],
  [['X', 'O', '-']],
  [['1', '-1', '0']],
  [['1.0', '2.0', '0.0']],
  [[' x', 'o ', ' ']],
  [['R', 'Y', '#'], { X: 'R', O: 'Y', empty: '#' }],
];
const ODD_FIELDS = [
  '',
  ' ',
  '-',
  '0',
  '2',
  '-1',
  'b',
  'x',
  'xx',
  '?',
  '# ',
  '// a',
  '"x"',
  "'o'",
  '"a,\nb"',
  '"',
  'é',
  '\ufeffx',
  '\x1a',
  'x\ny',
  'a,b',
  'a;b',
  '1.000',
  '\t',
];

test('regular rows are read from bytes just as they are from text', async () => {
  let boardsRead = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.record({
        spelling: fc.constantFrom(...SPELLINGS),
        delimiter: fc.constantFrom(',', ';', '\t'),
        ending: fc.constantFrom('\n', '\r\n'),
        order: fc.constantFrom('rows', 'columns'),
        before: fc.nat(1),
        after: fc.nat(2),
        boards: fc.array(fc.array(fc.nat(2), { minLength: 9, maxLength: 9 }), {
          minLength: 12,
          maxLength: 30,
        }),
        oddities: fc.array(fc.tuple(fc.nat(), fc.nat(), fc.constantFrom(...ODD_FIELDS)), { maxLength: 5 }),
        cut: fc.integer({ min: 7, max: 900 }),
      }),
      async ({
        spelling: [marks, symbols],
        delimiter,
        ending,
        order,
        before,
        after,
        boards,
        oddities,
        cut,
      }) => {
        const framed = (fields, label) => [
          ...Array(before).fill(label),
          ...fields,
          ...Array(after).fill(label),
        ];
        const header = framed(
          [...'123456789'].map((n) => `c${n}`),
          'label',
        );
        const rows = boards.map((board) =>
          framed(
            board.map((cell) => marks[cell]),
            'a label',
          ),
        );
        for (const [row, column, field] of oddities) rows[row % rows.length][column % header.length] = field;
        const text = [header, ...rows, header, rows[0]].map((row) => row.join(delimiter)).join('\n');
        const options = {
          format: 'csv',
          delimiter,
          header: 1,
          columns: [before + 1, before + 9],
          order,
          symbols,
          advise: false,
        };
        const bytes = Buffer.from(text.replaceAll('\n', ending));
        const pieces = Array.from({ length: Math.ceil(bytes.length / cut) }, (_, n) =>
          bytes.subarray(n * cut, (n + 1) * cut),
        );
        const plain = await recordsOf(text.replaceAll('\n', '\r'), options);
        boardsRead += plain.filter((record) => record.board).length;
        expect(await recordsOf(pieces, options)).toEqual(plain);
      },
    ),
    { seed: 5, numRuns: runs(200) },
  );
  expect(boardsRead).toBeGreaterThan(2000);
});
