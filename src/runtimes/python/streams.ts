import type { PyodideAPI } from 'pyodide';

type FileSystem = PyodideAPI['FS'];
type Operation = (
  stream: unknown,
  heap: Int8Array,
  offset: number,
  length: number,
  position: number,
) => number;

/** The parts of Emscripten's file node that its published types leave out. */
interface FileNode {
  rdev: number;
  stream_ops: { read: Operation };
}

const nodeAt = (fs: FileSystem, path: string): FileNode =>
  fs.lookupPath(path, {}).node as unknown as FileNode;

/** Standard input is a real file, as under `python main.py < input.txt`: it has a size and can seek. */
export function supplyInput(fs: FileSystem, text: string, onRead: () => void): void {
  fs.unlink('/dev/stdin');
  fs.writeFile('/dev/stdin', text);
  const node = nodeAt(fs, '/dev/stdin');
  const operations = node.stream_ops;
  node.stream_ops = {
    ...operations,
    read(...request) {
      onRead();
      return operations.read(...request);
    },
  };
}

/**
 * Takes over an output device from its next opening. Pyodide's `setStdout` would turn a stack
 * overflow that happens to strike inside a write into an I/O error.
 */
export function catchOutput(fs: FileSystem, path: string, onText: (text: string) => void): void {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const write: Operation = (_, heap, offset, length) => {
    onText(decoder.decode(heap.subarray(offset, offset + length), { stream: true }));
    return length;
  };
  fs.registerDevice(nodeAt(fs, path).rdev, { write });
}
