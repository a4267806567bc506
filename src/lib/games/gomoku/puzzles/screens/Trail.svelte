<!-- @component The puzzles just played, each a link back to its board. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { CLOSE, TICK } from '$lib/ui/icons';
  import type { Tried } from '../standing';

  let { tried }: { tried: Tried[] } = $props();
</script>

{#if tried.length > 0}
  <ol aria-label={t('gomoku.puzzles.trail')}>
    {#each tried as { puzzle, score }, index (index)}
      <li>
        <a
          class={['display', { missed: score === 0 }]}
          href={resolve(`/gomoku/puzzle/?id=${puzzle.id}`)}
          aria-label={t(`gomoku.puzzles.tried.${score ? 'solved' : 'missed'}`, puzzle)}
        >
          <Icon path={score ? TICK : CLOSE} size={18} />{puzzle.rating}
        </a>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  a {
    --tone: var(--good);
    display: grid;
    place-content: center;
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    border: 2px solid var(--tone);
    border-radius: 10px;
    background: var(--surface);
    color: var(--tone);
    font-size: 0.8rem;
    line-height: 1.1;
    text-decoration: none;
  }

  .missed {
    --tone: var(--danger);
  }
</style>
