// The header of a .npy file, read and written.
import { sizeOf } from '../../geometry/shape.js';
import { isObject } from '../../options.js';
import { quote } from '../../text.js';
import { type Pieces, take } from '../bytes/pieces.js';
import { latin1 } from '../bytes/signatures.js';
import type { Member } from '../bytes/zip.js';
import { FileError } from '../fault.js';
import { parseLoosely } from '../fields/literal.js';

/** Such as `<f4`; or, for an array of records, the name, type and sides of each field. */
export type DataType = string | [name: unknown, type: DataType, sides?: number[]][];

export interface NpyHeader {
  type: DataType;
  sides: number[];
  isFortran: boolean;
  /** All of it, from the magic string to the padding. */
  bytes: Uint8Array;
}

const MAGIC = '\x93NUMPY';
const LONGEST_PREAMBLE = 12;
const LONGEST_HEADER = 2 ** 16;
const SHAPE = /(['"]shape['"]\s*:\s*\(\s*)([\d\sL,]*)\)/;

export function isNpy(head: Uint8Array): boolean {
  return latin1(head.subarray(0, MAGIC.length)) === MAGIC;
}

/** The header is a Python literal. It is parsed as data, and never evaluated. */
function parseHeader(text: string): Omit<NpyHeader, 'bytes'> | undefined {
  const { value } = parseLoosely(text);
  if (!isObject(value)) return undefined;
  const { descr: type, fortran_order: isFortran, shape: sides } = value;
  const areSides = Array.isArray(sides) && sides.every((side) => Number.isInteger(side) && side >= 0);
  if (!type || typeof isFortran !== 'boolean' || !areSides) return undefined;
  return { type: type as DataType, sides, isFortran };
}

export async function readHeader(pieces: Pieces): Promise<{ header: NpyHeader; values: Pieces }> {
  const damaged = new FileError('the NumPy header is damaged or cut short', 1);
  const [start, afterStart] = await take(pieces, LONGEST_PREAMBLE);
  if (start.length < LONGEST_PREAMBLE || !isNpy(start)) throw damaged;
  // After the magic string come two bytes of version, and the length of the text: two bytes in version 1, and later four.
  const view = new DataView(start.buffer, start.byteOffset);
  const isVersion1 = start[MAGIC.length] === 1;
  const preamble = isVersion1 ? 10 : 12;
  const length = preamble + (isVersion1 ? view.getUint16(8, true) : view.getUint32(8, true));
  if (length < LONGEST_PREAMBLE || length > LONGEST_HEADER) throw damaged;

  const [rest, values] = await take(afterStart, length - LONGEST_PREAMBLE);
  const bytes = Uint8Array.from([...start, ...rest]);
  const header = parseHeader(latin1(bytes.subarray(preamble)));
  if (!header || bytes.length < length) throw damaged;
  return { header: { ...header, bytes }, values };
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
export function sizeOfType(type: DataType): number {
  if (Array.isArray(type) && type.every(Array.isArray))
    return type.reduce((size, [, inner, sides = []]) => size + sizeOfType(inner) * sizeOf(sides), 0);
  const [, kind, size] = /^[<>|=]?([a-zA-Z])(\d*)/.exec(`${type}`) ?? [];
  if (kind === 'O')
    throw new FileError('the array is pickled, and a pickle is never loaded; save an array of numbers', 1);
  if (!size) throw new FileError(`the array's type is ${quote(type)}, which is not read`, 1);
  return Number(size) * (kind === 'U' ? 4 : 1);
}

/** An array of an npz, by the name that NumPy gives it. */
export function nameOfArray({ name }: Member): string {
  return name.replace(/\.npy$/, '');
}

/** Says which array of an npz a fault is in. */
export function inArray(member: Member, error: unknown): unknown {
  if (!(error instanceof FileError)) return error;
  const { summary, line, reason, option } = error;
  return new FileError(`in ${quote(nameOfArray(member))}, ${summary}`, line, reason, option);
}
