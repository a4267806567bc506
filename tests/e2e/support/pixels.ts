import type { Locator } from '@playwright/test';

/** What an element shows on the screen, row by row, each pixel as 0xrrggbb. */
export async function pixelsOf(element: Locator) {
  const png = [...(await element.screenshot())];
  return element.page().evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { buffer } = context.getImageData(0, 0, image.width, image.height).data;
    const view = new DataView(buffer);
    return Array.from({ length: buffer.byteLength / 4 }, (_, at) => view.getUint32(4 * at) >>> 8);
  }, png);
}
