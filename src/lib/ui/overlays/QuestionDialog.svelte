<!-- @component Shows what `confirm` asks. -->
<script lang="ts">
  import { beforeNavigate } from '$app/navigation';
  import Dialog from './Dialog.svelte';
  import { asked } from './question.svelte';
  import { t } from '../words';

  const decline = (): void => asked.open?.answer(false);
  beforeNavigate(decline);
</script>

{#if asked.open}
  <Dialog title={asked.open.title} onclose={decline}>
    <p class="muted">{asked.open.text}</p>
    <div class="row">
      <button class="button" data-first onclick={decline}>{t.cancel}</button>
      <button class="button primary" onclick={() => asked.open?.answer(true)}>
        {asked.open.yes}
      </button>
    </div>
  </Dialog>
{/if}
