<!-- @component A stone of slate or clamshell that fills its parent. `grain` turns the shell's lines. -->
<script lang="ts">
  import type { Colour } from '../rules/board';

  let { colour, grain = 0 }: { colour: Colour; grain?: number } = $props();
</script>

<span class={colour} style:--grain="{grain}deg"></span>

<style>
  span {
    display: block;
    height: 100%;
    border-radius: 50%;
    box-shadow: var(--stone-shadow);
    forced-color-adjust: none;
  }

  .black {
    background:
      radial-gradient(24% 20% at 35% 29%, #fff5, #fff0),
      radial-gradient(72% 72% at 38% 32%, #4b4f55, #1f2124 45%, #08080a 88%, #221a10);
  }

  .white {
    background:
      radial-gradient(24% 20% at 35% 29%, #fff, #fff0),
      repeating-linear-gradient(var(--grain), #8d80640f 0 3%, #0000 5% 11%, #8d80640f 13%),
      radial-gradient(72% 72% at 40% 34%, #fff, #f3f1ea 55%, #d5d1c6 85%, #b3ab99);
  }
</style>
