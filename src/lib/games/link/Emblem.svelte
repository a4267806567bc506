<script lang="ts">
  const COLUMNS = [7, 35, 63];
  const ROWS = [28, 59];
</script>

<svg viewBox="0 0 96 96" width="100%" height="100%" aria-hidden="true">
  <path
    d="M20 34V12h56v22"
    fill="none"
    stroke="var(--accent)"
    stroke-width="4"
    stroke-linejoin="round"
  />
  {#each COLUMNS as x (x)}
    {#each ROWS as y (y)}
      <rect {x} y={y + 3} width="26" height="26" rx="6" fill="#c9a672" />
      <rect
        {x}
        {y}
        width="26"
        height="26"
        rx="6"
        fill={y < 30 && x !== 35 ? '#ffd066' : '#fff4dc'}
      />
    {/each}
  {/each}
  <g fill="#d92f2f">
    <path d="M20 49l-8-8a4.6 4.6 0 018-5a4.6 4.6 0 018 5z" />
    <path d="M76 49l-8-8a4.6 4.6 0 018-5a4.6 4.6 0 018 5z" />
  </g>
  <path d="M48 33l8 8-8 8-8-8zM20 64l8 8-8 8-8-8z" fill="#2f7fd9" />
  <path d="M48 64l8 15H40zM76 64l8 15H68z" fill="#2b9a58" />
</svg>
