export { type IllegalMove, type PlayedRecord, playRecord } from './games/play.js';
export { readRecords } from './read.js';
export {
  type BoardRecord,
  type ErrorRecord,
  type FileRecord,
  type Format,
  formats,
  type GameInfo,
  type GameRecord,
  type Reading,
  type ReadOptions,
  type Source,
  type WarningRecord,
} from './record.js';
export { type FormatGameOptions, formatGame } from './write/format-game.js';
