<script lang="ts">
  import { t } from '$lib/i18n';
  import { STONE, type Board, type Cell } from '../rules/board';
  import type { Spot } from '../board/fit';

  let { board, spot }: { board: Board; spot: (cell: Cell) => Spot } = $props();
  const stones = $derived([...board.cells.keys()].filter((cell) => board.cells[cell] === STONE));
</script>

{#each stones.map(spot) as { x, y }, index (index)}
  <div
    class="cell stone"
    role="img"
    aria-label={t('link.tile', { name: t('link.stone'), row: y + 1, column: x + 1 })}
    style:--x={x}
    style:--y={y}
  ></div>
{/each}

<style>
  .stone {
    background: conic-gradient(
      from 20deg at 42% 40%,
      #8d939b 0 22%,
      #5d636b 0 45%,
      #6f757e 0 68%,
      #a3a9b0 0
    );
    clip-path: polygon(24% 5%, 70% 3%, 95% 28%, 97% 74%, 76% 96%, 22% 97%, 3% 72%, 5% 28%);
    forced-color-adjust: none;
  }
</style>
