// Weka's ARFF: a header of attributes, then rows.
import { FileError } from '../fault.js';
import type { TextLine } from '../text/lines.js';
import type { Row } from './rows.js';

/** A quoted value, a bare one, or a sign that Weka treats apart. Commas and white space only separate. */
const TOKEN = /'((?:[^'\\]|\\.){0,100000})'|"((?:[^"\\]|\\.){0,100000})"|([^\s,%'"{}]+)|([%'"{}])/g;

/** Without a comment or a weight such as `{2}`. Undefined if a quote is not closed. */
export function arffFields(text: string): string[] | undefined {
  const fields: string[] = [];
  for (const [, single, double, bare, sign] of text.matchAll(TOKEN)) {
    if (sign === '%') break;
    if (sign === '"' || sign === "'") return undefined;
    fields.push(
      bare ?? sign ?? (single ?? double).replace(/\\(.)/g, (_, next) => (next === 'n' ? '\n' : next)),
    );
  }
  if (fields.length > 3 && fields.at(-3) === '{' && fields.at(-1) === '}') fields.length -= 3;
  return fields.length > 0 ? fields : [''];
}

export function checkNotSparse({ text, number }: TextLine): void {
  if (text.trimStart()[0] === '{')
    throw new FileError('sparse ARFF rows are not supported; save the file in full', number);
}

/** The `@data` line, with the names of the attributes for its fields. */
export function arffHeader(lines: readonly TextLine[]): Row {
  const names: string[] = [];
  let isInList = false;
  for (const line of lines) {
    const [keyword, ...rest] = arffFields(line.text) ?? line.text.trim().split(/\s+/);
    if (/^@data$/i.test(keyword)) return { ...line, lastLine: line.number, fields: names, padded: names };
    if (/^@attribute$/i.test(keyword)) names.push(rest[0] ?? '');
    else if (names.length > 0 && keyword !== '' && !isInList)
      throw new FileError('this line is above @data, but is no @attribute', line.number);
    isInList = (isInList || rest.includes('{')) && ![keyword, ...rest].includes('}');
  }
  throw new FileError('the ARFF file has no @data line', 1);
}
