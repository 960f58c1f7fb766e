// From bytes to lines of text.
import { type Pieces, peek } from './bytes.js';
import { checkLength, FileError, type LineReader } from './reader.js';

const HEAD = 4096;

function decoderFor(head: Uint8Array): TextDecoder {
  const start = String.fromCharCode(...head);
  const zerosAt = (parity: number): number => head.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (start.startsWith('PK\x03\x04') || start.startsWith('\xd0\xcf\x11\xe0'))
    throw new FileError('this is a spreadsheet or a zip archive; save it as CSV, or unpack it', 1);
  if (Math.min(even, odd) > head.length / 16)
    throw new FileError('this is binary data or UTF-32, not text in UTF-8 or UTF-16', 1);
  if (start.startsWith('\xff\xfe') || odd > head.length / 4) return new TextDecoder('utf-16le');
  if (start.startsWith('\xfe\xff') || even > head.length / 4) return new TextDecoder('utf-16be');
  // In an SGF file's own charset, a bracket may be half of a character. Many declare one but hold UTF-8.
  const declared = /\bCA\[([\w-]{1,20})\]/.exec(start)?.[1];
  if (declared && new TextDecoder().decode(head, { stream: true }).includes('\ufffd')) {
    try {
      return new TextDecoder(declared);
    } catch {
      // An unknown charset can spoil only comments and names.
    }
  }
  return new TextDecoder();
}

export async function* textOf(bytes: Pieces): AsyncGenerator<string> {
  const [head, pieces] = await peek(bytes, HEAD);
  try {
    const decoder = decoderFor(head);
    for await (const piece of pieces) yield decoder.decode(piece, { stream: true });
    yield decoder.decode();
  } finally {
    await bytes.return(undefined);
  }
}

/** Cuts text at LF, CRLF or CR, wherever the pieces happen to end. */
export class LineSplitter {
  /** The number of the line being read. */
  number = 1;
  private rest = '';
  private followsReturn = false;

  constructor(private readonly reader: LineReader) {}

  push(piece: string): void {
    if (piece === '') return;
    const text = this.followsReturn && piece[0] === '\n' ? piece.slice(1) : piece;
    this.followsReturn = piece.endsWith('\r');
    // Files joined with cat keep their byte-order marks, and old editors end one with Ctrl-Z.
    const lines = text
      .replaceAll('\ufeff', '')
      .replaceAll('\x1a', '')
      .split(text.includes('\r') ? /\r\n?|\n/ : '\n');
    lines[0] = this.rest + lines[0];
    checkLength(lines[0].length, this.number);
    this.rest = lines.pop() as string;
    for (const line of lines) this.reader.line(line, this.number++);
  }

  end(): void {
    if (this.rest !== '') this.reader.line(this.rest, this.number);
    this.reader.end();
  }
}
