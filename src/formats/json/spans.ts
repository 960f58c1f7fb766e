import { checkNesting } from '../reader.js';

/** A piece of JSON text and the line that it starts on. */
export interface Span {
  text: string;
  line: number;
}

/**
 * Cuts text at the commas, and after the closing brackets, that are `level` deep. JSON.parse says nothing of lines,
 * and gives up on a whole file for one bad record.
 */
export function partsOf({ text, line: firstLine }: Span, level: number): Span[] {
  const parts: Span[] = [];
  let [depth, line, start, startLine] = [0, firstLine, -1, firstLine];
  let inString = false;
  const cut = (end: number): void => {
    if (start >= 0) parts.push({ text: text.slice(start, end), line: startLine });
    start = -1;
  };
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\n') {
      line++;
      inString = false;
    } else if (inString) {
      if (character === '\\' && text[at + 1] !== '\n') at++;
      inString = character !== '"';
    } else if (character === ']' || character === '}') {
      if (--depth < level) cut(at);
      else if (depth === 0) cut(at + 1);
    } else if (character === ',' && depth === level) cut(at);
    else if (character > ' ') {
      if (start < 0 && depth >= level) [start, startLine] = [at, line];
      if (character === '[' || character === '{') checkNesting(++depth, line);
      inString = character === '"';
    }
  }
  cut(text.length);
  return parts;
}
