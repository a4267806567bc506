<!-- @component Shows what `notify` says. -->
<script lang="ts">
  import { dismissNotice, notices } from './notices.svelte';

  function act(): void {
    notices.current?.action?.run();
    dismissNotice();
  }
</script>

<div role="status">
  {#if notices.current}
    {#key notices.current}
      <!-- A popover, because only the top layer shows above an open dialog. -->
      <div class="notice" popover="manual" {@attach (notice) => notice.showPopover?.()}>
        <p>{notices.current.text}</p>
        {#if notices.current.action}
          <button class="button" onclick={act}>{notices.current.action.label}</button>
        {/if}
      </div>
    {/key}
  {/if}
</div>

<style>
  .notice {
    position: fixed;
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
