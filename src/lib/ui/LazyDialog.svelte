<!-- @component Shows a dialog whose code loads on need. If it cannot load, says so instead. -->
<script lang="ts" generics="Loaded">
  import { onDestroy, type Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import Dialog from './overlays/Dialog.svelte';
  import { rememberFocus } from './overlays/focus';

  interface Props {
    loading: Promise<Loaded>;
    onclose: () => void;
    children: Snippet<[Loaded]>;
  }

  let { loading, onclose, children }: Props = $props();

  // By the time the dialog has loaded, a hidden board has already lost the focus.
  onDestroy(rememberFocus());
</script>

{#await loading then loaded}
  {@render children(loaded)}
{:catch}
  <Dialog title={t('app.notLoaded')} closeLabel={t('app.close')} {onclose}>
    <button class="button primary" onclick={() => location.reload()}>{t('app.reload')}</button>
  </Dialog>
{/await}
