<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import type { Action } from '../contract/game';

  /** The `main` one is large, and has the focus when its dialog opens. */
  let { action, main = false }: { action: Action; main?: boolean } = $props();

  const look = $derived({
    class: ['button', main ? 'large primary' : 'plain'],
    'data-first': main || undefined,
  });
</script>

{#snippet content()}<Icon path={action.icon} size={main ? 22 : 18} />{action.label}{/snippet}

{#if 'href' in action}
  <a {...look} href={action.href}>{@render content()}</a>
{:else}
  <button {...look} onclick={() => action.run()}>{@render content()}</button>
{/if}

<style>
  .button {
    overflow-wrap: anywhere;
  }

  .plain {
    gap: 5px;
    padding-inline: 8px;
    font-size: 0.9rem;
  }
</style>
