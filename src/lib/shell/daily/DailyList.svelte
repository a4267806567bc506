<!-- @component One day's dailies, each a tap from its board and ticked when done. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { TICK } from '$lib/ui/icons';
  import type { Game } from '../contract/game';
  import { playDaily } from './play-daily';

  let { games, day, done }: { games: Game[]; day: string; done: string[] } = $props();
</script>

<ul>
  {#each games as game (game.id)}
    {const isDone = $derived(done.includes(game.id))}
    <li data-game={game.id}>
      <button
        class={['button', { done: isDone }]}
        aria-label={t(isDone ? 'daily.done' : 'daily.play', { game: t(game.name) })}
        onclick={() => playDaily(game, day)}
      >
        <span class="emblem"><game.Emblem /></span>
        {t(game.name)}
        <span class="tick">
          {#if isDone}<Icon path={TICK} size={15} />{/if}
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    flex: 1 1 3rem;
  }

  /* Very large text: two rows of two. */
  @media (max-width: 16em) {
    li {
      flex-basis: 40%;
    }
  }

  button {
    position: relative;
    flex-flow: var(--daily-flow, column);
    gap: 0 10px;
    padding: 5px 4px;
    border-color: var(--line);
    background: var(--surface);
    font-size: var(--daily-text, 0.9rem);
  }

  .emblem,
  .emblem :global(svg) {
    display: block;
    width: var(--daily-emblem, 34px);
    height: var(--daily-emblem, 34px);
  }

  .tick {
    position: absolute;
    inset: -4px -4px auto auto;
    display: grid;
    place-content: center;
    width: 20px;
    height: 20px;
    border: 1.5px dashed var(--line-strong);
    border-radius: 50%;
    background: var(--surface);
  }

  .done .tick {
    border: 0;
    background: var(--good);
    color: var(--surface);
  }

  .tick :global(svg) {
    stroke-width: 3.5;
  }
</style>
