// The start of a file, with each line labelled once for every guess that follows.
import { looksLikeBoard } from '../fields/board.js';
import type { Marks } from '../fields/marks.js';
import { isRule } from '../grid/grid-line.js';
import { hasOddQuotes } from '../table/rows.js';
import type { TextLine } from '../text/line-splitter.js';
import { GLANCE, hasWord, isBlank, OPENING_LINES } from '../text/words.js';
import { countOf, mostly } from '../votes.js';

export const SAMPLE_CHARACTERS = 2 ** 21;
/** `Top 100 games of round 2` is a title, though it has numbers in it. */
const MOST_VALUES_IN_A_TITLE = 3;

/** Nine cells, seven columns of Connect Four, or three points, anywhere in a line. */
const TRACE_OF_RECORD = /(?:[xob012._-][\s,;|"/]{0,3}){9}|[0-7]{7}|(?:[a-z]\d\d? ?){3}/i;
const ISO_DATES = /\d{4}-\d\d-\d\d/g;

/** `words` are the opening lines with few cells or numbers: titles, or perhaps a header or a row of names and moves. */
export type LineLabel = 'blank' | 'comment' | 'words' | 'rule' | 'data';

export interface LabelledLine extends TextLine {
  label: LineLabel;
}

export interface Sample {
  lines: LabelledLine[];
  /** Whether the file ends here. */
  isWhole: boolean;
}

/** `Spring league, round 2` is words. `ann,XO..X...O` is not, nor is `ann,"XO.`, whose board goes on in the next line. */
function isWords(text: string, marks: Marks): boolean {
  if (!hasWord(text) || hasOddQuotes(text)) return false;
  const tokens = text.split(/[\s,;|"]+/).filter(Boolean);
  if (tokens.some((token) => token.length >= 9 && looksLikeBoard(token, marks))) return false;
  const values = countOf(tokens, (token) => marks.isCell(token) || /^[a-z]?\d+$/i.test(token));
  return values <= Math.min(MOST_VALUES_IN_A_TITLE, tokens.length / 2);
}

/** A count such as `20`, or a row of empty fields such as `,,,`, may stand among the titles. */
function mayPrecedeTitle(text: string): boolean {
  return /^[\s,;]*(?:\d{1,8}\s*)?$/.test(text);
}

export function labelled(lines: readonly TextLine[], marks: Marks): LabelledLine[] {
  let openingLinesLeft = OPENING_LINES;
  function labelOf(text: string): LineLabel {
    if (isBlank(text)) return 'blank';
    if (marks.isComment(text)) return 'comment';
    const start = text.slice(0, GLANCE);
    if (isRule(start, '|')) return 'rule';
    if (openingLinesLeft-- > 0 && isWords(start, marks)) return 'words';
    if (!mayPrecedeTitle(start)) openingLinesLeft = 0;
    return 'data';
  }
  return lines.map(({ text, number }) => ({ text, number, label: labelOf(text) }));
}

export function linesLabelled({ lines }: Sample, ...labels: LineLabel[]): LabelledLine[] {
  return lines.filter(({ label }) => labels.includes(label));
}

/** Whether the sample is words, with little in it that could be a board or a game. */
export function isProse(sample: Sample): boolean {
  const texts = linesLabelled(sample, 'comment', 'words', 'data').map(({ text }) => text.slice(0, GLANCE));
  const mayBeRecord = (text: string): boolean => TRACE_OF_RECORD.test(text.replace(ISO_DATES, ''));
  return mostly(texts, hasWord) && !mostly(texts, mayBeRecord);
}
