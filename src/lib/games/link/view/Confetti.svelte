<!-- @component One burst of the board's own pictures. It ends by itself. -->
<script lang="ts">
  import type { Face } from './pictures';

  const PIECES = 36;
  /** Successive turns by this angle spread pieces evenly without looking regular. */
  const GOLDEN_ANGLE = 2.4;

  let { faces }: { faces: Face[] } = $props();
</script>

<div aria-hidden="true">
  {#each { length: PIECES }, index (index)}
    {const reach = $derived(55 * Math.sqrt((index + 2) / PIECES))}
    <img
      src={faces[index % faces.length].url}
      alt=""
      style:--x="{reach * Math.cos(index * GOLDEN_ANGLE)}cqw"
      style:--y="{reach * Math.sin(index * GOLDEN_ANGLE)}cqh"
      style:--spin="{((index % 5) - 2) * 110}deg"
    />
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    pointer-events: none;
  }

  img {
    grid-area: 1 / 1;
    width: 11cqmin;
    opacity: 0;
    animation: fly 1500ms;
  }

  @keyframes fly {
    from {
      opacity: 1;
      scale: 0.2;
      animation-timing-function: cubic-bezier(0.1, 0.8, 0.3, 1);
    }
    60% {
      opacity: 1;
      scale: 1;
      translate: var(--x) var(--y);
      animation-timing-function: ease-in;
    }
    to {
      translate: var(--x) calc(var(--y) + 25cqh);
      rotate: var(--spin);
    }
  }
</style>
