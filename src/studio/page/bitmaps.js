// What the browser draws: an SVG, whose words may need fonts that the core lacks, and the kinds that phones save.

const KINDS = /^image\/(svg\+xml|avif|bmp|hei[cf])$/;
const LONGEST_SIDE = 900;

/**
 * Such a file as a PNG. As an image, an SVG can run no script and load nothing outside itself.
 * Any other file, or one that this browser cannot draw, is left to the core.
 * @type {(file: File) => Promise<Blob>}
 */
export async function asBitmap(file) {
  if (!KINDS.test(file.type)) return file;
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const scale = LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight);
    const canvas = new OffscreenCanvas(Math.ceil(scale * image.naturalWidth), Math.ceil(scale * image.naturalHeight));
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob();
  } catch {
    return file;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
