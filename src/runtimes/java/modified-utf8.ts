// A class file holds each UTF-16 unit of a text by itself, and never a zero byte (§4.4.7).

export function decodeText(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length;) {
    const lead = bytes[at++]!;
    const more = lead < 0x80 ? 0 : lead < 0xe0 ? 1 : 2;
    let unit = more === 0 ? lead : lead & (0x3f >> more);
    for (let i = 0; i < more; i++) unit = (unit << 6) | (bytes[at++]! & 0x3f);
    text += String.fromCharCode(unit);
  }
  return text;
}

export function encodeText(text: string): number[] {
  return text.split('').flatMap((character) => {
    const unit = character.charCodeAt(0);
    const tail = (shift: number): number => 0x80 | ((unit >> shift) & 0x3f);
    if (unit > 0 && unit < 0x80) return [unit];
    return unit < 0x800 ? [0xc0 | (unit >> 6), tail(0)] : [0xe0 | (unit >> 12), tail(6), tail(0)];
  });
}
