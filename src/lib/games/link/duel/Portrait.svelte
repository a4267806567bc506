<!-- @component A bot's face, which hops with each of its pairs and turns blue under frost. -->
<script lang="ts">
  import { portraitOf } from '../pictures/portraits';
  import type { Level } from '../rules/options';

  let { level, pairs, frosty }: { level: Level; pairs: number; frosty: boolean } = $props();
</script>

{#key pairs}<img class={{ frosty }} src={portraitOf(level)} alt="" />{/key}

<style>
  img {
    flex: none;
    width: var(--portrait);
    height: var(--portrait);
    padding: calc(var(--portrait) / 8);
    border: 2px solid var(--fill-edge);
    border-radius: 50%;
    background: #fff8e9;
    pointer-events: none;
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
