import { posix } from 'node:path';

/** `BASE_PATH` with a slash at both ends, however it was written. */
export const basePath = posix.join('/', process.env.BASE_PATH ?? '', '/');
