<!-- @component A bot's face, which hops with each of its pairs and turns blue under frost. -->
<script lang="ts">
  import { facesOf, loadFaces } from '../pictures/faces.svelte';
  import { LEVELS, type Level } from '../rules/options';

  let { level, pairs, frosty }: { level: Level; pairs: number; frosty: boolean } = $props();

  const face = $derived(facesOf('bots')?.[LEVELS.indexOf(level)]);

  // A duel can be played without it.
  loadFaces('bots').catch(() => {});
</script>

{#key pairs}<div class={{ frosty }} style={face?.background}></div>{/key}

<style>
  div {
    flex: none;
    width: var(--portrait);
    height: var(--portrait);
    padding: calc(var(--portrait) / 8);
    border: 2px solid var(--fill-edge);
    border-radius: 50%;
    background: #fff8e9 no-repeat content-box border-box;
    animation: hop 300ms ease-out;
  }

  .frosty {
    border-color: #2f7fbd;
    background-color: #8fd0f7;
  }

  @keyframes hop {
    40% {
      translate: 0 -12%;
      rotate: -8deg;
    }
  }
</style>
