// A folder of results, each written whole or not at all.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export class Store {
  constructor(folder, prefix) {
    mkdirSync(folder, { recursive: true });
    this.fileOf = (name) => join(folder, `${prefix}-${name}.json`);
  }

  has(name) {
    return existsSync(this.fileOf(name));
  }

  get(name) {
    return JSON.parse(readFileSync(this.fileOf(name), 'utf8'));
  }

  set(name, value) {
    const draft = `${this.fileOf(name)}.draft`;
    writeFileSync(draft, JSON.stringify(value));
    renameSync(draft, this.fileOf(name));
  }

  delete(name) {
    rmSync(this.fileOf(name));
  }
}
