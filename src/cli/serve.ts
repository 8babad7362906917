import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';

function bookHost(site: string): RequestListener {
  const missingPage = readFileSync(join(site, '404.html'));
  const files = sirv(site, {
    // npm may give all packed files one date, so a date cannot tell two versions apart.
    setHeaders(response, path) {
      const isHashed = /^\/(_astro|runtimes)\//.test(path);
      response.setHeader('cache-control', isHashed ? 'max-age=31536000, immutable' : 'no-store');
    },
    onNoMatch(_, response) {
      response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(missingPage);
    },
  });
  return (request, response) => {
    // The book asks for no ranges, and sirv throws on one that ends before it starts.
    delete request.headers.range;
    // Links between pages are relative, so they need the closing slash.
    const [, folder, query = ''] = /^((?:\/[\w-]+)+)(\?.*)?$/.exec(request.url ?? '') ?? [];
    if (folder && existsSync(join(site, folder, 'index.html'))) {
      response.writeHead(302, { location: `${folder}/${query}` }).end();
    } else files(request, response);
  };
}

function explain(error: NodeJS.ErrnoException, port: number, host: string): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Choose another with --port, or any free one with --port 0.`;
    case 'EACCES':
      return `You are not allowed to use port ${port}. Choose one above 1023 with --port.`;
    default:
      return `Cannot listen on "${host}" (${error.code}). --host needs an address of this computer.`;
  }
}

function reachableAt({ address, port }: AddressInfo): string[] {
  const hosts = ['0.0.0.0', '::'].includes(address)
    ? Object.values(networkInterfaces())
        .flatMap((addresses) => addresses ?? [])
        .filter(({ family }) => family === 'IPv4')
        .map(({ address }) => address)
    : [address];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`);
}

/** Starts serving the site, and gives the addresses at which it can be read. */
export async function serve(site: string, port: number, host: string): Promise<string[]> {
  const server = createServer(bookHost(site)).listen(port, host);
  try {
    await once(server, 'listening');
  } catch (cause) {
    throw new Error(explain(cause as NodeJS.ErrnoException, port, host), { cause });
  }
  return reachableAt(server.address() as AddressInfo);
}
