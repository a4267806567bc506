<!-- @component A modal dialog, open for as long as it is mounted. Mark a control `data-first` to focus it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isComposing } from '$lib/platform/input';
  import { rememberFocus } from './focus';
  import Notices from './Notices.svelte';
  import { ignoreBursts } from './stray-input';
  import Icon from '../Icon.svelte';
  import { CLOSE } from '../icons';

  interface Props {
    title: string;
    /** Called on Escape and from the close button. It must unmount the dialog or leave the page. */
    onclose: () => void;
    /** Adds a close button of this name. */
    closeLabel?: string;
    /** Hears the keys other than Escape, which never reach the page behind. */
    onkey?: (event: KeyboardEvent) => void;
    /** Whether it opens by itself, while the player may still be tapping at the game. */
    unasked?: boolean;
    /** Makes it a sheet, or a side panel on a wide screen, with this in the rest of the window. */
    beside?: Snippet;
    children: Snippet;
  }

  let { title, onclose, closeLabel, onkey, unasked = false, beside, children }: Props = $props();
  const titleId = $props.id();
  const returnFocus = rememberFocus();

  function open(dialog: HTMLDialogElement): () => void {
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
    return returnFocus;
  }

  function onkeydown(event: KeyboardEvent): void {
    // Keys pressed in a dialog are not moves in the game behind it.
    event.stopPropagation();
    if (event.key !== 'Escape') return onkey?.(event);
    if (isComposing(event) || event.defaultPrevented) return;
    event.preventDefault();
    if (!event.repeat) onclose();
  }

  /** When the control that had the focus is removed, keys bypass the dialog. Escape still closes it. */
  function stopStrayKey(event: KeyboardEvent): void {
    if (event.target === document.body) event.stopPropagation();
  }
</script>

<svelte:window onkeydowncapture={stopStrayKey} />

<dialog
  class={beside ? 'sheet' : 'card'}
  aria-labelledby={titleId}
  {onclose}
  {onkeydown}
  {@attach open}
  {@attach unasked && ignoreBursts}
>
  {@render beside?.()}
  <div class={{ card: beside }}>
    <header>
      <h2 id={titleId}>{title}</h2>
      {#if closeLabel}
        <button
          type="button"
          class="button quiet icon"
          aria-label={closeLabel}
          title={closeLabel}
          onclick={onclose}
        >
          <Icon path={CLOSE} />
        </button>
      {/if}
    </header>
    {@render children()}
  </div>
  <Notices />
</dialog>

<style>
  dialog {
    width: min(24rem, 100vw - 24px);
    max-width: none;
    max-height: calc(100dvh - 16px - env(safe-area-inset-top) - env(safe-area-inset-bottom));
    padding: 18px;
    color: inherit;
    box-shadow: var(--shadow);
    overscroll-behavior: contain;
    scroll-padding-bottom: 5rem;
    animation: arrive 180ms ease-out;
  }

  dialog::backdrop {
    background: var(--scrim);
  }

  div {
    display: flex;
    flex-direction: column;
    gap: clamp(6px, 4vh - 16px, 12px);
  }

  /* The main button has the focus, so it stays in view in a dialog that must scroll. */
  div :global(.primary[data-first]) {
    position: sticky;
    bottom: -12px;
    box-shadow:
      0 3px 0 var(--fill-edge),
      0 0 0 6px var(--surface);
  }

  header {
    display: flex;
    align-items: center;
  }

  h2 {
    flex: 1;
    font-size: 1.35rem;
  }

  header button {
    margin: -10px -10px -10px 0;
  }

  .sheet {
    display: grid;
    grid-template: minmax(24%, 1fr) auto / minmax(0, 1fr);
    width: 100%;
    height: 100%;
    max-height: none;
    margin: 0;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
    overflow: clip;
    border: 0;
    background: var(--page);
    animation: none;
  }

  .sheet > div {
    gap: clamp(4px, 1.3vh, 16px);
    justify-self: center;
    width: min(100%, 32rem);
    padding: 14px 16px max(2px, env(safe-area-inset-bottom));
    overflow: auto;
    border-bottom: 0;
    border-end-start-radius: 0;
    border-end-end-radius: 0;
    box-shadow: var(--shadow);
    animation: rise 260ms ease-out;
  }

  .sheet > div > :global(*) {
    flex: none;
  }

  @media (orientation: landscape) and (min-width: 560px) {
    .sheet {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(25rem, 60%);
      padding-block: min(1vh, 16px);
      padding-right: max(2vw, env(safe-area-inset-right));
    }

    .sheet > div {
      align-self: center;
      max-height: 100%;
      padding: min(3vh, 24px) min(4vh, 24px) min(1vh, 12px);
      border: 1px solid var(--line);
      border-radius: var(--radius-large);
    }
  }

  @keyframes rise {
    from {
      translate: 0 48px;
    }
  }

  @keyframes arrive {
    from {
      translate: 0 14px;
      scale: 0.97;
    }
  }
</style>
