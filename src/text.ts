/** Spells out control and invisible characters, so that text from a user stays text in a terminal or a log. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
}

/** A short and safe rendering of any value, for a message. */
export function quote(value: unknown): string {
  if (typeof value === 'string')
    return `"${printable(value.length > 40 ? `${value.slice(0, 40)}…` : value)}"`;
  if (Array.isArray(value)) {
    const isShort = value.length <= 8 && value.every((item) => typeof item === 'number');
    return isShort ? `[${value.join(', ')}]` : `an array of ${value.length}`;
  }
  if (ArrayBuffer.isView(value)) return `a value of type ${(value as Uint8Array)[Symbol.toStringTag]}`;
  if (typeof value === 'object') return value === null ? 'null' : 'an object';
  if (typeof value === 'function' || typeof value === 'symbol') return `a ${typeof value}`;
  return typeof value === 'bigint' ? `${value}n` : String(value);
}

export function plural(count: number | bigint, noun: string): string {
  return `${count} ${noun}${Number(count) === 1 ? '' : 's'}`;
}
