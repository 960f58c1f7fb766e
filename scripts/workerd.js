// Bundles a Worker as Cloudflare's tools do, and runs it in workerd on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'rolldown';

const workerd = createRequire(import.meta.url)('workerd');

export const CURRENT_DATE = workerd.compatibilityDate;

/** Returns the `.wasm` files that the bundle imports, which are copied beside it. */
async function bundleInto(folder, input) {
  const files = new Set();
  const copiesWasm = {
    name: 'copies-wasm',
    resolveId(id, importer) {
      if (!id.endsWith('.wasm')) return null;
      copyFileSync(resolve(importer, '..', id), join(folder, basename(id)));
      files.add(basename(id));
      return { id: `./${basename(id)}`, external: true };
    },
  };
  await build({
    input,
    plugins: [copiesWasm],
    resolve: { conditionNames: ['workerd', 'worker', 'browser', 'import', 'default'] },
    output: { file: join(folder, 'worker.js'), codeSplitting: false },
  });
  return [...files];
}

/** Port 0 takes any that is free. `vars` become the Worker's `env`, as text. */
export async function serveWorker(input, { port = 0, compatibilityDate = CURRENT_DATE, vars = {} } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'kinarow-'));
  const modules = (await bundleInto(folder, input)).map(
    (name) => `, (name = "${name}", wasm = embed "${name}")`,
  );
  const bindings = Object.entries(vars).map(
    ([name, value]) => `(name = ${JSON.stringify(name)}, text = ${JSON.stringify(`${value}`)})`,
  );
  writeFileSync(
    join(folder, 'config.capnp'),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [(name = "main", worker = (
        compatibilityDate = "${compatibilityDate}",
        bindings = [${bindings.join(', ')}],
        modules = [(name = "worker.js", esModule = embed "worker.js")${modules.join('')}]))],
      sockets = [(name = "http", address = "127.0.0.1:${port}", http = (), service = "main")]);`,
  );
  const child = spawn(workerd.default, ['serve', 'config.capnp', '--control-fd=3'], {
    cwd: folder,
    stdio: ['ignore', 'inherit', 'inherit', 'pipe'],
  });
  const exited = once(child, 'exit').then(() => rmSync(folder, { recursive: true }));
  const [message] = (await Promise.race([once(createInterface(child.stdio[3]), 'line'), exited])) ?? [];
  if (!message) throw new Error('workerd did not start');
  return {
    url: `http://127.0.0.1:${JSON.parse(message).port}/`,
    stop() {
      child.kill('SIGKILL');
      return exited;
    },
  };
}
