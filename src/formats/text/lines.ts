// From bytes to lines of text.
import { joined } from '../bytes/source.js';
import { checkLength } from '../fault.js';
import type { ByteReader, LineReader } from '../reader.js';
import { withoutFileMarks } from './encoding.js';

export interface TextLine {
  text: string;
  number: number;
}

export const [LF, CR] = [10, 13];

const utf8 = /* @__PURE__ */ new TextDecoder();

/** Cuts bytes at LF, CRLF or CR, wherever the pieces happen to end. */
export class LineSplitter implements ByteReader {
  line = 1;
  /** The start of a line that goes on in the next piece. */
  private held: Uint8Array[] = [];
  private heldLength = 0;
  private followsReturn = false;

  constructor(private readonly reader: LineReader) {}

  push(piece: Uint8Array): void {
    if (piece.length === 0) return;
    let start = this.followsReturn && piece[0] === LF ? 1 : 0;
    let end = piece.length;
    while (end > start && piece[end - 1] !== LF && piece[end - 1] !== CR) end--;
    this.followsReturn = piece[piece.length - 1] === CR;
    if (end > start && this.held.length > 0) {
      const next = piece.indexOf(LF, start) + 1 || end;
      this.readLines(this.release(piece.subarray(start, next)));
      start = next;
    }
    if (end > start) this.readLines(piece.subarray(start, end));
    if (end === piece.length) return;
    this.held.push(piece.slice(end));
    this.heldLength += piece.length - end;
    checkLength(this.heldLength, this.line);
  }

  end(): void {
    if (this.held.length > 0) this.readLines(this.release(Uint8Array.of(LF)));
    this.reader.end();
  }

  private release(ending: Uint8Array): Uint8Array {
    this.heldLength = 0;
    return joined([...this.held.splice(0), ending]);
  }

  private readLines(bytes: Uint8Array): void {
    const { reader } = this;
    const isLineByLine = reader.skim || reader.decode;
    for (let start = 0; start < bytes.length; ) {
      const skimmed = reader.skim?.(bytes, start, this.line);
      this.line += skimmed?.lines ?? 0;
      start = skimmed?.end ?? start;
      const part = bytes.subarray(start, (isLineByLine && bytes.indexOf(LF, start) + 1) || bytes.length);
      const text = withoutFileMarks(reader.decode?.(part) ?? utf8.decode(part));
      const lines = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n');
      for (let n = 0; n < lines.length - 1; n++) reader.line(lines[n], this.line++);
      start += part.length;
    }
  }
}
