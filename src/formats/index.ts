export { readRecords } from './read.js';
export {
  type BoardRecord,
  type ErrorRecord,
  type FileRecord,
  type Format,
  formats,
  type GameRecord,
  type Reading,
  type ReadOptions,
  type Source,
  type WarningRecord,
} from './record.js';
