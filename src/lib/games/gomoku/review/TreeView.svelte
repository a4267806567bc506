<!-- @component A drawing of the tree that scrolls: the game along the top, and its variations below. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { describeMove } from '../commentary';
  import type { Fault } from '../engine/coach/advice';
  import type { Reviews } from '../engine/coach/game-review';
  import { PASS } from '../rules/board';
  import { colourOfMove } from '../rules/game';
  import { FAULT_SIGNS } from '../study/remarks';
  import type { Study } from '../study/study.svelte';
  import { layOut, type Cell } from '../tree/layout';

  let { study, reviews }: { study: Study; reviews: Reviews } = $props();
  let box: HTMLElement;
  let height = $state(0);

  const cells = $derived(layOut(study.tree.root, study.route));
  const columns = $derived(cells.reduce((most, { path }) => Math.max(most, path.length), 0) + 1);
  const rows = $derived(cells.reduce((most, { row }) => Math.max(most, row), 0) + 1);
  const here = $derived(study.path.join());
  const onRoute = ({ path }: Cell): boolean =>
    path.every((index, step) => index === study.route[step]);

  /** From its parent, and where it is folded, a little way on. */
  function branchTo({ path, row, parentRow, folded }: Cell): string {
    const bend = row === parentRow ? '' : `V${row - 0.3}q0 .3 .3 .3`;
    return path.length === 0
      ? ''
      : `M${path.length - 1} ${parentRow}${bend}H${path.length + (folded ? 0.62 : 0)}`;
  }

  function faultAt({ path, row }: Cell): Fault | null {
    return row === 0 ? (reviews[path.length - 1]?.fault ?? null) : null;
  }

  function nameOf(cell: Cell): string {
    const { node, path } = cell;
    if (!('move' in node)) return t('gomoku.study.start');
    const fault = faultAt(cell);
    const move = t('gomoku.study.moveMade', {
      move: path.length,
      colour: t(`gomoku.colours.${colourOfMove(study.tree, path.length - 1)}`),
      point: describeMove(study.tree.size, node.move),
    });
    return fault ? `${move} ${t(`gomoku.study.faultNames.${fault.kind}`)}` : move;
  }

  /** Runs again when the box changes its size, as it does when its panel is first shown. */
  function reveal(button: HTMLElement): void {
    const { offsetLeft, offsetTop, offsetWidth } = button;
    box?.scrollTo(
      offsetLeft - (box.clientWidth - offsetWidth) / 2,
      offsetTop - (height - offsetWidth) / 2,
    );
    if (box?.contains(document.activeElement)) button.focus({ preventScroll: true });
  }
</script>

<div class="box" bind:this={box} bind:clientHeight={height}>
  <div class="tree" style:--columns={columns} style:--rows={rows}>
    <svg viewBox="-0.5 -0.5 {columns} {rows}" aria-hidden="true">
      <path d={cells.map(branchTo).join('')} />
      <path class="route" d={cells.filter(onRoute).map(branchTo).join('')} />
    </svg>
    {#each cells as cell (cell.path.join())}
      {const { node, path, row } = $derived(cell)}
      {const current = $derived(path.join() === here)}
      {const fault = $derived(faultAt(cell))}
      <!-- One stop for Tab: the arrow keys move through the tree. -->
      <button
        style:--column={path.length}
        style:--row={row}
        tabindex={current ? 0 : -1}
        aria-current={current}
        aria-label={nameOf(cell)}
        title={nameOf(cell)}
        onclick={() => study.goTo(path)}
        {@attach current && reveal}
      >
        {#if 'move' in node}
          <span class={colourOfMove(study.tree, path.length - 1)}>
            {node.move === PASS ? '–' : describeMove(study.tree.size, node.move)}
          </span>
        {:else}
          <span class="start"></span>
        {/if}
        {#if fault}<b>{FAULT_SIGNS[fault.kind]}</b>{/if}
        {#if node.comment}<i></i>{/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .box {
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    contain: strict;
    scrollbar-width: thin;
  }

  .tree {
    position: relative;
    width: calc(var(--columns) * var(--touch));
    height: calc(var(--rows) * var(--touch));
  }

  svg {
    display: block;
    overflow: visible;
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 0.035;
  }

  .route {
    stroke: var(--accent);
    stroke-width: 0.07;
  }

  button {
    position: absolute;
    top: calc(var(--row) * var(--touch));
    left: calc(var(--column) * var(--touch));
    display: grid;
    place-items: center;
    width: var(--touch);
    height: var(--touch);
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    font-size: calc(var(--touch) * 0.28);
    font-weight: 700;
    outline-offset: -2px;
    cursor: pointer;
    forced-color-adjust: none;
  }

  span {
    display: grid;
    place-items: center;
    width: 72%;
    aspect-ratio: 1;
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--line-strong);
  }

  .black {
    background: #1f2124;
    color: #f6f3ec;
  }

  .white {
    background: #f6f3ec;
    color: #1b1815;
  }

  .start {
    width: 45%;
    border-radius: 20%;
    background: #dcaa5c;
  }

  [aria-current='true'] span {
    box-shadow:
      0 0 0 2px var(--surface),
      0 0 0 5px #f0432a;
  }

  b,
  i {
    position: absolute;
    right: 0;
    border-radius: 1em;
  }

  b {
    top: 0;
    min-width: 1.4em;
    background: #f3c460;
    color: #20160c;
    font-size: 0.9em;
  }

  i {
    right: 3px;
    bottom: 3px;
    width: 10px;
    height: 10px;
    border: 1px solid #fff;
    border-bottom-left-radius: 0;
    background: #1d4fb8;
  }
</style>
