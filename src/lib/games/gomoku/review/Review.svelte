<!-- @component The screen for review and analysis. `?record=<id>` opens a recorded game. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { t } from '$lib/i18n';
  import type { ScreenProps } from '$lib/shell/contract/game';
  import FullScreen from '$lib/ui/FullScreen.svelte';
  import Page from '$lib/ui/Page.svelte';
  import type { GomokuTypes } from '../rules';
  import { Opener } from '../study/opener.svelte';
  import Dialogs from './dialogs/Dialogs.svelte';
  import Header from './Header.svelte';
  import OpenForm from './OpenForm.svelte';
  import SetUpBoard from './SetUpBoard.svelte';
  import StudyBoard from './StudyBoard.svelte';

  let { start }: ScreenProps<GomokuTypes> = $props();

  const opener = new Opener();
  let loading = $state(true);
  let settingUp = $state(false);

  const { study } = $derived(opener.desk);

  onMount(async () => {
    const record = page.url.searchParams.get('record');
    await opener.restore();
    await opener.receive(record);
    loading = false;
    // The game is stored now. Left in the address, it would replace the next one at a reload.
    if (record !== null)
      await goto(resolve('/gomoku/review/'), { replaceState: true, keepFocus: true });
  });

  /** A file is taken wherever it lands; text, unless it is going into a field. */
  function receive(event: Event, data: DataTransfer | null): void {
    // A spreadsheet copies a picture of its cells along with their text.
    const isText = data?.types.includes('text/plain') && data.files[0]?.type.startsWith('image/');
    const file = isText ? undefined : data?.files[0];
    const intoField = event.target instanceof Element && event.target.matches('.field');
    if (!data || (!file && intoField)) return;
    event.preventDefault();
    settingUp = false;
    void (file ? opener.openFile(file) : opener.openText(data.getData('text/plain')));
  }
</script>

<svelte:window
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => receive(event, event.dataTransfer)}
  onpaste={(event) => receive(event, event.clipboardData)}
/>

{#if study && !loading}
  {#key study}
    {#if settingUp}
      <FullScreen title={t('gomoku.review')}>
        <SetUpBoard
          from={study.game}
          ondone={async (position) =>
            (settingUp = position !== null && !(await opener.openPosition(position)))}
        />
      </FullScreen>
    {:else}
      <StudyBoard {study} show={(dialog) => opener.show(dialog)}>
        {#snippet top()}<Header {study} {opener} />{/snippet}
      </StudyBoard>
    {/if}
  {/key}
  <Dialogs {study} {opener} {start} onsetup={() => (settingUp = true)} />
{:else if !loading}
  <Page title={t('gomoku.study.open')} backTo="gomoku">
    <div class="card"><OpenForm {opener} /></div>
    <p class="muted">{t('gomoku.study.finishedGames')}</p>
  </Page>
{/if}
