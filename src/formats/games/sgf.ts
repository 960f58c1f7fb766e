// SGF's syntax: finds the properties on the main line of each tree. It keeps no stack, so depth costs nothing.
import { plural, quote } from '../../text.js';
import { checkFields, checkLength, checkNesting, malformed, orError } from '../fault.js';
import type { SgfLayout } from '../layout.js';
import { type Context, skipTitle } from '../reader.js';
import type { ErrorRecord } from '../record.js';
import type { LineReader } from '../text/line-splitter.js';
import { hasWord } from '../text/words.js';
import { INFO_PROPERTIES, sgfRecords } from './sgf-game.js';
import type { Property } from './sgf-points.js';

interface Tree {
  line: number;
  properties: Property[];
  characters: number;
  /** The lines of play that have ended. Every first branch is on the main line, so that is the first to end. */
  leaves: number;
  fault?: ErrorRecord;
}

const TEXT_PROPERTIES = ['C', ...Object.values(INFO_PROPERTIES)];
const ROOT_PROPERTIES = ['GM', 'FF', 'SZ', 'CA'];

function openTree(line: number, properties: Property[]): Tree {
  return { line, properties, characters: 0, leaves: 0 };
}

function unclosed({ line }: Tree): ErrorRecord {
  return malformed(line, 'the game tree is not closed');
}

/** Older files pad names with small letters, as in AddBlack. */
function shortName(name: string): string {
  const isMixed = /[A-Z]/.test(name) && /[a-z]/.test(name);
  return isMixed ? name.replace(/[a-z]/g, '') : name.toUpperCase();
}

/** Comments and names are kept as they are. Any other value is short, and its padding means nothing. */
function propertyOf(name: string, text: string, line: number, node: number): Property {
  return { name, value: TEXT_PROPERTIES.includes(name) ? text : text.trim().slice(0, 200), line, node };
}

export function charsetIn(text: string): string | undefined {
  return /(?<![A-Z])CA\s*\[\s*([\w-]{1,20})\s*\]/i.exec(text)?.[1];
}

/** In a tree's own charset, a bracket may be half of a character. Many declare one but hold UTF-8. */
function lineDecoder(first: string | undefined): (line: Uint8Array) => string {
  const utf8 = new TextDecoder();
  let charset = first;
  return (line) => {
    const text = utf8.decode(line);
    charset = charsetIn(text) ?? charset;
    if (!charset || /^utf/i.test(charset) || !text.includes('\ufffd')) return text;
    try {
      return new TextDecoder(charset).decode(line);
    } catch {
      // An unknown charset can spoil only comments and names.
      return text;
    }
  };
}

export function sgfReader({ charset }: SgfLayout, context: Context): LineReader {
  let tree: Tree | undefined;
  let depth = 0;
  let lastOpening = 0;
  let nodes = 0;
  let name = '';
  let hasValue = false;
  let followsClosing = false;
  /** The value being read, which may span lines. */
  let value: string | undefined;
  /** A backslash at the end of a line takes the line break out of a value. */
  let followsSoftBreak = false;

  function finish({ line, properties, fault, leaves }: Tree): void {
    if (leaves > 1 && !fault)
      context.emit({ line, warning: `read the main line, and not its ${plural(leaves - 1, 'variation')}` });
    // A fault loses only this tree.
    const records = fault ?? orError(line, () => sgfRecords(line, properties, context.options.shape));
    for (const record of [records].flat()) context.emit(record);
    tree = undefined;
  }

  /** Returns where the value ends. */
  function readValue(open: Tree, text: string, start: number, line: number): number {
    let at = start;
    while (at < text.length && text[at] !== ']') at += text[at] === '\\' ? 2 : 1;
    value += text.slice(start, at).replace(/\\(.?)/gs, '$1');
    followsSoftBreak = at > text.length;
    if (at >= text.length) return at;
    const property = propertyOf(shortName(name), value as string, line, nodes);
    if (depth > 1 && ROOT_PROPERTIES.includes(property.name)) {
      // What looked like a variation is the next game, and the one before lacks its closing bracket.
      finish({ ...open, fault: open.fault ?? unclosed(open) });
      tree = openTree(lastOpening, [property]);
      depth = 1;
    } else if (open.leaves === 0) checkFields(4 * open.properties.push(property), open.line);
    value = undefined;
    hasValue = true;
    return at;
  }

  function readMark(open: Tree, character: string, line: number): void {
    const spoil = (error: string): unknown => (open.fault ??= malformed(line, error));
    if (/[A-Za-z]/.test(character)) {
      name = (hasValue ? character : name + character).slice(0, 40);
      hasValue = false;
    } else if (character === '[') {
      if (name === '') spoil('a value in brackets has no property name');
      value = '';
    } else if ('();'.includes(character)) {
      if (name !== '' && !hasValue) spoil(`the property ${quote(name)} has no value`);
      name = '';
      hasValue = false;
      if (character === ';') nodes++;
      if (character === '(') {
        checkNesting(++depth, line);
        lastOpening = line;
      }
      if (character === ')' && !followsClosing) open.leaves++;
      followsClosing = character === ')';
      if (character === ')' && --depth === 0) finish(open);
    } else if (character.trim() !== '') spoil(`${quote(character)} is out of place in SGF`);
  }

  function between(text: string, line: number): void {
    if (/[[\];)]/.test(text)) context.emit(malformed(line, `${quote(text.trim())} is outside any game tree`));
    else if (hasWord(text)) skipTitle(context, text, line);
  }

  return {
    decode: lineDecoder(charset),
    line(text, line) {
      if (tree) {
        tree.characters += text.length + 1;
        checkLength(tree.characters, tree.line);
      }
      if (value !== undefined && !followsSoftBreak) value += '\n';
      followsSoftBreak = false;
      for (let at = 0; at < text.length; at++) {
        if (tree && value !== undefined) at = readValue(tree, text, at, line);
        else if (tree) readMark(tree, text[at], line);
        else {
          const opening = /\(\s*(?:;|$|[A-Za-z]+\[)/g;
          opening.lastIndex = at;
          const start = opening.exec(text)?.index ?? text.length;
          between(text.slice(at, start), line);
          at = start;
          if (start === text.length) return;
          tree = openTree(line, []);
          depth = 1;
          followsClosing = false;
        }
      }
    },
    end() {
      if (tree) context.emit(tree.fault ?? unclosed(tree));
    },
  };
}
