<!-- @component A game's position, on a board as large as its room allows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import type { Point } from '../rules/board';
  import { forbiddenNow, type Game } from '../rules/game';
  import Markers from './Markers.svelte';
  import Stones from './Stones.svelte';
  import Wood from './Wood.svelte';

  interface Props {
    state: Game;
    width: number;
    height: number;
    suggested?: Point | null;
    /** Marked in place of the points that the side to move may not play. */
    crossed?: Point[];
    /** The index of the move that is numbered 1. */
    numberedFrom?: number | null;
    /** Where the next stone would go. */
    preview?: Point | null;
    /** Draws lines through this point, which a fingertip hides. */
    crosshair?: Point | null;
    /** Lies over the wood to take input. Without it, the board is a picture. */
    children?: Snippet<[forbidden: Point[]]>;
  }

  let {
    state: game,
    width,
    height,
    suggested = null,
    crossed,
    numberedFrom = null,
    preview = null,
    crosshair = null,
    children,
  }: Props = $props();

  const forbidden = $derived(forbiddenNow(game));
</script>

<div class="room" style:width="{width}px" style:height="{height}px">
  <div
    class="board"
    role={children ? undefined : 'img'}
    aria-label={children ? undefined : t('gomoku.board')}
  >
    <Wood size={game.size} />
    <Markers {game} forbidden={crossed ?? forbidden} {numberedFrom} {suggested} {crosshair}>
      <Stones {game} {preview} />
    </Markers>
    {@render children?.(forbidden)}
  </div>
</div>

<style>
  .room {
    display: grid;
    place-content: center;
    container-type: size;
  }

  .board {
    --edge: max(3px, 0.9cqmin);
    position: relative;
    width: min(100cqw, 100cqh - var(--edge));
    aspect-ratio: 1;
    margin-bottom: var(--edge);
    border-radius: 1.4cqmin;
    box-shadow:
      0 var(--edge) #9a6528,
      0 calc(var(--edge) * 2) 3cqmin #0006;
    /* Black and white are the game itself, and the wood keeps both clear in any theme. */
    forced-color-adjust: none;
  }
</style>
