import { thumbnail } from './board-view.js';
import { byId, create } from './dom.js';
import { fromHash } from './link.js';

type Exhibit = [title: string, text: string, link: string];

const SURPRISES: Exhibit[] = [
  [
    'Two wins, one move',
    'The counts fit, but no single mark made both lines.',
    '#board=XXX./OO.O/O..O/XXX.&k=3',
  ],
  [
    'A run too long',
    'Take any X away, and the game was already over.',
    '#board=O.O.O./....../XXXXXX/....../.O.O../......&k=3',
  ],
  [
    'A stack out of turn',
    'After X starts, no O has a place to land.',
    '#board=......./......./..O.O../..O.O../..X.X../..X.X..&k=4&gravity=1',
  ],
  [
    'The buried winner',
    'X has four, but each lies under a later disc.',
    '#board=......./......./......./......./OXOO.../XXXX..O&k=4&gravity=1',
  ],
  [
    'A Renju block',
    'Whichever X came last made a double three.',
    '#board=O.O...O.O/........./........./...XXX.../...XXX.../...XXX.../........./........./O.O...O.O&k=5&renju=1',
  ],
];

const VARIANTS: Exhibit[] = [
  [
    'Renju',
    'Black (X) is to move, and may not make two threes, two fours or six in a row.',
    '#board=O....O..O/...X...../...X...../.XX....../......O../......O../O......../.XXX.XX../O..O....O&k=5&renju=1',
  ],
  [
    'Caro',
    'Five shut in at both ends do not win.',
    '#board=......./......./..O..../OXXXXXO/....O../......./.......&k=5&exact=1&caro=1',
  ],
  [
    'Wrap',
    'A line may leave by one edge and return by the other.',
    '#board=...../.OO../XX.XX/..O../.....&k=4&wrap=1',
  ],
  ['Misère', 'Whoever completes a line loses.', '#board=XXX/OO./...&k=3&misere=1'],
];

function cardOf([title, text, href]: Exhibit): HTMLElement {
  const words = create('div', '', create('h3', '', title), create('p', 'note', text));
  const link = Object.assign(create('a', 'card', thumbnail(fromHash(href).board), words), { href });
  link.addEventListener('click', () => scrollTo({ top: 0 }));
  return link;
}

export function showGallery(): void {
  byId('gallery').append(...SURPRISES.map(cardOf));
  byId('variants').append(...VARIANTS.map(cardOf));
}
