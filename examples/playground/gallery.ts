import { thumbnail } from './board-view.js';
import { byId, create } from './dom.js';
import { fromHash } from './position.js';

const SURPRISES = [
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
];

export function showGallery(): void {
  byId('gallery').append(
    ...SURPRISES.map(([title, text, href]) => {
      const words = create('div', '', create('h3', '', title), create('p', 'note', text));
      const link = Object.assign(create('a', 'card', thumbnail(fromHash(href).board), words), { href });
      link.addEventListener('click', () => scrollTo({ top: 0 }));
      return link;
    }),
  );
}
