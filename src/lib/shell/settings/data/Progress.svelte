<!-- @component A job under way, and the button that stops it. -->
<script lang="ts">
  import { t } from '$lib/i18n';

  interface Props {
    label: string;
    /** From 0 to 1; null while it is not known. */
    share: number | null;
    oncancel: () => void;
  }

  let { label, share, oncancel }: Props = $props();
</script>

<p class="muted" aria-hidden="true">{label}…</p>
{#if share === null}
  <progress aria-label={label}></progress>
{:else}
  <progress aria-label={label} value={share}></progress>
{/if}
<button class="button" onclick={oncancel} {@attach (button) => button.focus()}>
  {t('app.cancel')}
</button>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
