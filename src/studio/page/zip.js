// Several files as one ZIP, uncompressed, since a browser allows a page only one download for each tap.

/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} NamedBytes */

const SIGNATURES = { file: 0x04034b50, listing: 0x02014b50, end: 0x06054b50 };
const VERSION = 20;
/** Some programs take the names in a ZIP from MS-DOS to be in its code page, whatever the flag says. */
const MADE_ON_UNIX = 0x300;
const PLAIN_FILE = 0o100644 << 16;
const NAMES_ARE_UTF8 = 0x800;
const FIRST_DAY_OF_1980 = 0x21;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit += 1) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** @type {(bytes: Uint8Array) => number} */
export const checksum = (bytes) => ~bytes.reduce((crc, byte) => CRC_TABLE[(crc ^ byte) & 0xff] ^ (crc >>> 8), ~0);

/** @type {(...numbers: number[]) => number[]} */
const shorts = (...numbers) => numbers.flatMap((number) => [number & 0xff, (number >>> 8) & 0xff]);

/** @type {(...numbers: number[]) => number[]} */
const longs = (...numbers) => numbers.flatMap((number) => shorts(number, number >>> 16));

/** @type {(files: NamedBytes[]) => BlobPart[]} */
export function zipped(files) {
  const parts = [];
  const listing = [];
  let offset = 0;
  for (const { name, bytes } of files) {
    const path = new TextEncoder().encode(name);
    const about = [
      ...shorts(VERSION, NAMES_ARE_UTF8, 0, 0, FIRST_DAY_OF_1980),
      ...longs(checksum(bytes), bytes.length, bytes.length),
      ...shorts(path.length, 0),
    ];
    const header = Uint8Array.from([...longs(SIGNATURES.file), ...about, ...path]);
    parts.push(header, bytes);
    listing.push(...longs(SIGNATURES.listing), ...shorts(MADE_ON_UNIX | VERSION), ...about, ...shorts(0, 0, 0));
    listing.push(...longs(PLAIN_FILE, offset), ...path);
    offset += header.length + bytes.length;
  }
  const counts = shorts(0, 0, files.length, files.length);
  const end = [...longs(SIGNATURES.end), ...counts, ...longs(listing.length, offset), ...shorts(0)];
  return [...parts, Uint8Array.from(listing), Uint8Array.from(end)];
}

/**
 * Reads back what `zipped` wrote, and no more: it stops at a file that is compressed.
 * @type {(zip: Uint8Array<ArrayBuffer>) => NamedBytes[] | null} null if it is no ZIP
 */
export function unzipped(zip) {
  const HEADER = { method: 8, size: 18, nameLength: 26, extraLength: 28, end: 30 };
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const hasFileAt = (/** @type {number} */ at) =>
    at + HEADER.end <= zip.length && view.getUint32(at, true) === SIGNATURES.file;
  if (!hasFileAt(0)) return null;
  const files = [];
  for (let at = 0; hasFileAt(at) && view.getUint16(at + HEADER.method, true) === 0;) {
    const nameEnd = at + HEADER.end + view.getUint16(at + HEADER.nameLength, true);
    const start = nameEnd + view.getUint16(at + HEADER.extraLength, true);
    const end = start + view.getUint32(at + HEADER.size, true);
    const name = new TextDecoder().decode(zip.subarray(at + HEADER.end, nameEnd));
    files.push({ name, bytes: zip.slice(start, end) });
    at = end;
  }
  return files;
}
