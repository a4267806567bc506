<script lang="ts">
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { FORWARD } from '$lib/ui/icons';
  import { DIRECTIONS } from '../rules/board';
  import type { OnTurn } from './steering';

  let { onturn }: { onturn: OnTurn } = $props();
</script>

<div role="group" aria-label={t('snake.pad')}>
  {#each DIRECTIONS as direction (direction)}
    <!-- A pointer acts as it lands. A click that no pointer made comes from a key or a screen reader. -->
    <button
      class="button"
      style:grid-area="d{direction}"
      style:--angle="{(direction - 1) * 90}deg"
      aria-label={t(`snake.directions.${direction}`)}
      onpointerdown={(event) => onturn(direction, event.timeStamp)}
      onclick={(event) => event.detail === 0 && onturn(direction, event.timeStamp)}
    >
      <Icon path={FORWARD} size={28} />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    --row: minmax(var(--key, 54px), 1fr);
    flex: 1 0 auto;
    grid-template: 'd3 d0 d1' var(--row) 'd3 d2 d1' var(--row) / 1fr 1fr 1fr;
    gap: 6px;
    width: min(100%, 24rem);
  }

  button {
    padding: 0;
    touch-action: none;
  }

  button:active {
    background: var(--accent);
    color: var(--on-accent);
  }

  button :global(svg) {
    rotate: var(--angle);
  }

  @media (max-height: 600px) and (orientation: portrait) {
    div {
      --key: 44px;
    }
  }

  @media (orientation: landscape) and (max-height: 520px) {
    div {
      --key: 68px;
      width: 180px;
    }
  }
</style>
