<!-- @component A link drawn as a card: a picture, a name, a line about it, and a tick once it is done. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { FORWARD, TICK } from '$lib/ui/icons';

  interface Props {
    /** A screen of Gomoku's, and what it is asked for. */
    screen: string;
    query?: string;
    name: string;
    note: string;
    done?: boolean;
    children: Snippet;
  }

  let { screen, query, name, note, done = false, children }: Props = $props();
</script>

<a class="card" href={resolve(query ? `/gomoku/${screen}/?${query}` : `/gomoku/${screen}/`)}>
  <span class="picture">{@render children()}</span>
  <span class="words">
    <span class="display">{name}</span>
    <small class="muted">{note}</small>
  </span>
  <span class={['mark', { done }]}>
    <Icon path={done ? TICK : FORWARD} size={18} />
    {#if done}<span class="visually-hidden">{t('gomoku.lessons.done')}</span>{/if}
  </span>
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 8px 12px 8px 8px;
    color: inherit;
    text-decoration: none;
  }

  @media (hover: hover) {
    a:hover {
      border-color: var(--accent);
    }
  }

  .picture {
    display: grid;
    flex: none;
    place-items: center;
    width: clamp(56px, 10vmin, 84px);
    aspect-ratio: 1;
    border-radius: 10px;
    background: var(--accent-wash);
    color: var(--accent);
  }

  .words {
    display: grid;
    flex: 1;
    line-height: 1.3;
  }

  .mark {
    display: grid;
    padding: 3px;
    border-radius: 50%;
    color: var(--muted);
  }

  .done {
    background: var(--good);
    color: var(--surface);
  }
</style>
