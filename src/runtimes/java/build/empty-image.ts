/**
 * A module image that holds nothing. The real one is a second copy of the JDK's classes, twelve
 * megabytes from which the JVM loads none, but a look-up of any resource has to be able to open it.
 */
export function emptyModuleImage(): Uint8Array {
  const header = {
    magic: 0xcafedada,
    version: 0x10000,
    flags: 0,
    resources: 0,
    tableLength: 1,
    locationBytes: 4,
    stringBytes: 4,
  };
  const [redirects, offsets, locations, strings] = [0, 0, 0, 0];
  const words = [...Object.values(header), redirects, offsets, locations, strings];
  return new Uint8Array(Uint32Array.from(words).buffer);
}
