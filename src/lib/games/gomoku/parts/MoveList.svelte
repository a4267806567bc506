<!-- @component Every move of the game, where the window has room for them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import type { Transcript } from '../rules/game';
  import { pointName } from '../rules/notation';

  interface Props {
    game: Transcript;
    /** How many of the moves are on the board. */
    step: number;
    /** Makes each move a button. */
    onstep?: (step: number) => void;
    /** Follows the move at an index. */
    sign?: Snippet<[index: number]>;
  }

  let { game, step, onstep, sign }: Props = $props();

  function reveal({ parentElement: list, offsetTop }: HTMLElement): void {
    list?.scrollTo(0, offsetTop - list.clientHeight / 2);
  }
</script>

{#snippet move(index: number)}
  <small class="muted">{index + 1}</small>
  {pointName(game.size, game.moves[index])}
  {@render sign?.(index)}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (without buttons, only this lets keys scroll it) -->
<ol class={{ plain: !onstep }} aria-label={t('gomoku.moveList')} tabindex={onstep ? undefined : 0}>
  {#each game.moves.keys() as index (index)}
    <li aria-current={index + 1 === step} {@attach index + 1 === step && reveal}>
      {#if onstep}
        <!-- One stop for Tab: the arrow keys step through the moves. -->
        <button
          tabindex={index + 1 === Math.max(step, 1) ? 0 : -1}
          onclick={() => onstep(index + 1)}
        >
          {@render move(index)}
        </button>
      {:else}
        <span>{@render move(index)}</span>
      {/if}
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
    border-radius: 8px;
  }

  li[aria-current='true'] {
    outline: 1px solid var(--accent);
    background: var(--accent-wash);
  }

  li > * {
    display: flex;
    align-items: center;
    gap: 5px;
    width: 100%;
    padding: 4px 0 4px 6px;
    border: 0;
    background: none;
    font-size: 0.95rem;
    font-weight: 600;
  }

  button {
    min-height: var(--touch);
    cursor: pointer;
  }

  small {
    font-weight: 400;
  }

  @container room (aspect-ratio > 1.2) and (min-height: 560px) {
    ol {
      display: grid;
    }
  }

  /* A tall phone has room for a few plain rows, though not for rows of buttons. */
  @container room (aspect-ratio < 0.52) {
    .plain {
      display: grid;
    }
  }
</style>
