<script lang="ts">
  /** Column, row and whether it is black. */
  const STONES = [
    [0, 3, 1],
    [1, 2, 1],
    [2, 1, 1],
    [3, 0, 1],
    [1, 1, 0],
    [2, 2, 0],
    [2, 3, 0],
  ];
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <rect x="2" y="6" width="96" height="92" rx="12" fill="#a9702c" />
  <rect x="2" y="2" width="96" height="92" rx="12" fill="#e2b468" />
  <path d="M8 18h84M8 38h84M8 58h84M8 78h84M20 8v80M40 8v80M60 8v80M80 8v80" stroke="#7a5018" />
  {#each STONES as [column, row, black] (`${column} ${row}`)}
    <g transform="translate({20 + column * 20} {18 + row * 20})">
      <circle cx="0.8" cy="1.5" r="9.6" fill="#4a2a0055" />
      <circle r="9.3" fill={black ? '#1d1e21' : '#f1eee5'} />
      <ellipse cy="-4.8" rx="3.6" ry="2" transform="rotate(-36)" fill={black ? '#fff4' : '#fff'} />
    </g>
  {/each}
</svg>
