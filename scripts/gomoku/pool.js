// Processes that call the exported functions of other modules, one job each at a time.
import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(import.meta.url);

function call(worker, message) {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error(`a worker ended during ${message.name}`));
    worker.once('exit', fail);
    worker.once('message', (result) => {
      worker.off('exit', fail);
      resolve(result);
    });
    worker.send(message);
  });
}

export class Pool {
  constructor(size) {
    this.workers = Array.from({ length: size }, () => fork(SCRIPT));
  }

  /** Calls a module's function with each job. `jobs` may be a generator that looks at the results so far. */
  async each(module, name, jobs, onResult) {
    const queue = jobs[Symbol.iterator]();
    const work = async (worker) => {
      for (const job of queue) onResult(await call(worker, { module: String(module), name, job }), job);
    };
    await Promise.all(this.workers.map(work));
  }

  /** The results in the order of the jobs, however many workers there are. */
  async map(module, name, jobs) {
    const results = [];
    await this.each(module, name, jobs, (result, job) => {
      results[jobs.indexOf(job)] = result;
    });
    return results;
  }

  close() {
    for (const worker of this.workers) worker.kill();
  }
}

if (process.argv[1] === SCRIPT) {
  process.on('message', async ({ module, name, job }) =>
    process.send(await (await import(module))[name](job)),
  );
  process.on('disconnect', () => process.exit());
}
