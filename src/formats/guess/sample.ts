// The start of a file, with each line labelled once for every guess that follows.
import { type Pieces, resumed } from '../bytes/source.js';
import { looksLikeBoard } from '../fields/board.js';
import type { Marks } from '../fields/marks.js';
import { isRule } from '../grid/lines.js';
import { hasOddQuotes } from '../table/rows.js';
import { LineSplitter, type TextLine } from '../text/lines.js';
import { GLANCE, hasWord, isBlank, OPENING_LINES } from '../text/words.js';
import { countOf, mostly } from '../votes.js';

const SAMPLE_LINES = 1000;
const SAMPLE_CHARACTERS = 2 ** 21;
/** So that blank lines fill a sample too. */
const CHARACTERS_A_LINE = 40;

/** `words` are the opening lines with few cells or numbers: titles, or perhaps a header or a row of names and moves. */
type Label = 'blank' | 'comment' | 'words' | 'rule' | 'data';

export interface LabelledLine extends TextLine {
  label: Label;
}

export interface Sample {
  lines: LabelledLine[];
  /** Whether the file ends here. */
  isWhole: boolean;
}

function isWords(text: string, marks: Marks): boolean {
  const start = text.slice(0, GLANCE);
  const tokens = start.split(/[\s,;|"]+/).filter(Boolean);
  const values = countOf(tokens, (token) => marks.isCell(token) || /^[a-z]?\d+$/i.test(token));
  const hasBoard = tokens.some((token) => token.length > 8 && looksLikeBoard(token, marks));
  return hasWord(text) && values <= Math.min(3, tokens.length / 2) && !hasBoard && !hasOddQuotes(start);
}

function labelled(lines: readonly TextLine[], marks: Marks): LabelledLine[] {
  let opening = OPENING_LINES;
  function labelOf(text: string): Label {
    if (isBlank(text) || marks.isComment(text)) return isBlank(text) ? 'blank' : 'comment';
    if (isRule(text.slice(0, GLANCE), '|')) return 'rule';
    if (opening-- > 0 && isWords(text, marks)) return 'words';
    // A count, or a row of empty fields, may stand among the titles.
    if (!/^[\s,;]*(?:\d{1,8}\s*)?$/.test(text.slice(0, GLANCE))) opening = 0;
    return 'data';
  }
  return lines.map((line) => ({ ...line, label: labelOf(line.text) }));
}

export function linesOf({ lines }: Sample, ...labels: Label[]): LabelledLine[] {
  return lines.filter(({ label }) => labels.includes(label));
}

/** Whether the sample is words, with little in it that could be a board or a game. */
export function isProse(sample: Sample): boolean {
  const texts = linesOf(sample, 'comment', 'words', 'data').map(({ text }) => text.slice(0, GLANCE));
  const mayBeRecord = (text: string): boolean =>
    /(?:[xob012._-][\s,;|"/]{0,3}){9}|[0-7]{7}|(?:[a-z]\d\d? ?){3}/i.test(
      text.replace(/\d{4}-\d\d-\d\d/g, ''),
    );
  return mostly(texts, hasWord) && !mostly(texts, mayBeRecord);
}

/** The sample, and the pieces as if none had been read. It ends with a whole line, unless `mayCutLine`. */
export async function sampleOf(pieces: Pieces, mayCutLine: boolean, marks: Marks): Promise<[Sample, Pieces]> {
  const lines: TextLine[] = [];
  const held: Uint8Array[] = [];
  let [filled, characters, bytes] = [0, 0, 0];
  let isInQuotes = false;
  const isFull = (): boolean => filled >= SAMPLE_LINES || characters > SAMPLE_CHARACTERS;
  const splitter = new LineSplitter({
    line(text, number) {
      if (isFull()) return;
      lines.push({ text, number });
      characters += text.length + CHARACTERS_A_LINE;
      if (hasOddQuotes(text)) isInQuotes = !isInQuotes;
      // ARFF has a line for each column before its first row, and a record in JSON or CSV may have thousands.
      if (mayCutLine ? /^[[{(]/.test(text) : !isInQuotes && /^\s*[^\s@%]/.test(text)) filled++;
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
  return [{ lines: labelled(lines, marks), isWhole }, resumed(held, pieces)];
}
