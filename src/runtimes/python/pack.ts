import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync, type Zippable } from 'fflate';
import { licenceTexts } from '../licence-texts.ts';
import type { Pack } from '../pack.ts';

const own = (path: string): Buffer => readFileSync(join(import.meta.dirname, path));
const pyodide = (name: string): Buffer => readFileSync(join('node_modules/pyodide', name));

// Stored, because gzip over a whole archive beats deflating each file, and imports then need no
// inflating. The fixed date keeps the content's hash the same from build to build.
const archive = (files: Zippable): Uint8Array => zipSync(files, { level: 0, mtime: '2000-01-02' });

const LICENCES = [
  'Apache-2.0-WITH-LLVM-exception',
  'BSD-2-Clause',
  'BSD-3-Clause',
  'bzip2-1.0.6',
  'MIT',
  'MPL-2.0',
  'NCSA',
  'Python-2.0.1',
  'Zlib',
];

export default {
  languages: ['python'],
  async files() {
    const support = globSync('_notebook/*.py', { cwd: import.meta.dirname }).sort();
    const { info } = JSON.parse(pyodide('pyodide-lock.json').toString()) as { info: unknown };
    return {
      'pyodide.mjs': pyodide('pyodide.mjs'),
      'pyodide.asm.mjs': pyodide('pyodide.asm.mjs'),
      'pyodide.asm.wasm': pyodide('pyodide.asm.wasm'),
      // No third-party package can be fetched, so none is listed.
      'pyodide-lock.json': Buffer.from(JSON.stringify({ info, packages: {} })),
      'python_stdlib.zip': archive(unzipSync(pyodide('python_stdlib.zip'))),
      'notebook.zip': archive(Object.fromEntries(support.map((path) => [path, own(path)]))),
    };
  },
  notices: async () => ({ 'NOTICE.txt': own('NOTICE.txt'), ...licenceTexts(LICENCES) }),
} satisfies Pack;
