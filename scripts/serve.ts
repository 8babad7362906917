import { createServer } from 'node:http';
import { basePath } from './site-address.ts';
import { staticHost } from './static-host.ts';

const port = Number(process.env.PORT ?? 4321);

createServer(staticHost('dist', basePath))
  .listen(port, '127.0.0.1', () =>
    console.log(`Hanoi Notebook: http://localhost:${port}${basePath}`),
  )
  .on('error', (error) => {
    console.error(`Cannot serve on port ${port}: ${error.message}. Set PORT to choose another.`);
    process.exitCode = 1;
  });
