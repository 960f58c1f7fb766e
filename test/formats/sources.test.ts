import { gzipSync } from 'node:zlib';
import { KinarowError } from 'kinarow';
import { readRecords } from 'kinarow/formats';
import { expect, test } from 'vitest';
import { read, recordsOf, zipOf } from '../support/records';

const TEXT = 'a,b,c,d,e,f,g,h,i,note\nx,o,b,b,x,b,b,b,o,é\nx,o,x,o,b,o,x,b,b,ü\n';
const RECORDS = ['2: XO./.X./..O', '3: XOX/O.O/X..'];
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['Latin-1', Buffer.from(TEXT, 'latin1')],
  ['UTF-16LE', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 with no mark', utf16(TEXT)],
  ['gzip', gzipSync(TEXT)],
  [
    'gzip in two members',
    Buffer.concat([gzipSync(TEXT.slice(0, 30)), gzipSync(TEXT.slice(30)), Buffer.alloc(9)]),
  ],
  ['gzip of UTF-16', gzipSync(utf16(`\ufeff${TEXT}`))],
])('reads %s whole, byte by byte, and from a web stream', async (_, bytes) => {
  expect(await read(bytes)).toEqual(RECORDS);
  expect(await read(Array.from(bytes, (byte) => Uint8Array.of(byte)))).toEqual(RECORDS);
  const stream = new Blob([bytes]).stream();
  expect(await read({ getReader: () => stream.getReader() })).toEqual(RECORDS);
  expect(await read(new Blob([bytes]))).toEqual(RECORDS);
});

test('counts lines across pieces that split a CRLF', async () => {
  const pieces = ['XO..X...O\r\n'.repeat(1000).slice(0, -1), '\nXOXO.OX..'].map((text) => Buffer.from(text));
  expect((await read(pieces)).at(-1)).toBe('1001: XOX/O.O/X..');
});

test.each([
  ['gzip that is cut short', gzipSync(TEXT).subarray(0, 40), /gzip data is damaged/],
  ['a spreadsheet', Buffer.from('PK\x03\x04…'), /save it as CSV/],
  [
    'gzip with a wrong checksum',
    gzipSync(TEXT).map((byte, i, { length }) => byte ^ Number(i === length - 6)),
    /damaged/,
  ],
  ['Parquet', 'PAR1\x15\x04', /is Parquet, which is not read/],
  ['a pickle', Buffer.from('\x80\x04\x95', 'latin1'), /pickle/],
  ['XML', '<?xml version="1.0"?>\n<moves>h8 i9</moves>', /XML/],
  ['a line of millions of fields', gzipSync(','.repeat(3e6)), /more than \d+ fields/],
  ['a line of millions of moves', 'a1 '.repeat(2e6), /more than \d+ fields or moves/],
  ['binary data', new Uint8Array(1000), /binary/],
  ['prose', 'Dear reader,\nthis file has no boards.\n', /found no boards/],
  ['deep JSON', '['.repeat(1e6), /nested more than 10000/],
  ['deep SGF', '(;'.repeat(1e6), /nested more than 10000/],
])('refuses %s', async (_, source, message) => {
  expect(await read(source)).toEqual([expect.stringMatching(message)]);
});

test('refuses an endless line, and closes its source', async () => {
  let isClosed = false;
  function* endless() {
    try {
      for (;;) yield new Uint8Array(65536).fill(88);
    } finally {
      isClosed = true;
    }
  }
  expect(await read(endless())).toEqual([expect.stringMatching(/^1: error .*longer than 33554432/)]);
  expect(isClosed).toBe(true);
});

test('a fault late in a file does not lose the records before it', async () => {
  const records = await read(gzipSync('XO..X...O\n'.repeat(20_000)).subarray(0, -4));
  expect(records.length).toBeGreaterThan(10_000);
  expect(records.at(-1)).toContain('gzip');
  const early = await read('{"board":"XO./.X./..O"}\n'.repeat(3) + '['.repeat(20_000));
  expect(early).toHaveLength(4);
});

test('reads no further than the caller asks', async () => {
  let pieces = 0;
  function* endless() {
    for (; ; pieces++) yield Buffer.from('XO..X...O\n'.repeat(1000));
  }
  for await (const { line } of readRecords(endless())) if (line === 5000) break;
  expect(pieces).toBeLessThan(10);
});

test('passes on the error of a source, zipped or not', async () => {
  for (const start of [Buffer.from(TEXT), gzipSync(TEXT).subarray(0, 20)]) {
    async function* failing() {
      yield start;
      throw new Error('unplugged');
    }
    await expect(read(failing())).rejects.toThrow('unplugged');
  }
});

test.each([
  [null],
  [TEXT, { fromat: 'csv' }],
  [TEXT, { format: 'xlsx' }],
  [TEXT, { shape: [0] }],
  [TEXT, { planes: ['Z'] }],
  [TEXT, { field: 'a', columns: [1, 1] }],
  [TEXT, { columns: [3, 1] }],
])('refuses a bad call: %#', async (source, options) => {
  await expect(recordsOf(source, options)).rejects.toThrow(KinarowError);
});

const GAME = 'Piskvorky 15x15, 11:11, 0\n8,8,0\n';

test.each([0, 6])(
  'reads the members of a zip at level %i, and warns of those that are no record',
  async (level) => {
    const members = {
      'a/1.psq': GAME,
      'read me.txt': 'These are the games.\n',
      'a/': '',
      'b.csv.gz': gzipSync(TEXT),
      'info.json': '{"year":1}',
      'bad.psq': `${GAME}9,?,0\n`,
      'inner.zip': zipOf({ x: GAME }),
    };
    const zip = zipOf(members, level);
    for (const source of [zip, [zip], new Blob([zip])]) {
      expect(await recordsOf(source)).toMatchObject([
        { member: 'a/1.psq', line: 1, moves: [[7, 7]] },
        { member: 'read me.txt', warning: expect.stringContaining('found no boards') },
        { member: 'b.csv.gz', line: 2, board: {} },
        { member: 'b.csv.gz', line: 3, board: {} },
        { member: 'info.json', warning: expect.stringContaining('no "board"') },
        { member: 'bad.psq', line: 3, error: expect.stringContaining('not a move') },
        { member: 'inner.zip', warning: expect.stringContaining('inside an archive') },
      ]);
    }
  },
);

test('a member that does not match its checksum is an error, and the next is read', async () => {
  const zip = Buffer.from(zipOf({ one: GAME, two: GAME }, 0));
  zip.write('9', zip.indexOf('8,8'));
  expect(await read(zip)).toEqual([expect.stringContaining('zip data is damaged'), '1: 7,7']);
});

test('a zip that would expand enormously, or that expands past its word, is refused', async () => {
  const stating = (size) => {
    const zip = Buffer.from(zipOf({ one: GAME }));
    zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
    return zip;
  };
  expect(await read(stating(2 ** 31))).toEqual([expect.stringContaining('would expand')]);
  expect(await read(stating(5))).toEqual([expect.stringContaining('damaged')]);
  expect(await read(zipOf({ '[Content_Types].xml': '<a/>' }))).toEqual([
    expect.stringContaining('spreadsheet'),
  ]);
});
