// The frame, colours and text of every drawing.

import { KinarowError } from '../error.js';
import { shapeName } from '../geometry/shape.js';
import { badOption } from '../options.js';
import { printable } from '../text.js';

/** Options for a drawing. */
export interface SvgOptions {
  /** A heading. It is escaped, so any text is safe. */
  title?: string;
}

export interface Drawing {
  width: number;
  height: number;
  elements: string[];
}

/** Light, then dark. The hues are Okabe and Ito's, and shape or dashes always repeat what a colour says. */
const COLOURS = {
  page: ['#ffffff', '#14171c'],
  panel: ['#f4f5f7', '#1f242c'],
  grid: ['#c9ced6', '#414956'],
  text: ['#1c2128', '#e6e9ee'],
  muted: ['#5c6570', '#9aa4b1'],
  blue: ['#0072b2', '#56b4e9'],
  orange: ['#b86e00', '#e69f00'],
  green: ['#007a59', '#2fc79b'],
  purple: ['#a8447c', '#e59ac4'],
} as const;

export type Colour = keyof typeof COLOURS;

const MOST_CELLS = 65536;
const LONGEST_TITLE = 2 ** 20;
const MARGIN = 20;
const LINE_HEIGHT = 19;
/** A generous width for a character at 14px, as text cannot be measured here. */
const CHARACTER_WIDTH = 7.6;
const LEAST_WIDTH = 300;

type Attributes = Record<string, string | number | undefined> & { fill?: Colour; stroke?: Colour };

export function checkDrawable(shape: readonly number[], cells: number): void {
  if (cells > MOST_CELLS)
    throw new KinarowError(
      'limit',
      `${shapeName(shape)} is too large to draw; the most is ${MOST_CELLS} cells`,
    );
}

/** Keeps the two zero-width joiners, which Persian and joined emoji need. */
function drawable(text: string): string {
  return text.replace(/[^\u200c\u200d]+/g, printable);
}

function escaped(text: string): string {
  if (/^\w*$/.test(text)) return text;
  return drawable(text).replace(
    /[&<>"'\ufffe\uffff]/g,
    (character) => `&#${Math.min(0xfffd, character.charCodeAt(0))};`,
  );
}

export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

/** Light colours are attributes, which need no style sheet; the classes switch them in the dark. */
export function element(name: string, attributes: Attributes, text?: string): string {
  const { fill, stroke } = attributes;
  let tag = `<${name}`;
  for (const key in attributes) {
    const value = attributes[key];
    if (value === undefined || key === 'fill' || key === 'stroke') continue;
    tag += ` ${key}="${typeof value === 'number' ? Math.round(value * 100) / 100 : value}"`;
  }
  tag += ` fill="${fill ? COLOURS[fill][0] : 'none'}"`;
  if (stroke) tag += ` stroke="${COLOURS[stroke][0]}"`;
  const classes = `${fill ? `fill-${fill}` : ''} ${stroke ? `stroke-${stroke}` : ''}`.trim();
  return `${tag} class="${classes}"${text === undefined ? '/>' : `>${escaped(text)}</${name}>`}`;
}

export function label(x: number, y: number, text: string | number, style: Attributes = {}): string {
  return element(
    'text',
    { x, y, 'font-size': 11, 'text-anchor': 'middle', fill: 'muted', ...style },
    `${text}`,
  );
}

function wrap(text: string, width: number): string[] {
  const most = Math.floor(width / CHARACTER_WIDTH);
  // A cell such as [1, 2] stays on one line.
  const words = text.match(new RegExp(`(?:\\[[\\d, ]{1,60}\\]|\\S){1,${most}}`, 'gu')) ?? [];
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= most) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** A whole SVG document: the title, the drawing, and a caption that also serves screen readers. */
export function frame(drawing: Drawing, title: unknown, caption: string): string {
  if (typeof title !== 'string') throw badOption('title', 'a string', title);
  if (title.length > LONGEST_TITLE)
    throw new KinarowError('limit', `a title may have ${LONGEST_TITLE} characters at most`, {
      option: 'title',
      most: LONGEST_TITLE,
    });
  const inner = Math.max(LEAST_WIDTH, drawing.width);
  const paragraph = (lines: string[], top: number, weight: number): string[] =>
    lines.map((line, i) =>
      label(MARGIN + inner / 2, top + i * LINE_HEIGHT + 14, line, {
        'font-size': 14,
        'font-weight': weight,
        fill: 'text',
      }),
    );
  const [heading, footing] = [wrap(drawable(title), 0.85 * inner), wrap(caption, inner)];
  const top = MARGIN + heading.length * LINE_HEIGHT + (heading.length > 0 ? 10 : 0);
  const bottom = top + drawing.height + (footing.length > 0 ? 14 : 0);
  const [width, height] = [inner + 2 * MARGIN, bottom + footing.length * LINE_HEIGHT + MARGIN].map(Math.ceil);
  const dark = Object.entries(COLOURS).map(
    ([name, [, colour]]) =>
      `.kinarow .fill-${name}{fill:${colour}}.kinarow .stroke-${name}{stroke:${colour}}`,
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="kinarow" role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="system-ui, sans-serif" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escaped([title, caption].filter(Boolean).join(': ') || 'A board')}</title>`,
    `<style>@media (prefers-color-scheme:dark){${dark.join('')}}</style>`,
    element('rect', { width, height, rx: 12, fill: 'page' }),
    ...paragraph(heading, MARGIN, 700),
    `<g transform="translate(${round(MARGIN + (inner - drawing.width) / 2)} ${top})">`,
    ...drawing.elements,
    '</g>',
    ...paragraph(footing, bottom, 400),
    '</svg>\n',
  ].join('\n');
}
