/** Windows' and macOS's icon files, each a short index in front of ordinary PNGs. */

export function ico(images: { size: number; png: Buffer }[]): Buffer {
  const index = Buffer.alloc(6 + 16 * images.length);
  index.writeUInt16LE(1, 2);
  index.writeUInt16LE(images.length, 4);
  let offset = index.length;
  images.forEach(({ size, png }, position) => {
    const entry = index.subarray(6 + 16 * position);
    entry.fill(size % 256, 0, 2); // 0 stands for 256
    entry.writeUInt16LE(1, 4); // colour planes
    entry.writeUInt16LE(32, 6); // bits a pixel
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += png.length;
  });
  return Buffer.concat([index, ...images.map(({ png }) => png)]);
}

/** The size in pixels of each kind of PNG in an icns file. */
export const ICNS_SIZES = {
  ic11: 32,
  ic12: 64,
  ic07: 128,
  ic08: 256,
  ic13: 256,
  ic09: 512,
  ic14: 512,
  ic10: 1024,
};

function chunk(type: string, body: Buffer): Buffer {
  const head = Buffer.alloc(8);
  head.write(type);
  head.writeUInt32BE(head.length + body.length, 4);
  return Buffer.concat([head, body]);
}

export function icns(images: { type: string; png: Buffer }[]): Buffer {
  return chunk('icns', Buffer.concat(images.map(({ type, png }) => chunk(type, png))));
}
