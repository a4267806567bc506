<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';

  interface Props {
    label: string;
    icon: string;
    enabled?: boolean;
    primary?: boolean;
    /** The key that does the same. */
    shortcut?: string;
    onclick: () => void;
  }

  let { label, icon, enabled = true, primary = false, shortcut, onclick }: Props = $props();
</script>

<!-- Never truly disabled, which would drop the focus when it is pressed for the last time. -->
<button
  class={['button', { primary }]}
  aria-disabled={!enabled}
  aria-keyshortcuts={shortcut}
  title={shortcut && `${label} (${shortcut})`}
  onclick={() => enabled && onclick()}
>
  <Icon path={icon} />{label}
</button>

<style>
  button {
    flex: 1 1 0;
    flex-direction: column;
    gap: 2px;
    min-width: min-content;
    min-height: max(54px, var(--tool-height, 0px));
    padding-inline: 4px;
    font-size: min(0.8rem, 5vmin);
    word-break: keep-all;
  }
</style>
