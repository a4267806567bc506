<!-- @component A stopwatch for a drawing, 60 units wide about its dial's centre. -->
<script lang="ts">
  let { x, y }: { x: number; y: number } = $props();
</script>

<g transform="translate({x} {y})" stroke-linecap="round">
  <path d="M0-28v-7m-6-1H6M20-22l4-4" stroke="#b3362f" stroke-width="6" />
  <circle cy="3" r="30" fill="#b3362f" />
  <circle r="30" fill="#f2594f" />
  <circle r="23.5" fill="#fffaf0" />
  <path d="M0 0v-23.5a23.5 23.5 0 0120.35 35.25z" fill="#ffd066" />
  <path d="M0-20v3M20 0h-3M0 20v-3M-20 0h3" stroke="#8b7f6e" stroke-width="2" />
  <path d="M-3.5-2L15 8.7" stroke="#3a2c22" stroke-width="3.5" />
  <circle r="3.6" fill="#3a2c22" />
</g>
