import { zipSync } from 'fflate';
import { formatBoard } from 'kinarow';
import { readRecords } from 'kinarow/formats';

export async function recordsOf(source, options?) {
  const records = [];
  for await (const record of readRecords(source, options)) records.push(record);
  return records;
}

/** Each record as `line: board`, `line: moves` or `line: error …`. Warnings are left out. */
export async function read(source, options?) {
  return (await recordsOf(source, options))
    .filter((record) => !record.warning)
    .map(
      ({ line, board, moves, error }) =>
        `${line}: ${board ? formatBoard(board) : moves ? moves.join(' ') : `error ${error}`}`,
    );
}

export async function readBoards(source, options?) {
  return (await read(source, options)).map((text) => text.replace(/^\d+: /, ''));
}

export async function readingOf(source, options?) {
  const readings = [];
  await recordsOf(source, { ...options, onReading: (reading) => readings.push(reading) });
  return readings;
}

export function zipOf(files, level = 6) {
  const members = Object.entries(files).map(([name, content]) => [
    name,
    new Uint8Array(Buffer.from(content)),
  ]);
  return zipSync(Object.fromEntries(members), { level });
}

const HALVES = { 0: 0, 1: 0x3c00, 2: 0x4000, '-1': 0xbc00 };

const WRITERS = {
  b1: (view, at, value) => view.setUint8(at, value),
  u1: (view, at, value) => view.setUint8(at, value),
  i1: (view, at, value) => view.setInt8(at, value),
  i2: (view, ...rest) => view.setInt16(...rest),
  u4: (view, ...rest) => view.setUint32(...rest),
  i8: (view, at, value, isLittle) => view.setBigInt64(at, BigInt(value), isLittle),
  f2: (view, at, value, isLittle) => view.setUint16(at, HALVES[value], isLittle),
  f4: (view, ...rest) => view.setFloat32(...rest),
  f8: (view, ...rest) => view.setFloat64(...rest),
  U1: (view, at, value, isLittle) => view.setUint32(at, ' XO'.charCodeAt(value), isLittle),
};

/** A .npy file of these values, which are in the file's order. */
export function npyOf(type, sides, values, isFortran = false) {
  const text = `{'descr': '${type}', 'fortran_order': ${isFortran ? 'True' : 'False'}, 'shape': (${sides.join(', ')},), }`;
  const size = type[1] === 'U' ? 4 : Number(type[2] ?? 0);
  const view = new DataView(new ArrayBuffer(values.length * size));
  for (const [n, value] of values.entries()) WRITERS[type.slice(1)](view, n * size, value, type[0] !== '>');
  return Buffer.concat([
    Buffer.from(`\x93NUMPY\x01\0v\0${text.padEnd(117)}\n`, 'latin1'),
    Buffer.from(view.buffer),
  ]);
}
