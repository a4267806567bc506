<script lang="ts">
  import '$lib/ui/tokens.css';
  import '$lib/ui/base.css';
  import { onMount, type Snippet } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import { games } from '$lib/games/registry';
  import { setGames } from '$lib/shell/contract/games';
  import StorageWarnings from '$lib/shell/saves/StorageWarnings.svelte';
  import UpdateOffer from '$lib/shell/install/UpdateOffer.svelte';
  import { t } from '$lib/i18n';
  import { notify } from '$lib/ui/overlays/notices.svelte';
  import { languageChoice, loadLanguage, locale } from '$lib/i18n/language.svelte';
  import { noteForNextStart } from '$lib/platform/next-start';
  import { sleepAudio, wakeAudio } from '$lib/platform/sound/output.svelte';
  import { updates } from '$lib/platform/updates.svelte';
  import Notices from '$lib/ui/overlays/Notices.svelte';
  import QuestionDialog from '$lib/ui/overlays/QuestionDialog.svelte';
  import { dropStrayInput } from '$lib/ui/overlays/stray-input';
  import { theme, themeChoice } from '$lib/ui/theme';
  import { countStep } from '$lib/ui/trail';

  let { children }: { children: Snippet } = $props();

  const showingRun = $derived(/\/(play|replay|open)$/.test(page.route.id ?? ''));
  // Elsewhere the offer would cover Start or a puzzle's buttons.
  const offersUpdate = $derived(page.route.id === '/');

  setGames(games);
  afterNavigate(countStep);
  onMount(dropStrayInput);
  onMount(() => void updates.start());

  $effect(() => void loadLanguage().catch(() => notify(t('app.notLoaded'))));

  $effect(() => noteForNextStart('theme', themeChoice.value));
  $effect(() => noteForNextStart('language', languageChoice.value));

  // Before the page's own effects, which may read the tokens to paint a canvas.
  $effect.pre(() => {
    const root = document.documentElement;
    root.lang = locale();
    root.dataset.theme = theme();
    const colour = document.querySelector<HTMLElement>('meta[name="theme-color"]');
    colour?.setAttribute('content', colour.dataset[theme()] ?? '');
  });
</script>

<svelte:window onpointerupcapture={wakeAudio} onkeydowncapture={wakeAudio} />
<svelte:document onvisibilitychange={() => (document.hidden ? sleepAudio() : wakeAudio())} />

<div data-game={page.params.game}>
  {#key page.url.pathname}{@render children()}{/key}
  <QuestionDialog />
  <StorageWarnings {showingRun} />
  <div role="status">
    {#if updates.available && !updates.postponed && offersUpdate}
      <UpdateOffer />
    {/if}
  </div>
  <Notices onPage />
</div>
