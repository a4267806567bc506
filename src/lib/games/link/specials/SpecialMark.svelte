<!-- @component A special, drawn over the tile that is its parent. -->
<script lang="ts">
  import type { Special } from '../rules/mechanics/mechanic';
  import { BACK, LOOKS, type Stroke } from './looks';

  const LOW_COUNT = 3;

  interface Props {
    special: Special;
    /** Whether the tile lies on its face. */
    concealed: boolean;
    turned: boolean;
  }

  let { special, concealed, turned }: Props = $props();

  const { name, count } = $derived(special);
  const { cover, badge, counted } = $derived(LOOKS[name]);
</script>

{#snippet strokes(all: Stroke[])}
  {#each all as [d, fill, stroke, width], index (index)}
    <path {d} {fill} {stroke} stroke-width={width} />
  {/each}
{/snippet}

{#if cover}
  <svg class="cover" viewBox="0 0 32 32" preserveAspectRatio="none" aria-hidden="true">
    <!-- A current's arrows turn with the board. -->
    <g transform={turned && name === 'current' ? 'matrix(0 1 1 0 0 0)' : undefined}>
      {@render strokes(concealed ? BACK : cover(count))}
    </g>
  </svg>
{/if}
{#if badge}
  <svg
    class={['badge', { counted, low: counted && count <= LOW_COUNT }]}
    viewBox="0 0 32 32"
    aria-hidden="true"
  >
    {@render strokes(badge)}
    {#if counted}<text class="display" x="15" y="24.5">{count}</text>{/if}
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .cover {
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .badge {
    top: -5%;
    right: -4%;
    width: calc(var(--tile) * 0.52);
  }

  .counted {
    width: calc(var(--tile) * 0.56);
  }

  text {
    fill: #fff;
    font-size: 19px;
    text-anchor: middle;
  }

  .low {
    filter: drop-shadow(0 0 3px #ff2d17);
    scale: 1.15;
    animation: throb 500ms 6;
  }

  .low text {
    fill: #ffd25e;
  }

  @keyframes throb {
    50% {
      scale: 1.45;
    }
  }
</style>
