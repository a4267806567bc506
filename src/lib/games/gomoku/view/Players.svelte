<!-- @component Both players, with the one to move, or the winner, picked out. -->
<script lang="ts">
  import type { Names } from '../formats/draft';
  import type { State } from '../rules';
  import { COLOURS } from '../rules/board';
  import { toMove } from '../rules/game';
  import { t } from './words';

  let { game, names }: { game: State; names: Names } = $props();

  const active = $derived(game.ending ? game.ending.winner : toMove(game));
  const doing = $derived(
    game.ending ? t.winner : active === game.computer?.colour ? t.thinking : t.toMove,
  );
</script>

<ul>
  {#each COLOURS as colour (colour)}
    {const level = $derived(game.computer?.colour === colour && t.levels[game.computer.level])}
    <li aria-current={colour === active}>
      <span class={['stone', colour]} role="img" aria-label={t.colours[colour]}></span>
      <bdi>{names[colour]}</bdi>
      <small>{colour === active ? doing : level || t.colours[colour]}</small>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
    margin: 0;
    padding: 0;
    font-size: min(1rem, 5.6cqmin);
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: 8px;
    padding: 5px 8px;
    border: 2px solid var(--surface);
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.2;
    transition: border-color var(--quick);
  }

  li[aria-current='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .stone {
    grid-row: span 2;
    align-self: center;
    width: 26px;
    height: 26px;
    border-radius: 50%;
    forced-color-adjust: none;
  }

  .black {
    background: radial-gradient(circle at 35% 28%, #74787e, #232427 42%, #060607);
    box-shadow:
      0 0 0 1px #fff4,
      0 2px 3px #0006;
  }

  .white {
    background: radial-gradient(circle at 38% 32%, #fff 25%, #e9e6dd 60%, #b3ab99);
    box-shadow:
      0 0 0 1px #0003,
      0 2px 3px #0005;
  }

  bdi,
  small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  bdi {
    font-weight: 700;
  }

  small {
    color: var(--muted);
  }

  [aria-current='true'] small {
    color: var(--accent);
    font-weight: 600;
  }

  @media (forced-colors: active) {
    li {
      border-color: Canvas;
    }

    li[aria-current='true'] {
      border-color: Highlight;
    }
  }
</style>
