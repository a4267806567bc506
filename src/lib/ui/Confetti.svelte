<!-- @component One shower of paper over its positioned parent. -->
<script lang="ts">
  const COLOURS = ['#ffc532', '#ff7a59', '#6fa3ff', '#5fcb62', '#e67fd0'];
  const pieces = Array.from({ length: 44 }, () => [Math.random(), Math.random(), Math.random()]);
</script>

<div aria-hidden="true">
  {#each pieces as [across, late, spin], index (index)}
    <i
      style:left="{across * 100}%"
      style:--late={late}
      style:--spin={spin - 0.5}
      style:background={COLOURS[index % COLOURS.length]}
    ></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: clip;
    container-type: size;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -16px;
    width: 8px;
    height: 13px;
    border-radius: 2px;
  }

  @media (prefers-reduced-motion: no-preference) {
    i {
      animation: fall calc(1.5s + var(--spin) * 0.8s) calc(0.3s + var(--late) * 1.1s) ease-in;
    }
  }

  @keyframes fall {
    to {
      translate: calc(var(--spin) * 120px) calc(100cqh + 32px);
      rotate: 1 1 0.5 calc(var(--spin) * 5turn);
    }
  }
</style>
