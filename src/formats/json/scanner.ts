// Cuts JSON into values as it streams. JSON.parse needs a whole file, says nothing of lines, and gives up on all of
// it for one bad record; so it gets one value at a time.
import { checkFields, checkLength, checkNesting } from '../fault.js';
import { parseLoosely } from '../fields/literal.js';

export type Path = readonly (string | number)[];

/** A value, and the line that it starts on. */
export interface Span {
  text: string;
  line: number;
  /** The keys and indexes that lead to it. */
  path: Path;
  /** If not, the value goes on, and will come again when it is whole unless it is opened now. */
  isWhole: boolean;
}

/** Returns true to open an array or an object, and be given what is in it. That scans it again, so not too deep. */
export type Visitor = (span: Span) => boolean;

/** A value that grows longer than this is offered for opening before it ends. */
const WINDOW = 2 ** 17;
const MOST_PARTS = 10_000;
const KEY = /^("(?:[^"\\]|\\.){0,100000}"|'[^']*')\s*:\s*/;

const [LF, CR, SPACE, QUOTE, COMMA, BACKSLASH] = [10, 13, 32, 34, 44, 92];

export class JsonScanner {
  private readonly open: { step?: Path[number]; isList: boolean; count: number; line: number }[] = [];
  /** The text of the current value from earlier pieces; undefined between values. */
  private held: string | undefined;
  private firstLine = 0;
  private wasOffered = false;
  private depth = 0;
  private items = 0;
  private state: 'plain' | 'string' | 'escape' | 'comment' = 'plain';
  private startsLine = true;
  private followsReturn = false;

  constructor(
    private readonly visit: Visitor,
    public line = 1,
  ) {}

  push(text: string): void {
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === LF || code === CR) {
        if (code === CR || !this.followsReturn) this.line++;
        if (this.state === 'comment') start = at;
        [this.state, this.startsLine, this.followsReturn] = ['plain', true, code === CR];
        if (this.depth === 0 && this.open.length === 0) this.finish(text.slice(start, at));
        continue;
      }
      this.followsReturn = false;
      if (this.state !== 'plain') {
        if (this.state === 'escape') this.state = 'string';
        else if (this.state === 'string')
          this.state = code === BACKSLASH ? 'escape' : code === QUOTE ? 'plain' : 'string';
        continue;
      }
      if (code <= SPACE) continue;
      const isComment = this.startsLine && '#%/`'.includes(text[at]);
      this.startsLine = false;
      // Square brackets and braces differ in one bit.
      const isClosing = (code | 32) === 125;
      if (isComment) {
        if (this.held !== undefined) this.held += text.slice(start, at);
        this.state = 'comment';
      } else if (this.depth === 0 && (code === COMMA || (isClosing && this.open.length > 0))) {
        this.finish(text.slice(start, at));
        if (isClosing) this.open.pop();
      } else {
        if (this.held === undefined) [start, this.held, this.firstLine] = [at, '', this.line];
        if (code === QUOTE) this.state = 'string';
        else if (code === COMMA) checkFields(++this.items / 4, this.firstLine);
        else if ((code | 32) === 123) this.enter();
        else if (isClosing && this.depth > 0 && --this.depth === 0) this.finish(text.slice(start, at + 1));
      }
    }
    if (this.held === undefined || this.state === 'comment') return;
    this.held += text.slice(start);
    checkLength(this.held.length, this.firstLine);
    if (this.held.length > WINDOW && !this.wasOffered) this.offer(this.held, false);
  }

  /** Returns the line of a list or object that was opened and never closed, if there is one. */
  end(): number | undefined {
    while (this.held !== undefined) this.finish('');
    [this.state, this.startsLine] = ['plain', true];
    return this.open.splice(0)[0]?.line;
  }

  /** A parsed array or object takes the memory of several numbers. */
  private enter(): void {
    this.items += 8;
    checkFields(this.items / 4, this.firstLine);
    checkNesting(++this.depth, this.line);
  }

  private finish(rest: string): void {
    if (this.held !== undefined) this.offer(this.held + rest, true);
  }

  private offer(member: string, isWhole: boolean): void {
    const parent = this.open.at(-1);
    const [head, key] = (parent && !parent.isList && KEY.exec(member)) || ['', ''];
    const step =
      parent &&
      (parent.isList ? parent.count : key.includes('\\') ? `${parseLoosely(key).value}` : key.slice(1, -1));
    const line = head.length === 0 ? this.firstLine : this.firstLine + head.split('\n').length - 1;
    const text = member.slice(head.length);
    const path = [...this.open.map((level) => level.step), step].slice(1) as Path;
    const opens = this.visit({ text, line, path, isWhole }) && /^[[{]/.test(text);
    this.wasOffered = !isWhole && !opens;
    if (this.wasOffered) return;
    if (parent) parent.count++;
    [this.held, this.depth, this.items] = [undefined, 0, 0];
    if (!opens) return;
    this.open.push({ step, isList: text[0] === '[', count: 0, line });
    [this.line, this.state, this.startsLine] = [line, 'plain', false];
    this.push(text.slice(1));
  }
}

/** The first values directly inside an array or an object, or inside the start of one. */
export function partsOf({ text, line }: Span): Span[] {
  const parts: Span[] = [];
  const scanner = new JsonScanner((part) => {
    if (part.path.length > 0 && part.isWhole && parts.length < MOST_PARTS) parts.push(part);
    return part.path.length === 0;
  }, line);
  scanner.push(text);
  scanner.end();
  return parts;
}
