// Serves dist/ as a plain static host would: under BASE_PATH, with no special headers.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { basePath } from './site-address.ts';

const port = Number(process.env.PORT ?? 4321);
const folder = process.env.OUT_DIR ?? 'dist';
const files = sirv(folder, { dev: true });

createServer((request, response) => {
  const notFound = (): void => {
    response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' });
    response.end(readFileSync(`${folder}/404.html`));
  };
  if (!request.url?.startsWith(basePath)) return notFound();
  request.url = request.url.slice(basePath.length - 1);
  files(request, response, notFound);
})
  .listen(port, '127.0.0.1', () =>
    console.log(`Hanoi Notebook: http://localhost:${port}${basePath}`),
  )
  .on('error', (error) => {
    console.error(`Cannot serve on port ${port}: ${error.message}. Set PORT to choose another.`);
    process.exitCode = 1;
  });
