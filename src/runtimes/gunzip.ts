export function gunzip(blob: Blob): Response {
  return new Response(blob.stream().pipeThrough(new DecompressionStream('gzip')));
}
