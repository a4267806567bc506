export interface Picture {
  /** Its key among the messages of `link.pictureNames`. */
  name: string;
  /** SVG markup for a square of 320 units. */
  art: string;
}

const COLUMNS = 8;
/** From one picture to the next, in sides of a picture: enough that no tile shows a neighbour. */
const PITCH = 1.5;

/** Where a picture lies on its sheet, and the sheet's size, all in sides of a picture. */
export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function frameOf(index: number, count: number): Frame {
  return {
    x: PITCH * (index % COLUMNS),
    y: PITCH * Math.floor(index / COLUMNS),
    width: PITCH * COLUMNS,
    height: PITCH * Math.ceil(count / COLUMNS),
  };
}

/** A whole set as one SVG, since a browser opens each SVG image as a document, which is slow. */
export function sheetOf(pictures: Picture[]): string {
  const { width, height } = frameOf(0, pictures.length);
  const framed = pictures.map(({ art }, index) => {
    const { x, y } = frameOf(index, pictures.length);
    return `<g transform="translate(${x} ${y}) scale(${1 / 320})">${art}</g>`;
  });
  const size = `viewBox="0 0 ${width} ${height}" width="${width * 100}" height="${height * 100}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${framed.join('')}</svg>`;
}

/** The style that fits one picture of the sheet at `url` to a square. */
export function backgroundOf(url: string, { x, y, width, height }: Frame): string {
  const position = `${(100 * x) / (width - 1)}% ${(100 * y) / (height - 1)}%`;
  return `background-image:url(${url});background-size:${width * 100}%;background-position:${position}`;
}
