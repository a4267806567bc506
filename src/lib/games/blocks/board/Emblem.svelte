<script lang="ts">
  // A T about to drop into its slot. Each pair of digits is a tile's column and row.
  const PIECES = {
    '#b469e8': '10 20 30 21',
    '#5580f2': '02 03 04 14',
    '#f5923a': '42 43 44 34',
    '#5fc55a': '13 24 33',
  };
</script>

<svg viewBox="0 0 50 50" width="100%" height="100%" aria-hidden="true">
  {#each Object.entries(PIECES) as [fill, tiles] (fill)}
    {#each tiles.split(' ') as [x, y] (x + y)}
      <rect x="{x}0.4" y="{y}0.4" width="9.2" height="9.2" rx="1.8" {fill} />
    {/each}
  {/each}
</svg>
