<script lang="ts">
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { layersOf } from '../board/drawing';
  import { TILE_UNITS } from '../board/tile';
  import { GARBAGE, type Tile } from '../rules/field';
  import { SHAPES } from '../rules/piece';
  import { patterns } from '../settings';
  import { ERASER } from '$lib/ui/icons';

  let { brush = $bindable() }: { brush: Tile | null } = $props();

  const name = $props.id();
</script>

<fieldset>
  <legend class="visually-hidden">{t('blocks.zen.brush')}</legend>
  {#each [GARBAGE, ...SHAPES, null] as const as tile (tile)}
    <label class={['option', { eraser: !tile }]}>
      <input
        type="radio"
        {name}
        value={tile}
        aria-label={t('blocks.zen.tile', { tile: tile ?? 'none' })}
        bind:group={brush}
      />
      {#if tile}
        <svg viewBox="0 0 {TILE_UNITS} {TILE_UNITS}" aria-hidden="true">
          {#each layersOf([tile], patterns.value) as { d, fill } (d)}<path {d} {fill} />{/each}
        </svg>
      {:else}
        <Icon path={ERASER} />
      {/if}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }

  label {
    place-content: center;
    min-width: var(--touch);
    min-height: var(--touch);
  }

  .eraser {
    grid-column: 1 / -1;
  }

  svg {
    width: 26px;
  }

  @media (orientation: landscape) and (max-height: 520px) {
    fieldset {
      grid-template-columns: repeat(3, 1fr);
    }

    .eraser {
      grid-column: auto;
    }
  }
</style>
