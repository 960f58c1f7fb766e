// Cuts a line of a table into fields.
import Papa from 'papaparse';

/** A space stands for any run of white space, and the empty string for a line that is one field. */
export type Delimiter = '\t' | ';' | ',' | '|' | ' ' | '';

function needsCare(field: string): boolean {
  const [first, last] = [field.charCodeAt(0), field.charCodeAt(field.length - 1)];
  return field !== '' && (first <= 39 || last <= 39 || first > 126 || last > 126);
}

export function unquoted(text: string): string {
  return /^\s*"[^"]*"\s*$/.test(text) ? text.trim().slice(1, -1) : text;
}

function cut(text: string, delimiter: Delimiter): string[] {
  return delimiter === ' ' ? text.trim().split(/\s+/) : text.split(delimiter);
}

/**
 * Unquoted, and trimmed except for column `keep`, whose spaces may be cells.
 * Null if a quote is left open, as when a field goes on in the next line.
 */
export function splitFields(text: string, delimiter: Delimiter, keep = -1): string[] | null {
  if (delimiter === '') return [unquoted(text)];
  // The rule under the header of a Markdown table.
  if (delimiter === '|' && /^[\s|:-]*$/.test(text) && text.includes('--')) return [''];
  const fields = cut(text, delimiter);
  for (let i = 0; i < fields.length; i++) {
    if (!needsCare(fields[i])) continue;
    const field = fields[i].trim();
    const mark = field[0];
    const isQuoted = mark === '"' || mark === "'";
    if (isQuoted && field.indexOf(mark, 1) !== field.length - 1) {
      // A lone apostrophe is only text.
      const all = splitQuoted(text, delimiter, mark) ?? (mark === "'" ? cut(text, delimiter) : null);
      return all?.map((each, column) => (column === keep ? each : each.trim())) ?? null;
    }
    const inner = isQuoted ? field.slice(1, -1) : fields[i];
    fields[i] = i === keep ? inner : inner.trim();
  }
  return fields;
}

/** The parser is ten times slower than `split`, so it gets only the lines with a delimiter or quote inside quotes. */
function splitQuoted(line: string, delimiter: Delimiter, quoteChar: string): string[] | null {
  const unpadded = (piece: string): string =>
    piece.trimStart()[0] === quoteChar ? piece.trimStart() : piece;
  const text = cut(line.replace(/ {1,100}$/, ''), delimiter)
    .map(unpadded)
    .join(delimiter);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, quoteChar, newline: '\r' });
  return errors.length > 0 ? null : data[0];
}
