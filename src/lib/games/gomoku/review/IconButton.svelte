<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';

  interface Props {
    label: string;
    icon: string;
    enabled?: boolean;
    /** Makes it a button that stays pressed. */
    pressed?: boolean;
    onclick: () => void;
  }

  let { label, icon, enabled = true, pressed, onclick }: Props = $props();
</script>

<!-- Never truly disabled, which would drop the focus when it is pressed for the last time. -->
<button
  type="button"
  class="button icon"
  aria-label={label}
  title={label}
  aria-disabled={!enabled}
  aria-pressed={pressed}
  onclick={() => enabled && onclick()}
>
  <Icon path={icon} />
</button>

<style>
  button[aria-pressed='true'] {
    border: 2px solid var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
