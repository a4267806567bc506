<script lang="ts">
  import '$lib/ui/tokens.css';
  import '$lib/ui/base.css';
  import { onMount, type Snippet } from 'svelte';
  import { page } from '$app/state';
  import { locale } from '$lib/platform/language';
  import { sleepAudio, wakeAudio } from '$lib/platform/sound/output.svelte';
  import { updates } from '$lib/platform/updates.svelte';
  import Notices from '$lib/ui/Notices.svelte';
  import QuestionDialog from '$lib/ui/QuestionDialog.svelte';
  import { theme } from '$lib/ui/theme';

  let { children }: { children: Snippet } = $props();

  const showingRun = $derived(/\/(play|replay)$/.test(page.route.id ?? ''));

  onMount(() => void updates.start());

  // Before the page's own effects, which may read the tokens to paint a canvas.
  $effect.pre(() => {
    const root = document.documentElement;
    root.lang = locale();
    root.dataset.theme = theme();
    const colour = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', colour);
  });
</script>

<svelte:window onpointerupcapture={wakeAudio} onkeydowncapture={wakeAudio} />
<svelte:document onvisibilitychange={() => (document.hidden ? sleepAudio() : wakeAudio())} />

<div data-game={page.params.game}>
  {#key page.url.pathname}{@render children()}{/key}
  <QuestionDialog />
  <div role="status">
    {#if updates.available && !updates.postponed && !showingRun}
      {#await import('$lib/ui/UpdateOffer.svelte') then { default: UpdateOffer }}
        <UpdateOffer />
      {/await}
    {/if}
  </div>
  <Notices />
</div>
