<!--
  @component Opens `?record=<id>` as a replay, and a link's fragment or a file as a challenge. With
  none of them, it asks for one.
-->
<script lang="ts">
  import { afterNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import type { Result } from '$lib/core/result';
  import { t } from '$lib/i18n';
  import { historyPath } from '../history/history-path';
  import ReplayScreen from './ReplayScreen.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { getGames } from '../contract/games';
  import Invitation from './Invitation.svelte';
  import OpenForm from './OpenForm.svelte';
  import { explain, openRun, type Opened, type OpenProblem, type Source } from './open';

  const games = getGames();
  let file: File | null = $state.raw(null);
  let result: Result<Opened, OpenProblem> | null = $state.raw(null);
  /** Whether the page before is the one to go back to. A game's own would start a new run. */
  let canGoBack = false;

  /** A file lives in this page alone, so watching it must not lead to another. */
  const here = $derived(page.route.id === '/open' ? '/open/' : '/replay/');
  const record = $derived(page.url.searchParams.get('record'));
  const code = $derived(page.url.hash.slice(1));
  const watching = $derived(record !== null || page.url.searchParams.has('watch'));
  const source: Source | null = $derived.by(() => {
    if (record !== null) return { record };
    return code ? { code } : file && { file };
  });

  $effect(() => {
    result = null;
    if (!source) return;
    const opening = new AbortController();
    void openRun(games, source, opening.signal).then((opened) => {
      if (!opening.signal.aborted) result = opened;
    });
    return () => opening.abort();
  });

  afterNavigate(({ from }) => {
    canGoBack = ['/history', '/replay', '/open'].includes(from?.route.id ?? '');
  });

  function close({ timeline }: Opened): void {
    if (canGoBack) return history.back();
    const path = record
      ? historyPath(timeline.run.game, timeline.table)
      : (`${here}#${code}` as const);
    void goto(resolve(path), { replaceState: true });
  }
</script>

{#if result?.ok}
  {const opened = $derived(result.value)}
  <div data-game={opened.game.id}>
    {#if watching}
      <ReplayScreen {...opened} onclose={() => close(opened)} />
    {:else}
      <Invitation {opened} onwatch={() => goto(resolve(`${here}?watch#${code}`))} />
    {/if}
  </div>
{:else}
  <Page
    title={record ? t('replay.replay') : code ? t('challenge.challenge') : t('open.open')}
    retrace
  >
    {#if result}
      <p class="card problem" role="alert">{explain(result.problem)}</p>
    {:else if source}
      <p class="muted" role="status">{t('challenge.checking')}</p>
    {/if}
    {#if !record && !code}
      <OpenForm onfile={(picked) => (file = picked)} />
    {:else if result}
      <a class="button primary" href={resolve('/')}>{t('run.mainMenu')}</a>
    {/if}
  </Page>
{/if}
