import { printable } from '../../text.js';

/** JSON, or a list as Python prints it. */
export function parseLoosely(text: string): { value: unknown } | { error: string } {
  try {
    const isPython = !text.includes('"');
    return { value: JSON.parse(isPython ? text.replaceAll("'", '"').replaceAll('None', 'null') : text) };
  } catch (error) {
    return { error: `not valid JSON: ${printable((error as Error).message.slice(0, 200))}` };
  }
}
