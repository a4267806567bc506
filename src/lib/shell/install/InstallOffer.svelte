<!--
  @component An Install button, where the app can be installed and is not yet. It may appear a moment
  after the page, so put it where it pushes nothing aside.
-->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { install } from '$lib/platform/install.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import InstallDirections from './InstallDirections.svelte';

  const DOWNLOAD = 'M12 4v11M8 11l4 4 4-4M5 20h14';

  let directing = $state(false);
  const onclose = (): void => void (directing = false);

  function onclick(): void {
    if (install.way === 'button') void install.ask();
    else directing = true;
  }
</script>

{#if install.way !== 'none'}
  <button class="button" {onclick}><Icon path={DOWNLOAD} size={18} />{t('install.install')}</button>
{/if}

{#if directing}
  <InstallDirections {onclose} />
{/if}

<style>
  /* Narrow enough to stand beside the app's name on the smallest phone. */
  button {
    padding-inline: 10px;
    font-size: 0.9rem;
  }
</style>
