<!-- @component The arrow out of a screen, which Escape follows too. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import Icon from './Icon.svelte';
  import { BACK } from './icons';
  import { canRetrace } from './trail';

  interface Props {
    /** The page that it leads to, such as a game's id for its set-up page; by default, home. */
    to?: string;
    /** For a page with several ways in: it leads to where the player came from, if that is known. */
    retrace?: boolean;
  }

  let { to, retrace = false }: Props = $props();
  let link: HTMLAnchorElement;

  const path = $derived(to ? (`/${to}/` as const) : '/');

  function onclick(event: MouseEvent): void {
    if (!retrace || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (canRetrace()) history.back();
    // A new entry would make this page the place that the next one's arrow returns to.
    else void goto(resolve(path), { replaceState: true });
  }

  function onkeydown({ key, repeat, defaultPrevented, target }: KeyboardEvent): void {
    if (key !== 'Escape' || repeat || defaultPrevented) return;
    // In a field, Escape closes a list or an input method, and must not cost what was typed.
    if (!(target instanceof Element && target.matches('.field, select'))) link.click();
  }
</script>

<svelte:window {onkeydown} />

<a
  class="button quiet icon"
  href={resolve(path)}
  aria-label={t('app.back')}
  {onclick}
  bind:this={link}
>
  <Icon path={BACK} />
</a>
