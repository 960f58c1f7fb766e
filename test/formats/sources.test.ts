import { gzipSync } from 'node:zlib';
import { KinarowError } from 'kinarow';
import { readRecords } from 'kinarow/formats';
import { expect, test } from 'vitest';
import { read, recordsOf } from '../support/records';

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
  ['gzip of UTF-16', gzipSync(utf16(`\ufeff${TEXT}`))],
])('reads %s whole, byte by byte, and from a web stream', async (_, bytes) => {
  expect(await read(bytes)).toEqual(RECORDS);
  expect(await read(Array.from(bytes, (byte) => Uint8Array.of(byte)))).toEqual(RECORDS);
  const stream = new Blob([bytes]).stream();
  expect(await read({ getReader: () => stream.getReader() })).toEqual(RECORDS);
});

test('counts lines across pieces that split a CRLF', async () => {
  const pieces = ['XO..X...O\r\n'.repeat(1000).slice(0, -1), '\nXOXO.OX..'].map((text) => Buffer.from(text));
  expect((await read(pieces)).at(-1)).toBe('1001: XOX/O.O/X..');
});

test.each([
  ['gzip that is cut short', gzipSync(TEXT).subarray(0, 40), /gzip data is damaged/],
  ['a spreadsheet', Buffer.from('PK\x03\x04…'), /save it as CSV/],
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
  [TEXT, { columns: [3, 1] }],
])('refuses a bad call: %#', async (source, options) => {
  await expect(recordsOf(source, options)).rejects.toThrow(KinarowError);
});
