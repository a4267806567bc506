<!--
  @component Shows what `notify` says. All that is outside a modal dialog is inert and unheard, so the
  page and each dialog hold one of these, and the one that came last shows the notice.
-->
<script lang="ts" module>
  const hosts: string[] = $state([]);
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { dismissNotice, notices } from './notices.svelte';

  /** The page's is beneath every dialog, even one that opened before it was drawn. */
  let { onPage = false }: { onPage?: boolean } = $props();
  const id = $props.id();

  onMount(() => {
    hosts.splice(onPage ? 0 : hosts.length, 0, id);
    return () => hosts.splice(hosts.indexOf(id), 1);
  });

  function act(): void {
    const action = notices.current?.action;
    dismissNotice();
    action?.run();
  }
</script>

<div role="status">
  {#if notices.current && hosts.at(-1) === id}
    {#key notices.current}
      <div class="notice">
        <p>{notices.current.text}</p>
        {#if notices.current.action}
          <button type="button" class="button" onclick={act}>{notices.current.action.label}</button>
        {/if}
      </div>
    {/key}
  {/if}
</div>

<style>
  .notice {
    position: fixed;
    z-index: 9;
    inset: auto 12px max(12px, env(safe-area-inset-bottom));
    display: flex;
    align-items: center;
    gap: 12px;
    width: fit-content;
    max-width: min(30rem, 100vw - 24px);
    margin: 0 auto;
    padding: 10px 16px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--text);
    color: var(--page);
    box-shadow: var(--shadow);
    /* Taps go through to the board underneath. */
    pointer-events: none;
  }

  button {
    flex: none;
    margin: -4px -10px -4px 0;
    pointer-events: auto;
  }
</style>
