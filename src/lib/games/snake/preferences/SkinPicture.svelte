<!-- @component A short snake in one skin, painted as on the board. -->
<script lang="ts">
  import Canvas from '$lib/ui/Canvas.svelte';
  import { brushFor } from '../board/brush';
  import { paletteFor } from '../board/palette';
  import { SKINS, type SkinName } from '../board/skins';
  import { paintBody, paintHead } from '../board/snake';
  import { headPoints, spineOf } from '../board/spine';
  import { MEADOW } from '../levels/worlds';
  import { boardFromRows, neighbour, RIGHT, UP } from '../rules/board';
  import { moveSnake, newSnake } from '../rules/snake';

  const CELL = 15;
  const WAYS = [RIGHT, RIGHT, UP, RIGHT];
  const board = boardFromRows(['....', '....']);

  let { skin }: { skin: SkinName } = $props();

  function paint(context: CanvasRenderingContext2D): void {
    const snake = { ...newSnake(board, board.width, RIGHT), growth: WAYS.length };
    for (const way of WAYS) moveSnake(snake, way, neighbour(board, snake.head, way));
    const palette = paletteFor(MEADOW, SKINS[skin]);
    const brush = brushFor(
      context,
      { cell: CELL, left: 0, top: 2, sideways: false },
      board,
      palette,
    );
    const spine = spineOf(board, snake, 1);
    paintBody(brush, palette.snake, spine);
    const face = { angle: 0, gaze: 0, mood: 'keen', mouth: 0, tongue: 0 } as const;
    paintHead(brush, palette.snake, headPoints(spine)[0], face);
  }
</script>

<Canvas width={board.width * CELL + 2} height={board.height * CELL + 4} onready={paint} />
