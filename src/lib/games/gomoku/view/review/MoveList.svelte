<!-- @component Every move of the game, where the window has room for them. -->
<script lang="ts">
  import { pointName } from '../../rules/notation';
  import { FAULT_SIGNS } from './remarks';
  import type { Study } from './study.svelte';
  import { t } from './words';

  let { study }: { study: Study } = $props();

  const { size, moves } = $derived(study.transcript);
  const current = $derived((study.variation?.from ?? study.step) - 1);
  const reveal = (button: HTMLElement): void => button.scrollIntoView({ block: 'nearest' });
</script>

<ol aria-label={t.moveList}>
  {#each moves as point, index (point)}
    {const fault = $derived(study.reviews.at(index)?.fault)}
    <li>
      <!-- One stop for Tab: the arrow keys step through the moves. -->
      <button
        class="button quiet"
        tabindex={index === Math.max(current, 0) ? 0 : -1}
        aria-current={index === current}
        title={fault && t.faultNames[fault.kind]}
        onclick={() => study.goInGame(index + 1)}
        {@attach index === current && reveal}
      >
        <small class="muted">{index + 1}</small>
        {pointName(size, point)}
        {#if fault}<b class="problem">{FAULT_SIGNS[fault.kind]}</b>{/if}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: none;
    flex: 1 1 0;
    grid-template-columns: repeat(4, 1fr);
    align-content: start;
    margin: 0;
    padding: 4px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--surface);
    list-style: none;
  }

  button {
    justify-content: start;
    gap: 4px;
    width: 100%;
    padding-inline: 6px 0;
    font-size: 0.95rem;
    font-variant-numeric: tabular-nums;
  }

  button[aria-current='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  small {
    font-weight: 400;
  }

  @container room (aspect-ratio > 1.2) and (min-height: 560px) {
    ol {
      display: grid;
    }
  }
</style>
