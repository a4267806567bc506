<!-- @component The look of one tile, as wide as its parent. Each highlight differs in shape, not only colour. -->
<script lang="ts">
  import type { Face } from '../pictures/faces.svelte';
  import type { Special } from '../rules/mechanics/mechanic';
  import { LOOKS } from '../specials/looks';
  import SpecialMark from '../specials/SpecialMark.svelte';

  interface Props {
    face: Face;
    specials?: Special[];
    /** Whether it lies on its face. */
    concealed?: boolean;
    turned?: boolean;
    highlights?: Partial<Record<'selected' | 'hinted' | 'lit' | 'dimmed' | 'blocked', boolean>>;
  }

  let { face, specials = [], concealed = false, turned = false, highlights }: Props = $props();
</script>

<span
  class={highlights}
  style={concealed ? undefined : face.background}
  style:--special-face={specials[0] && LOOKS[specials[0].name].face}
>
  {#each specials as special, index (special.name)}
    <SpecialMark {special} concealed={concealed && index === 0} {turned} />
  {/each}
</span>

<style>
  span {
    --depth: calc(var(--tile) * 0.06);
    --ring: calc(var(--tile) * 0.07);
    --tall: calc(var(--height, var(--tile)) * 0.95 - var(--depth));
    /* The side of the square that the padding leaves for the picture. */
    --side: min(var(--tile) * 0.82, var(--tall) * 0.86);
    position: relative;
    display: block;
    height: var(--tall);
    margin: 0 2.5% var(--depth);
    padding: calc((var(--tall) - var(--side)) / 2) calc((95% - var(--side)) / 2);
    border-radius: calc(var(--tile) * 0.17);
    background: var(--tile-face, var(--special-face, #fff8e9)) no-repeat content-box border-box;
    box-shadow:
      0 0 0 0.5px var(--tile-side, #c9a672),
      0 var(--depth) 0 0.5px var(--tile-side, #c9a672);
    pointer-events: none;
    /* The pictures are drawn for a pale tile. */
    forced-color-adjust: none;
  }

  .lit {
    --tile-face: #d6ecff;
    --tile-side: #1d5fa8;
    outline: var(--ring) double var(--tile-side);
  }

  .dimmed {
    opacity: 0.4;
  }

  .hinted {
    --tile-face: #8ff0a4;
    --tile-side: #13733a;
    outline: var(--ring) dashed var(--tile-side);
    animation: beckon 450ms ease-in-out 3;
  }

  .selected {
    --tile-face: #ffd25e;
    --tile-side: #b35a00;
    outline: var(--ring) solid var(--tile-side);
  }

  .lit,
  .hinted {
    outline-offset: calc(var(--ring) * -0.7);
  }

  @keyframes beckon {
    50% {
      scale: 1.16;
    }
  }

  .blocked {
    --tile-face: #ffc9c0;
    --tile-side: #b3261e;
    animation: shake 110ms linear 3;
  }

  .blocked::after {
    content: '';
    position: absolute;
    inset: 16%;
    border: var(--ring) solid;
    border-radius: 50%;
    background: linear-gradient(45deg, #0000 45%, currentColor 0 55%, #0000 0) #fff6;
    color: var(--tile-side);
  }

  @keyframes shake {
    25% {
      translate: -6%;
    }
    75% {
      translate: 6%;
    }
  }
</style>
