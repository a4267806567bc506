import { afterPaint } from '$lib/platform/after-paint';
import type { Face } from '../pictures/faces.svelte';

type Sprite = HTMLCanvasElement | ImageBitmap;

/** Pictures and words as pixels, for tiles of one size. Drawn afresh, they are too slow to animate. */
export class Sprites {
  readonly #pixels: number;
  readonly #made = new Map<Face | string, Sprite>();

  constructor(tile: number) {
    this.#pixels = Math.ceil(tile * devicePixelRatio);
  }

  /** Draws one picture a frame, so that no tap waits long. Returns a function that stops it. */
  prepare(faces: Face[]): () => void {
    const waiting = [...faces];
    const next = (): void => {
      const face = waiting.shift();
      if (!face) return;
      this.picture(face);
      cancel = afterPaint(next);
    };
    let cancel = afterPaint(next);
    return () => cancel();
  }

  picture(face: Face): Sprite {
    return this.#sprite(face, (context) => {
      const { x, y, width, height } = face.frame;
      const side = this.#pixels;
      context.drawImage(face.sheet, -x * side, -y * side, width * side, height * side);
    });
  }

  /** Three characters at most. */
  text(text: string): Sprite {
    return this.#sprite(text, (context) => {
      const middle = this.#pixels / 2;
      context.font = `800 ${middle * 0.9}px system-ui, sans-serif`;
      context.textAlign = 'center';
      context.textBaseline = 'middle';
      context.lineJoin = 'round';
      context.lineWidth = middle / 5;
      context.strokeStyle = '#5c2d00';
      context.fillStyle = '#ffd25e';
      context.strokeText(text, middle, middle, middle * 1.8);
      context.fillText(text, middle, middle, middle * 1.8);
    });
  }

  #sprite(key: Face | string, draw: (context: CanvasRenderingContext2D) => void): Sprite {
    const known = this.#made.get(key);
    if (known) return known;
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = this.#pixels;
    this.#made.set(key, canvas);
    const context = canvas.getContext('2d');
    if (context) draw(context);
    // A canvas only notes its drawing until it is first used, and a bitmap has done it.
    createImageBitmap(canvas).then(
      (bitmap) => this.#made.set(key, bitmap),
      () => {},
    );
    return canvas;
  }
}
