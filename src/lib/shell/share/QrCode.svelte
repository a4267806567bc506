<!-- @component Black on white in any theme, since not every camera reads the reverse. -->
<script lang="ts">
  import { encode } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();

  const { size, data } = $derived(encode(text, { ecc: 'L', border: 4 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <rect width={size} height={size} fill="#fff" />
  <path d={squares} fill="#000" />
</svg>

<style>
  svg {
    display: block;
    border-radius: 8px;
    color-scheme: only light;
    forced-color-adjust: none;
  }
</style>
