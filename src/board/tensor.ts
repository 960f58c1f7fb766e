// Turns the numbers of a typed array into cell bytes. This is the plain statement; assembly/tensor.ts is the fast one.
import { type Shape, shapeName, sizeOf } from '../geometry/shape.js';
import { plural } from '../text.js';
import { EMPTY, type NumberArray, O, X } from './board.js';
import { badBoard, TYPED_ARRAY, viewAs } from './input.js';
import { areReadable, spellingOf, UNKNOWN } from './spelling.js';

/** Stands for a value that is no cell's. */
const BAD_BYTE = 255;
const NO_PLANE = -1;

/** How one board's values are laid out. */
export interface TensorLayout {
  readonly size: number;
  /** 0 if each cell is one value. */
  readonly planes: number;
  readonly planesLast: boolean;
  /** Which plane holds each. */
  readonly x: number;
  readonly o: number;
  readonly empty: number;
}

export function valueLayout(size: number): TensorLayout {
  return { size, planes: 0, planesLast: false, x: NO_PLANE, o: NO_PLANE, empty: NO_PLANE };
}

/** A view that is of this realm and of no subclass, so that using it runs nobody's code. */
export function plainView(value: unknown): NumberArray | undefined {
  const types = [
    Uint8Array,
    Int8Array,
    Float32Array,
    Float64Array,
    Int16Array,
    Int32Array,
    BigInt64Array,
    Uint8ClampedArray,
    Uint16Array,
    Uint32Array,
    BigUint64Array,
  ];
  const tag = Reflect.get(TYPED_ARRAY, Symbol.toStringTag, value);
  const Type = types.find(({ name }) => name === tag) as Uint8ArrayConstructor | undefined;
  return Type && viewAs(Type, value as NumberArray);
}

export function boardsIn({ length, BYTES_PER_ELEMENT }: NumberArray, shape: Shape, planes: number): number {
  const count = length / (sizeOf(shape) * planes);
  if (Number.isInteger(count)) return count;
  const each = `${sizeOf(shape)} cells${planes > 1 ? ` in ${planes} planes` : ''}`;
  throw badBoard(
    `${plural(length, BYTES_PER_ELEMENT > 1 ? 'value' : 'byte')} is not a whole number of ${shapeName(shape)} boards of ${each}`,
    { reason: 'wrong-shape' },
  );
}

function readValues(values: NumberArray, cells: Uint8Array, start: number, end: number): void {
  let spellings = 0;
  for (let at = start; at < end; at++) {
    const spelling = spellingOf(values[at]);
    spellings |= spelling & ~UNKNOWN;
    cells[at] = spelling & UNKNOWN ? BAD_BYTE : spelling & 3;
  }
  // O is 2 or -1, but not both on one board.
  if (areReadable(spellings)) return;
  for (let at = start; at < end; at++) if (Number(values[at]) === -1) cells[at] = BAD_BYTE;
}

function readPlanes(values: NumberArray, layout: TensorLayout, cells: Uint8Array, start: number): void {
  const { size, planes, planesLast } = layout;
  const [toPlane, toCell] = planesLast ? [1, planes] : [size, 1];
  for (let index = 0, at = start * planes; index < size; index++, at += toCell) {
    const x = Number(values[at + layout.x * toPlane]);
    const o = Number(values[at + layout.o * toPlane]);
    const empty = layout.empty === NO_PLANE ? 1 - x - o : Number(values[at + layout.empty * toPlane]);
    if (x === 1 && o === 0 && empty === 0) cells[start + index] = X;
    else if (x === 0 && o === 1 && empty === 0) cells[start + index] = O;
    else cells[start + index] = x === 0 && o === 0 && empty === 1 ? EMPTY : BAD_BYTE;
  }
}

/** Fills `cells` from the boards at the start of `values`. */
export function readTensorPlainly(values: NumberArray, layout: TensorLayout, cells: Uint8Array): void {
  for (let start = 0; start < cells.length; start += layout.size) {
    if (layout.planes === 0) readValues(values, cells, start, start + layout.size);
    else readPlanes(values, layout, cells, start);
  }
}
