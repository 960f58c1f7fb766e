// From the start of a text file to its layout. In the samples of this folder's comments, ⏎ is the end of a line.
import { FileError } from '../fault.js';
import { charsetIn } from '../games/sgf.js';
import type { TextLayout } from '../layout.js';
import { checkApplies } from '../options.js';
import type { Given } from '../reader.js';
import type { Format, ReadOptions } from '../record.js';
import type { TextLine } from '../text/line-splitter.js';
import { guessArff } from './arff.js';
import { guessJson } from './json.js';
import { isProse, linesLabelled, type Sample } from './sample.js';
import { formatBySyntax } from './syntax.js';
import { guessTableOrGrid } from './table-or-grid.js';
import { checkByTrial } from './trial.js';

/** The format that is given wins. But beside a field, `moves` only says what is in that field. */
function formatOfText(lines: readonly TextLine[], { format, field, shape }: ReadOptions): Format | undefined {
  const isOpen = format === undefined || (format === 'moves' && field !== undefined);
  return isOpen ? formatBySyntax(lines, shape) : format;
}

function layoutOfText(sample: Sample, given: Given): TextLayout | undefined {
  const lines = linesLabelled(sample, 'words', 'rule', 'data');
  if (lines.length === 0 && sample.isWhole) return undefined;
  const format = formatOfText(lines, given.options);
  switch (format) {
    case 'psq':
      return { format };
    case 'sgf':
      return { format, charset: lines.map(({ text }) => charsetIn(text)).find(Boolean) };
    case 'json':
    case 'jsonl':
      return guessJson(sample, format, given);
    case 'arff':
      return guessArff(lines, given);
    default:
      return guessTableOrGrid(sample, given);
  }
}

/** Undefined if the file has nothing in it. */
export function guessText(sample: Sample, given: Given): TextLayout | undefined {
  try {
    const layout = layoutOfText(sample, given);
    if (!layout) return undefined;
    checkApplies(layout, given.options);
    if ('content' in layout || 'drawing' in layout) checkByTrial(layout, sample, given);
    return layout;
  } catch (error) {
    // A file of words is something else, which a folder may hold beside its games.
    if (error instanceof FileError && error.reason === 'unclear-layout' && isProse(sample))
      throw new FileError(error.summary, error.line, 'no-records', error.option);
    throw error;
  }
}
