// Narrows the values of any NumPy type to one signed byte each, for `readTensor`.
import { quote } from '../../text.js';
import { FileError } from '../fault.js';
import type { Marks } from '../fields/marks.js';
import { sizeOfType } from './header.js';

type Getter = (view: DataView, at: number, isLittle: boolean) => number;

const NO_CELL = 127;

/** IEEE 754's float of 16 bits. */
function half(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  const size = exponent === 0 ? fraction * 2 ** -24 : (1024 + fraction) * 2 ** (exponent - 25);
  return bits >> 15 ? -size : size;
}

const GETTERS: Record<string, Getter> = {
  b1: (view, at) => view.getUint8(at),
  u1: (view, at) => view.getUint8(at),
  i1: (view, at) => view.getInt8(at),
  u2: (view, at, isLittle) => view.getUint16(at, isLittle),
  i2: (view, at, isLittle) => view.getInt16(at, isLittle),
  u4: (view, at, isLittle) => view.getUint32(at, isLittle),
  i4: (view, at, isLittle) => view.getInt32(at, isLittle),
  u8: (view, at, isLittle) => Number(view.getBigUint64(at, isLittle)),
  i8: (view, at, isLittle) => Number(view.getBigInt64(at, isLittle)),
  f2: (view, at, isLittle) => half(view.getUint16(at, isLittle)),
  f4: (view, at, isLittle) => view.getFloat32(at, isLittle),
  f8: (view, at, isLittle) => view.getFloat64(at, isLittle),
};

/** The values of an array of text. */
export function textsIn(bytes: Uint8Array, type: string): string[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const size = sizeOfType(type);
  const unit = type.includes('U') ? 4 : 1;
  const codeAt = (at: number): number => Math.min(GETTERS[`u${unit}`](view, at, type[0] !== '>'), 0x10ffff);
  return Array.from({ length: bytes.length / size }, (_, n) => {
    let text = '';
    for (let at = n * size; at < (n + 1) * size; at += unit) text += String.fromCodePoint(codeAt(at));
    return text.replaceAll('\0', '');
  });
}

/** `hasPlanes` says that values are flags, to which symbols do not apply. */
export function narrower(type: string, hasPlanes: boolean, marks: Marks): (bytes: Uint8Array) => Int8Array {
  const cellOf = (text: string): number => (marks.isCell(text) ? marks.spelling(text) & 3 : NO_CELL);
  if (/[SU][1-9]/.test(type)) return (bytes) => Int8Array.from(textsIn(bytes, type), cellOf);
  const size = sizeOfType(type);
  const name = type.replace(/^[<>|=]/, '');
  const isLittle = type[0] !== '>';
  const get = GETTERS[name];
  if (!get) throw new FileError(`the array's type is ${quote(type)}, not numbers, booleans or letters`, 1);
  const usesSymbols = marks.options.symbols !== undefined && !hasPlanes;
  return (bytes) => {
    if (name === 'i1' && !usesSymbols) return new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const values = new Int8Array(bytes.length / size);
    for (let n = 0; n < values.length; n++) {
      const value = get(view, n * size, isLittle);
      if (usesSymbols) values[n] = cellOf(`${value}`);
      else values[n] = (value | 0) === value && value >= -1 && value <= 2 ? value : NO_CELL;
    }
    return values;
  };
}
