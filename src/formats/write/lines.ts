// Copies the lines of a text byte for byte, in its own encoding and with its own line ends.
import { HEAD } from '../bytes/signatures.js';
import { inBlocks, joined, PIECE, type Pieces, peek } from '../bytes/source.js';
import type { CountLine } from '../layout.js';
import { encodingOf } from '../text/encoding.js';
import { CR, LF } from '../text/lines.js';

const BYTE_ORDER_MARKS = { 'utf-8': [0xef, 0xbb, 0xbf], 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] };

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

/** `count` is a line that announces the number of boards, with the number that it is to have. */
export async function* copyLines(
  bytes: Pieces,
  isWanted: (line: number) => boolean,
  count?: CountLine,
): Pieces {
  const [head, pieces] = await peek(bytes, HEAD);
  const encoding = encodingOf(head);
  const [unit, low] = [encoding === 'utf-8' ? 1 : 2, Number(encoding === 'utf-16be')];
  const mark = BYTE_ORDER_MARKS[encoding];
  // The mark is the file's, and stays when the first line goes.
  let start = mark.every((byte, i) => head[i] === byte) ? mark.length : 0;
  let parts = [head.subarray(0, start)];
  let digits = [...`${count?.value}`].flatMap((digit) =>
    [digit.charCodeAt(0), 0, digit.charCodeAt(0)].slice(low, low + unit),
  );
  let [line, previous, isCopied] = [1, 0, isWanted(1)];
  for await (const block of inBlocks(pieces, PIECE)) {
    for (let at = start; at < block.length; at += unit) {
      const code = unit === 1 ? block[at] : block[at + low] | (block[at + 1 - low] << 8);
      if (previous === LF || (previous === CR && code !== LF)) {
        if (isCopied !== isWanted(++line)) {
          if (isCopied) parts.push(block.subarray(start, at));
          [start, isCopied] = [at, !isCopied];
        }
      }
      if (line === count?.line && isDigit(code)) {
        parts.push(block.subarray(start, at), Uint8Array.from(digits));
        [start, digits] = [at + unit, []];
      }
      previous = code;
    }
    if (isCopied) parts.push(block.subarray(start));
    yield joined(parts).slice();
    [start, parts] = [0, []];
  }
}
