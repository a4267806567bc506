<!-- @component Every move of the game, where the window has room for them. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { afterPaint } from '$lib/platform/after-paint';
  import { describeMove } from '../commentary';
  import type { Transcript } from '../rules/game';

  let { game }: { game: Transcript } = $props();

  // A plain number, so that a move does not word all the earlier ones again.
  const size = $derived(game.size);

  /** Measuring any sooner would lay the page out twice before the move is seen. */
  function reveal(item: HTMLElement): () => void {
    const list = item.parentElement;
    return afterPaint(() => list?.scrollTo(0, item.offsetTop - list.clientHeight / 2));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (only this lets keys scroll it) -->
<ol aria-label={t('gomoku.moveList')} tabindex="0">
  {#each game.moves as move, index (index)}
    {const last = $derived(index === game.moves.length - 1)}
    <li aria-current={last} {@attach last && reveal}>
      <small class="muted">{index + 1}</small>
      {describeMove(size, move)}
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    display: none;
    flex: 1 1 0;
    grid-template-columns: repeat(4, minmax(max-content, 1fr));
    align-content: start;
    margin: 0;
    padding: 4px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--surface);
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: 5px;
    padding: 4px 0 4px 6px;
    border-radius: 8px;
    font-size: 0.95rem;
    font-weight: 600;
  }

  li[aria-current='true'] {
    outline: 1px solid var(--accent);
    background: var(--accent-wash);
  }

  small {
    font-weight: 400;
  }

  @container room ((aspect-ratio > 1.2) and (min-height: 560px)) or (aspect-ratio < 0.52) {
    ol {
      display: grid;
    }
  }
</style>
