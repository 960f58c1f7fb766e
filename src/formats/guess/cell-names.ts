// What the names in a table's header say about its columns.
import type { Shape } from '../../geometry/shape.js';

/** The column of each cell, in the order of `Board.cells` if there is a shape. */
interface NamedColumns {
  columns: number[];
  shape?: Shape;
}

type Place = readonly [row: number, column: number];

/** a1 is the bottom left, as in chess. Rows count down from 0 here, so they come out negative. */
function algebraic(name: string): Place | undefined {
  const match = /^([a-z])(\d{1,2})$/.exec(name);
  return match ? [-Number(match[2]), match[1].charCodeAt(0)] : undefined;
}

/** r0c1, cell_0_1, (0, 1). */
function rowAndColumn(name: string): Place | undefined {
  const match = /^\D{0,20}(\d{1,4})[^\d.]{1,8}(\d{1,4})\D?$/.exec(name);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

/** TL, top-left-square, centre. */
function compass(name: string): Place | undefined {
  const words = name.replace(/cent(?:er|re)|middle|mid/g, 'm').replace(/square|cell|[\s_-]/g, '');
  const match = /^(t|m|b)(?:op|ottom)?(l|m|r)?(?:eft|ight)?$/.exec(words);
  return match && (match[2] || match[1] === 'm')
    ? ['tmb'.indexOf(match[1]), 'lmr'.indexOf(match[2] ?? 'm')]
    : undefined;
}

/** Undefined unless the places fill a rectangle, each once. */
function rectangle(places: readonly (Place | undefined)[]): NamedColumns | undefined {
  const named = places.flatMap((place, column) => (place ? [{ place, column }] : []));
  const [rows, columns] = [0, 1].map((axis) => new Set(named.map(({ place }) => place[axis])).size);
  const isFilled =
    named.length === rows * columns && new Set(named.map(({ place }) => `${place}`)).size === named.length;
  if (rows < 2 || columns < 2 || !isFilled) return undefined;
  named.sort((a, b) => a.place[0] - b.place[0] || a.place[1] - b.place[1]);
  return { columns: named.map(({ column }) => column), shape: [rows, columns] };
}

/** The largest family such as 1…9, V1…V9 or pos_01…pos_42, in the order of its numbers. */
export function numbered(names: readonly string[]): NamedColumns | undefined {
  const families = new Map<string, { number: number; column: number }[]>();
  for (const [column, name] of names.entries()) {
    const match = /^(\D*)(\d+)$/.exec(name);
    if (!match) continue;
    if (!families.has(match[1])) families.set(match[1], []);
    families.get(match[1])?.push({ number: Number(match[2]), column });
  }
  const [family = []] = [...families.values()].sort((a, b) => b.length - a.length);
  family.sort((a, b) => a.number - b.number);
  return family.length >= 4 ? { columns: family.map(({ column }) => column) } : undefined;
}

export function namedColumns(header: readonly string[]): NamedColumns | undefined {
  const names = header.map((name) => name.toLowerCase());
  // Families such as x1…x9 and y1…y9 are no files of a chessboard.
  const hasFiles = /^a[01]$/m.test(names.join('\n')) && /^b[01]$/m.test(names.join('\n'));
  return (
    (hasFiles ? rectangle(names.map(algebraic)) : undefined) ??
    rectangle(names.map(rowAndColumn)) ??
    rectangle(names.map(compass)) ??
    numbered(names)
  );
}
