// The header of a .npy file, read and written.
import { quote } from '../../text.js';
import { latin1 } from '../bytes/signatures.js';
import { type Pieces, take } from '../bytes/source.js';
import { FileError } from '../fault.js';

export interface NpyHeader {
  /** Such as `<f4`; or, for an array of records, a list. */
  type: string;
  sides: number[];
  isFortran: boolean;
  /** All of it, from the magic string to the padding. */
  bytes: Uint8Array;
}

const MAGIC = '\x93NUMPY';
const LONGEST_HEADER = 2 ** 16;
const SHAPE = /(['"]shape['"]\s*:\s*\(\s*)([\d\sL,]*)\)/;

export function isNpy(head: Uint8Array): boolean {
  return latin1(head.subarray(0, MAGIC.length)) === MAGIC;
}

/** The header is a Python literal. It is matched, and never evaluated. */
export async function readHeader(pieces: Pieces): Promise<[header: NpyHeader, values: Pieces]> {
  const damaged = new FileError('the NumPy header is damaged or cut short', 1);
  const [start, afterStart] = await take(pieces, 12);
  if (start.length < 12 || !isNpy(start)) throw damaged;
  const view = new DataView(start.buffer, start.byteOffset);
  const length = start[6] === 1 ? 10 + view.getUint16(8, true) : 12 + view.getUint32(8, true);
  if (length < 12 || length > LONGEST_HEADER) throw damaged;
  const [rest, values] = await take(afterStart, length - 12);
  const bytes = Uint8Array.from([...start, ...rest]);
  const text = latin1(bytes);
  const type = /['"]descr['"]\s*:\s*(?:['"]([^'"]*)['"]|(\[.*\]))/.exec(text);
  const order = /['"]fortran_order['"]\s*:\s*(True|False)/.exec(text)?.[1];
  const shape = SHAPE.exec(text)?.[2];
  if (!type || !order || shape === undefined || bytes.length < length) throw damaged;
  const sides = shape.match(/\d+/g)?.map(Number) ?? [];
  return [{ type: type[1] ?? type[2], sides, isFortran: order === 'True', bytes }, values];
}

/** The same header for fewer records. Spaces make up for lost digits, so that the values stay aligned. */
export function headerFor({ bytes }: NpyHeader, count: number): Uint8Array {
  const text = latin1(bytes).replace(
    new RegExp(`${SHAPE.source}([^]*)\n$`),
    (_, key, sides: string, rest) => {
      const fewer = sides.replace(/\d+/, `${count}`);
      return `${key}${fewer})${rest}${' '.repeat(sides.length - fewer.length)}\n`;
    },
  );
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/** The bytes in one value. */
export function sizeOfType(type: string): number {
  if (/^.?O|'.?O\d*'/.test(type))
    throw new FileError('the array is pickled, and a pickle is never loaded; save an array of numbers', 1);
  if (type[0] === '[') {
    const fields = [...type.matchAll(/'([<>|=][a-zA-Z]\d+(?:\[\w+\])?)'(?:,\s*\(([\d\s,]*)\))?/g)];
    const countOf = (sides = ''): number =>
      (sides.match(/\d+/g) ?? []).reduce((count, side) => count * Number(side), 1);
    return fields.reduce((size, [, inner, sides]) => size + sizeOfType(inner) * countOf(sides), 0);
  }
  const [, kind, size] = /^[<>|=]?([a-zA-Z])(\d+)/.exec(type) ?? [];
  if (!kind) throw new FileError(`the array's type is ${quote(type)}, which is not read`, 1);
  return Number(size) * (kind === 'U' ? 4 : 1);
}
