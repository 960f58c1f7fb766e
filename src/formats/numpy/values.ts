// Narrows the values of any NumPy type to one signed byte each, for `readTensor`.
import { UNKNOWN } from '../../board/spelling.js';
import { quote } from '../../text.js';
import { FileError } from '../fault.js';
import type { Marks } from '../fields/marks.js';
import { sizeOfType } from './header.js';

type Getter = (view: DataView, at: number, isLittle: boolean) => number;

const NO_CELL = 127;
const LONGEST_TEXT = 256;

function half(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const size = exponent === 0 ? fraction * 2 ** -24 : (1024 + fraction) * 2 ** (exponent - 25);
  return bits >> 15 ? -size : size;
}

function long(high: 'getInt32' | 'getUint32'): Getter {
  return (view, at, isLittle) =>
    view[high](at + (isLittle ? 4 : 0), isLittle) * 2 ** 32 +
    view.getUint32(at + (isLittle ? 0 : 4), isLittle);
}

const GETTERS: Record<string, Getter> = {
  b1: (view, at) => view.getUint8(at),
  u1: (view, at) => view.getUint8(at),
  i1: (view, at) => view.getInt8(at),
  u2: (view, at, isLittle) => view.getUint16(at, isLittle),
  i2: (view, at, isLittle) => view.getInt16(at, isLittle),
  u4: (view, at, isLittle) => view.getUint32(at, isLittle),
  i4: (view, at, isLittle) => view.getInt32(at, isLittle),
  u8: /* @__PURE__ */ long('getUint32'),
  i8: /* @__PURE__ */ long('getInt32'),
  f2: (view, at, isLittle) => half(view.getUint16(at, isLittle)),
  f4: (view, at, isLittle) => view.getFloat32(at, isLittle),
  f8: (view, at, isLittle) => view.getFloat64(at, isLittle),
};

/** `hasPlanes` says that values are flags, to which symbols do not apply. */
export function narrower(type: string, hasPlanes: boolean, marks: Marks): (bytes: Uint8Array) => Int8Array {
  const size = sizeOfType(type);
  const [name, isLittle] = [type.replace(/^[<>|=]/, ''), type[0] !== '>'];
  const isText = /^[SU]/.test(name) && size > 0 && size <= LONGEST_TEXT;
  const get = GETTERS[isText ? (name[0] === 'U' ? 'u4' : 'u1') : name];
  if (!get) throw new FileError(`the array's type is ${quote(type)}, not numbers, booleans or letters`, 1);
  const cellOf = (text: string): number => {
    const spelling = marks.spelling(text);
    return spelling === UNKNOWN ? NO_CELL : spelling & 3;
  };
  const textAt = (view: DataView, at: number): string => {
    let text = '';
    for (let place = at; place < at + size; place += name[0] === 'U' ? 4 : 1)
      text += String.fromCodePoint(Math.min(get(view, place, isLittle), 0x10ffff));
    return text.replaceAll('\0', '');
  };
  const usesSymbols = marks.symbols !== undefined && !hasPlanes;
  return (bytes) => {
    if (name === 'i1' && !usesSymbols) return new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const values = new Int8Array(Math.floor(bytes.length / size));
    for (let n = 0; n < values.length; n++) {
      const value = get(view, n * size, isLittle);
      if (isText || usesSymbols) values[n] = cellOf(isText ? textAt(view, n * size) : `${value}`);
      else values[n] = (value | 0) === value && value >= -1 && value <= 2 ? value : NO_CELL;
    }
    return values;
  };
}
