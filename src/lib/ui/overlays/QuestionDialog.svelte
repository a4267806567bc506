<!-- @component Shows what `confirm` asks. -->
<script lang="ts">
  import { beforeNavigate } from '$app/navigation';
  import { t } from '$lib/i18n';
  import Dialog from './Dialog.svelte';
  import { asked } from './question.svelte';

  const decline = (): void => asked.open?.answer(false);
  beforeNavigate(decline);
</script>

{#if asked.open}
  <Dialog title={asked.open.title} onclose={decline}>
    <p class="muted">{asked.open.text}</p>
    <div class="row">
      <button class="button" data-first onclick={decline}>{t('app.cancel')}</button>
      <button class="button primary" onclick={() => asked.open?.answer(true)}>
        {asked.open.yes}
      </button>
    </div>
  </Dialog>
{/if}
