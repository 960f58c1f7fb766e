// The start of a file, from which its layout is worked out.
import { type Pieces, resumed } from '../bytes/source.js';
import { LineSplitter } from './lines.js';
import { isBlank } from './words.js';

const SAMPLE_LINES = 1000;
const SAMPLE_CHARACTERS = 2 ** 21;
/** So that blank lines fill a sample too. */
const CHARACTERS_A_LINE = 40;

export interface Line {
  text: string;
  number: number;
}

export interface Sample {
  lines: Line[];
  /** Whether the file ends here. */
  isWhole: boolean;
}

/** The sample, and the pieces as if none had been read. It ends with a whole line, unless `mayCutLine`. */
export async function sampleOf(pieces: Pieces, mayCutLine: boolean): Promise<[Sample, Pieces]> {
  const lines: Line[] = [];
  const held: Uint8Array[] = [];
  let [filled, characters, bytes] = [0, 0, 0];
  const isFull = (): boolean => filled >= SAMPLE_LINES || characters > SAMPLE_CHARACTERS;
  const splitter = new LineSplitter({
    line(text, number) {
      if (isFull()) return;
      lines.push({ text, number });
      characters += text.length + CHARACTERS_A_LINE;
      // ARFF has a line for each column before its first row.
      if (!isBlank(text) && !/^\s*[@%]/.test(text)) filled++;
    },
    end() {},
  });
  let isWhole = false;
  while (!isWhole && !isFull() && !(mayCutLine && bytes > SAMPLE_CHARACTERS)) {
    const { done, value } = await pieces.next();
    if (done) isWhole = true;
    else {
      held.push(value.slice());
      bytes += value.length;
      splitter.push(value);
    }
  }
  if (!isFull()) splitter.end();
  return [{ lines, isWhole }, resumed(held, pieces)];
}
