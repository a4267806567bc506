<!-- @component The arrow out of a screen, which Escape follows too. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import Icon from './Icon.svelte';
  import { BACK } from './icons';

  /** `game` is the one whose set-up page it leads to; by default it leads home. */
  let { game }: { game?: string } = $props();
  let link: HTMLAnchorElement;

  function onkeydown({ key, repeat, defaultPrevented, target }: KeyboardEvent): void {
    if (key !== 'Escape' || repeat || defaultPrevented) return;
    // In a field, Escape closes a list or an input method, and must not cost what was typed.
    if (!(target instanceof Element && target.matches('.field, select'))) link.click();
  }
</script>

<svelte:window {onkeydown} />

<a
  class="button quiet icon"
  href={resolve(game ? `/${game}/` : '/')}
  aria-label={t('app.back')}
  bind:this={link}
>
  <Icon path={BACK} />
</a>
