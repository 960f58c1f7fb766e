// Games written as points: h8 i9, or h8i9.

/** In lower case, without move numbers and a result. */
function bare(text: string): string {
  return text.toLowerCase().replace(/\b\d{1,4}\.+|(?:1-0|0-1|1\/2-1\/2|\*)\s{0,99}$/g, ' ');
}

/** The column from 0 and the row from the bottom, from 1, of each move. Undefined if there is anything else. */
export function pointsIn(text: string): [column: number, row: number][] | undefined {
  const moves = bare(text);
  if (/[^\s,;"]/.test(moves.replace(/[a-z]\d{1,2}/g, ''))) return undefined;
  const points = Array.from(moves.matchAll(/([a-z])(\d+)/g), ([, letter, row]): [number, number] => [
    letter.charCodeAt(0) - 97,
    Number(row),
  ]);
  return points.length > 0 ? points : undefined;
}
