<!-- @component The frame of every screen but the home page and the board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import BackLink from './BackLink.svelte';

  interface Props {
    title: string;
    /** Where Back leads, as in `BackLink`. */
    backTo?: string;
    retrace?: boolean;
    wide?: boolean;
    /** Whether the header stays in view, for a page that opens scrolled. */
    pinned?: boolean;
    /** Buttons at the end of the header. */
    actions?: Snippet;
    children: Snippet;
  }

  let { title, backTo, retrace, wide = false, pinned = false, actions, children }: Props = $props();
</script>

<svelte:head><title>{title} · {t('app.app')}</title></svelte:head>

<main class={['stack', { wide }]}>
  <header class={{ pinned }}>
    <BackLink to={backTo} {retrace} />
    <h1 tabindex="-1">{title}</h1>
    {@render actions?.()}
  </header>
  {@render children()}
</main>

<style>
  main {
    --side: max(16px, env(safe-area-inset-left), env(safe-area-inset-right));
    max-width: calc(34rem + 2 * var(--side));
    margin: auto;
    padding: max(8px, env(safe-area-inset-top)) var(--side) max(24px, env(safe-area-inset-bottom));
    gap: 16px;
  }

  .wide {
    max-width: var(--page-width, 62rem);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
    margin: 0 -8px -4px -12px;
  }

  .pinned {
    position: sticky;
    z-index: 1;
    top: 0;
    padding: env(safe-area-inset-top) 8px 0 0;
    background: var(--page);
  }

  header > :global(.quiet:not(.icon)) {
    padding-inline: 8px;
  }

  /* The buttons move to a row of their own before a word of the title breaks. */
  h1 {
    flex: 1;
    max-width: 100%;
    overflow-wrap: break-word;
    word-break: keep-all;
    font-size: 1.4rem;
  }

  @media (min-height: 720px) and (min-width: 600px) {
    main {
      padding-top: 32px;
    }
  }
</style>
