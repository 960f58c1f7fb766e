import { printable } from '../../text.js';

/** A string, to be left alone, or a word that Python writes and JSON lacks. */
const WORD = /"(?:[^"\\]|\\.){0,100000}"|True|False|NaN|-?Infinity/g;

/** NaN becomes text, since null would pass for an empty cell. */
function asJson(word: string): string {
  if (word[0] === '"') return word;
  return /^[TF]/.test(word) ? word.toLowerCase() : `"${word}"`;
}

/** JSON, or a value as Python prints or dumps it. */
export function parseLoosely(text: string): { value: unknown } | { error: string } {
  try {
    const quoted = text.includes('"') ? text : text.replaceAll("'", '"').replaceAll('None', 'null');
    return {
      value: JSON.parse(/True|False|NaN|Infinity/.test(quoted) ? quoted.replace(WORD, asJson) : quoted),
    };
  } catch (error) {
    return { error: `not valid JSON: ${printable((error as Error).message.slice(0, 200))}` };
  }
}
