<!-- @component Lies on a board that was cleared, where there is nothing else left to see. -->
<script lang="ts">
  const PETALS = Array.from({ length: 12 }, (_, index) => index * 30);
</script>

<svg viewBox="-50 -44 100 104" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
  <path d="M-22 14l-12 38 15-5 9 11L2 20z" fill="#d9482f" />
  <path d="M22 14l12 38-15-5-9 11L-2 20z" fill="#f2654b" />
  {#each PETALS as angle (angle)}
    <circle cy="-30" r="10" fill="#f0a01e" transform="rotate({angle})" />
  {/each}
  <circle r="31" fill="#ffc532" />
  <circle r="24" fill="#fff4dc" />
  <path d="M-12 1l8 9 16-19" fill="none" stroke="#2b9a58" stroke-width="7" />
</svg>

<style>
  svg {
    position: absolute;
    inset: 27%;
    width: 46%;
    height: 46%;
    animation: pin 420ms 200ms backwards cubic-bezier(0.3, 1.5, 0.6, 1);
  }

  @keyframes pin {
    from {
      rotate: -30deg;
      scale: 0;
    }
  }
</style>
