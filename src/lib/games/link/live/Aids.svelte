<!-- @component Hint, Shuffle and Undo with their keys. `compact` leaves the icons and counts. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { isShortcut, keyOf } from '$lib/platform/input';
  import type { Play } from '$lib/shell/contract/play';
  import Icon from '$lib/ui/Icon.svelte';
  import { HINT, UNDO } from '$lib/ui/icons';
  import type { SoloTypes } from '../rules/state';

  const SHUFFLE = 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3';

  interface Props {
    play: Play<SoloTypes>;
    compact: boolean;
    onaid: (aid: 'hint' | 'shuffle' | 'undo') => void;
  }

  let { play, compact, onaid }: Props = $props();

  const aids = $derived.by(() => {
    const { hints, hint, shuffles, past, terms } = play.state;
    const all = [
      { name: 'hint', key: 'H', icon: HINT, count: hints, ready: hints > 0 || hint !== null },
      { name: 'shuffle', key: 'S', icon: SHUFFLE, count: shuffles, ready: shuffles > 0 },
      { name: 'undo', key: 'U', icon: UNDO, count: null, ready: past.length > 0 },
    ] as const;
    return terms.undo ? all : all.slice(0, 2);
  });
  const playing = $derived(play.state.phase === 'playing');

  function onkeydown(event: KeyboardEvent): void {
    const aid = aids.find((aid) => aid.key === keyOf(event).toUpperCase());
    if (aid && playing && !event.repeat && !isShortcut(event)) onaid(aid.name);
  }
</script>

<svelte:window {onkeydown} />

{#each aids as { name, key, icon, count, ready } (name)}
  <button
    class={['button', { icon: compact }]}
    aria-label={count === null
      ? t(`link.${name}`)
      : t('link.withCount', { aid: t(`link.${name}`), count })}
    aria-disabled={!ready || !playing}
    aria-keyshortcuts={key}
    data-single-tap={count === null ? undefined : ''}
    title="{t(`link.${name}`)} ({key})"
    onclick={() => playing && onaid(name)}
  >
    <Icon path={icon} />
    {#if !compact}<span class={{ spare: count === null }}>{t(`link.${name}`)}</span>{/if}
    {#if count !== null}<b>{count}</b>{/if}
  </button>
{/each}

<style>
  button {
    position: relative;
  }

  button:not(.icon) {
    gap: 5px;
    padding-inline: clamp(8px, 3vw, 18px);
    font-size: min(1rem, 5.6vw);
  }

  b {
    min-width: 1.45em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.8em;
    line-height: 1.45;
  }

  .icon b {
    position: absolute;
    top: -2px;
    right: -2px;
    font-size: 11px;
  }

  /* In a column beside the board, each word goes under its icon. */
  @media (orientation: landscape) and (max-height: 520px) {
    button:not(.icon) {
      flex-direction: column;
      gap: 0;
      padding: 4px;
      font-size: 0.85rem;
    }

    b {
      position: absolute;
      top: 4px;
      right: 6px;
    }
  }

  /* Three words would need a second row. */
  @media (max-width: 400px) {
    .spare {
      display: none;
    }
  }
</style>
