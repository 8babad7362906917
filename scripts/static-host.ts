import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import sirv from 'sirv';

/** Serves a built site as a plain static host would: under a base path, with no special headers. */
export function staticHost(folder: string, base = '/'): RequestListener {
  const files = sirv(folder, { dev: true });
  return (request, response) => {
    const notFound = (): void => {
      response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' });
      response.end(readFileSync(`${folder}/404.html`));
    };
    if (!request.url?.startsWith(base)) return notFound();
    request.url = request.url.slice(base.length - 1);
    files(request, response, notFound);
  };
}
