// Serves examples/edge locally.
import { serveWorker } from './workerd.js';

const { url, stop } = await serveWorker('examples/edge/worker.ts', {
  port: Number(process.env.PORT ?? 8787),
  vars: Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith('KINAROW_'))),
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
console.log(`Serving on ${url}\nTry: curl ${url} -d '{"board": "XXX/OO./..."}'`);
