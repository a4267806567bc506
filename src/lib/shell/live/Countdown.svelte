<!-- @component The count before a real-time game moves, in the middle of the field that holds it. -->
<script lang="ts">
  import type { Play } from '../contract/play';

  let { play }: { play: Pick<Play, 'phase'> } = $props();
</script>

{#if play.phase.is === 'countdown'}<p role="timer">{play.phase.left}</p>{/if}

<style>
  /* Outlined, for a field of any colour, and seen through, as it is the time to find one's place. */
  p {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    color: #fff;
    font-size: 112px;
    font-weight: 800;
    opacity: 0.75;
    paint-order: stroke;
    pointer-events: none;
    -webkit-text-stroke: 8px #1b1815;
  }
</style>
