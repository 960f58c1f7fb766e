// Gathers the start of a text, which its layout is guessed from.
import type { Marks } from './fields/marks.js';
import { labelled, SAMPLE_CHARACTERS, type Sample } from './guess/sample.js';
import { hasOddQuotes } from './table/rows.js';
import { LineSplitter, type TextLine } from './text/line-splitter.js';

const SAMPLE_LINES = 1000;
/** So that blank lines fill a sample too. */
const CHARACTERS_A_LINE = 40;

/**
 * Takes lines until it has enough records. ARFF has a line for each column first, and one record may have thousands.
 * The sample ends with a whole line, unless the file `isBracketed`: JSON and SGF may be one line of any length.
 */
export class Sampler {
  /** All that has been pushed. */
  readonly pieces: Uint8Array[] = [];
  bytes = 0;
  private readonly lines: TextLine[] = [];
  private readonly splitter = new LineSplitter({ line: (text, number) => this.add(text, number), end() {} });
  private records = 0;
  private characters = 0;
  private isInQuotes = false;

  constructor(
    private readonly isBracketed: boolean,
    private readonly marks: Marks,
  ) {}

  get isFull(): boolean {
    return this.hasEnoughLines || (this.isBracketed && this.bytes > SAMPLE_CHARACTERS);
  }

  private get hasEnoughLines(): boolean {
    return this.records >= SAMPLE_LINES || this.characters > SAMPLE_CHARACTERS;
  }

  push(piece: Uint8Array): void {
    this.pieces.push(piece.slice());
    this.bytes += piece.length;
    this.splitter.push(piece);
  }

  /** Takes the last line, which has no end. */
  close(): void {
    this.splitter.end();
  }

  sample(isWhole: boolean): Sample {
    return { lines: labelled(this.lines, this.marks), isWhole };
  }

  private add(text: string, number: number): void {
    if (this.hasEnoughLines) return;
    this.lines.push({ text, number });
    this.characters += text.length + CHARACTERS_A_LINE;
    if (hasOddQuotes(text)) this.isInQuotes = !this.isInQuotes;
    const isRecord = this.isBracketed ? /^[[{(]/.test(text) : !this.isInQuotes && /^\s*[^\s@%]/.test(text);
    if (isRecord) this.records++;
  }
}
