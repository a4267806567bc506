import type { Size, Spot } from '../board/fit';

/** A short animation over the board. */
export interface CanvasAnimation {
  milliseconds: number;
  /** Draws in the board's pixels, as `age` goes from 0 to 1. */
  draw(context: CanvasRenderingContext2D, age: number): void;
}

const PAIR_MS = 500;
const SPARKS = 12;
const SHARDS = 8;
const CONFETTI = 36;
/** Successive turns by this angle spread pieces evenly without looking regular. */
const GOLDEN_ANGLE = 2.4;

const easeOut = (age: number): number => 1 - (1 - age) ** 3;
/** How far `age` has come since `start`, from 0 to 1. */
const since = (start: number, age: number): number => Math.max(0, (age - start) / (1 - start));
const lateFade = (age: number): number => 1 - since(0.7, age);

export function pathLine(points: Spot[], tile: number): CanvasAnimation {
  const line = new Path2D(`M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`);
  return {
    milliseconds: PAIR_MS,
    draw(context, age) {
      context.globalAlpha = lateFade(age);
      context.lineCap = context.lineJoin = 'round';
      const glow = tile * (0.14 + 0.3 * easeOut(age));
      for (const [colour, edge] of [
        ['#ffd25e40', glow],
        ['#ffb21e70', glow / 2],
        ['#7a3c00', 3],
        ['#ffc53d', 0],
        ['#fffbe8', -0.055 * tile],
      ] as const) {
        context.strokeStyle = colour;
        context.lineWidth = tile * 0.09 + edge;
        context.stroke(line);
      }
    },
  };
}

/** A tile around the origin. Its face matters, as the pictures are drawn for a pale one. */
function drawTile(
  context: CanvasRenderingContext2D,
  size: number,
  picture: CanvasImageSource,
  face: string,
): void {
  context.scale(size, size);
  context.fillStyle = face;
  context.strokeStyle = '#b35a00';
  context.lineWidth = 0.07;
  context.beginPath();
  context.roundRect(-0.48, -0.48, 0.96, 0.96, 0.17);
  context.fill();
  context.stroke();
  context.drawImage(picture, -0.42, -0.42, 0.84, 0.84);
}

/** A tile that has been taken stays for a moment as if selected, swells and pops. */
export function pop({ x, y }: Spot, tile: number, picture: CanvasImageSource): CanvasAnimation {
  return {
    milliseconds: 300,
    draw(context, age) {
      context.translate(x, y);
      drawTile(
        context,
        tile * (1 + 0.22 * easeOut(age)) * (1 - since(0.45, age) ** 2),
        picture,
        '#ffd25e',
      );
    },
  };
}

/** A ring of sparks, which flies further the longer the chain. */
export function sparks({ x, y }: Spot, tile: number, multiplier: number): CanvasAnimation {
  return {
    milliseconds: 450,
    draw(context, age) {
      const radius = tile * (0.3 + (0.3 + 0.1 * multiplier) * easeOut(age));
      context.globalAlpha = 1 - age;
      context.strokeStyle = '#f5a623';
      context.lineCap = 'round';
      context.lineWidth = radius * 0.18;
      context.setLineDash([0, (2 * Math.PI * radius) / SPARKS]);
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.stroke();
    },
  };
}

/** Splinters of a special that has broken, or been cut, opened or freed. */
export function shards({ x, y }: Spot, tile: number, colour: string): CanvasAnimation {
  return {
    milliseconds: 550,
    draw(context, age) {
      context.globalAlpha = lateFade(age);
      context.fillStyle = colour;
      context.strokeStyle = '#0006';
      context.translate(x, y + tile * 0.5 * age ** 2);
      for (let piece = 0; piece < SHARDS; piece++) {
        const out = tile * (0.2 + (0.35 + 0.1 * (piece % 3)) * easeOut(age));
        const size = tile * 0.2 * (1 - age / 2);
        const shard = new Path2D(`M${out} 0l${size} ${-size / 2}v${size}z`);
        context.rotate(GOLDEN_ANGLE);
        context.fill(shard);
        context.stroke(shard);
      }
    },
  };
}

/** A rocket's flight to a tile that it clears. */
export function streak(from: Spot, to: Spot, tile: number): CanvasAnimation {
  const at = (share: number): [number, number] => [
    from.x + (to.x - from.x) * share,
    from.y + (to.y - from.y) * share,
  ];
  return {
    milliseconds: 400,
    draw(context, age) {
      context.lineCap = 'round';
      context.beginPath();
      context.moveTo(...at(age ** 2));
      context.lineTo(...at(easeOut(Math.min(1, 2 * age))));
      for (const [colour, width] of [
        ['#ef3f36', 0.22],
        ['#ffe9a8', 0.09],
      ] as const) {
        context.strokeStyle = colour;
        context.lineWidth = tile * width;
        context.stroke();
      }
    },
  };
}

/** A ring that sweeps over the whole board: from its last pair, or from a bomb. */
export function shockwave({ x, y }: Spot, reach: number, colour: string): CanvasAnimation {
  return {
    milliseconds: 700,
    draw(context, age) {
      context.globalAlpha = 0.85 * (1 - age);
      context.strokeStyle = colour;
      context.lineWidth = reach * 0.16 * (1 - age);
      context.beginPath();
      context.arc(x, y, reach * easeOut(age), 0, 2 * Math.PI);
      context.stroke();
    },
  };
}

export function rise({ x, y }: Spot, size: number, picture: CanvasImageSource): CanvasAnimation {
  return {
    milliseconds: PAIR_MS,
    draw(context, age) {
      context.globalAlpha = lateFade(age);
      context.drawImage(picture, x - size / 2, y - size * (0.5 + 0.4 * easeOut(age)), size, size);
    },
  };
}

/** The board's own tiles burst from its middle, and fall. */
export function confetti(
  board: Size,
  tile: number,
  pictures: CanvasImageSource[],
): CanvasAnimation[] {
  return Array.from({ length: CONFETTI }, (_, index) => ({
    milliseconds: 1500,
    draw(context, age) {
      const flown = easeOut(Math.min(1, age / 0.6));
      const fallen = since(0.6, age) ** 2;
      const reach = 0.5 * Math.sqrt((index + 2) / CONFETTI) * flown;
      const size = Math.min(tile, board.width / 5) * (0.2 + 0.6 * flown);
      context.globalAlpha = 1 - fallen;
      context.translate(
        board.width * (0.5 + reach * Math.cos(index * GOLDEN_ANGLE)),
        board.height * (0.5 + reach * Math.sin(index * GOLDEN_ANGLE)) + tile * fallen,
      );
      context.rotate(((index % 5) - 2) * 2 * age);
      drawTile(context, size, pictures[index % pictures.length], '#fff8e9');
    },
  }));
}
