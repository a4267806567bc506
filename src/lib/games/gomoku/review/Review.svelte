<!-- @component The review screen: opens a file, pasted text or, with `?record=<id>`, a recorded game. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { t } from '$lib/i18n';
  import type { ScreenProps } from '$lib/shell/contract/game';
  import BackLink from '$lib/ui/BackLink.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import FullScreen from '$lib/ui/FullScreen.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { SHARE, OPEN } from '$lib/ui/icons';
  import Page from '$lib/ui/Page.svelte';
  import type { GomokuTypes } from '../rules';
  import { gameAfter } from '../rules/game';
  import { shownNames } from '../names';
  import { studiedGame, studiedNames } from './studied-game';
  import DetailsDialog from './DetailsDialog.svelte';
  import ExportDialog from '../parts/ExportDialog.svelte';
  import { Opener } from './opener.svelte';
  import OpenForm from './OpenForm.svelte';
  import StudyBoard from './StudyBoard.svelte';

  let { start }: ScreenProps<GomokuTypes> = $props();

  const opener = new Opener();
  const record = page.url.searchParams.get('record');
  let loading = $state(record !== null);
  let exporting = $state(false);

  const studied = $derived(studiedGame.value);

  onMount(async () => {
    if (record === null) return;
    await opener.openRecord(record);
    loading = false;
    // The game is remembered now. Left in the address, it would replace the next one at a reload.
    await goto(resolve('/gomoku/review/'), { replaceState: true, keepFocus: true });
  });

  /** A file is taken wherever it lands; text, unless it is going into a field. */
  function receive(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    const intoField = event.target instanceof Element && event.target.matches('.field');
    if (!data || (!file && intoField)) return;
    event.preventDefault();
    if (file) void opener.openFile(file);
    else opener.openText(data.getData('text/plain'));
  }
</script>

<svelte:window
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => receive(event, event.dataTransfer)}
  onpaste={(event) => receive(event, event.clipboardData)}
/>

{#if studied && !loading}
  {const { transcript } = $derived(studied)}
  {const names = $derived(studiedNames(studied))}
  <FullScreen title={t('gomoku.review')}>
    {#key studied}
      <StudyBoard {studied} {start}>
        {#snippet top()}
          {const { source } = $derived(opener)}
          <header>
            <BackLink to="gomoku" retrace />
            <button
              class="button quiet about"
              title={t('gomoku.study.details')}
              onclick={() => opener.show('details')}
            >
              <span>{t('gomoku.study.versus', shownNames(names))}</span>
              <small>
                {t(`gomoku.rules.${transcript.rule}`)} ·
                {source && source.file.count > 1
                  ? t('gomoku.study.gameOf', { game: source.index + 1, games: source.file.count })
                  : t('gomoku.study.moveCount', { moves: transcript.moves.length })}
                ▾
              </small>
            </button>
            <button
              class="button icon"
              aria-label={t('gomoku.study.open')}
              title={t('gomoku.study.open')}
              onclick={() => opener.show('open')}
            >
              <Icon path={OPEN} />
            </button>
            <button
              class="button icon"
              aria-label={t('gomoku.export')}
              title={t('gomoku.export')}
              onclick={() => (exporting = true)}
            >
              <Icon path={SHARE} />
            </button>
          </header>
        {/snippet}
      </StudyBoard>
    {/key}
  </FullScreen>

  {#if opener.dialog === 'open'}
    <Dialog
      title={t('gomoku.study.open')}
      closeLabel={t('app.close')}
      onclose={() => opener.show(null)}
    >
      <OpenForm {opener} />
    </Dialog>
  {:else if opener.dialog === 'details'}
    <DetailsDialog {opener} rule={transcript.rule} />
  {:else if exporting}
    <ExportDialog game={gameAfter(transcript)} {names} onclose={() => (exporting = false)} />
  {/if}
{:else if !loading}
  <Page title={t('gomoku.study.open')} backTo="gomoku">
    <div class="card"><OpenForm {opener} /></div>
    <p class="muted">{t('gomoku.study.finishedGames')}</p>
  </Page>
{/if}

<style>
  header {
    display: flex;
    gap: 4px;
    margin-left: -8px;
  }

  .about {
    display: grid;
    flex: 1;
    align-content: center;
    justify-content: start;
    gap: 1px;
    padding: 0 4px;
    font-size: min(1rem, 6.4cqmin);
    text-align: start;
  }

  span,
  small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    color: var(--muted);
    font-weight: 400;
  }
</style>
