<!-- @component Whichever of the review's dialogs is open. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Start } from '$lib/shell/contract/game';
  import Icon from '$lib/ui/Icon.svelte';
  import { HELP, PLAY, SHARE } from '$lib/ui/icons';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { SKIP } from '../../parts/icons';
  import type { GomokuTypes } from '../../rules';
  import { PASS } from '../../rules/board';
  import type { Opener } from '../../study/opener.svelte';
  import type { Study } from '../../study/study.svelte';
  import { namedTree } from '../../study/subject';
  import { SAVE, STONES } from '../icons';
  import OpenForm from '../OpenForm.svelte';
  import CommentDialog from './CommentDialog.svelte';
  import DetailsDialog from './DetailsDialog.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import GamesDialog from './GamesDialog.svelte';
  import PlayOnDialog from './PlayOnDialog.svelte';
  import SaveDialog from './SaveDialog.svelte';

  interface Props {
    study: Study;
    opener: Opener;
    start: Start<GomokuTypes>;
    onsetup: () => void;
  }

  let { study, opener, start, onsetup }: Props = $props();

  const { dialog, desk, source } = $derived(opener);
  const onclose = (): void => opener.show(null);

  const menu = $derived([
    {
      label: desk.title ? t('gomoku.study.rename') : t('gomoku.study.save'),
      icon: SAVE,
      run: () => opener.show('save'),
    },
    { label: t('gomoku.export'), icon: SHARE, run: () => opener.show('export') },
    { label: t('gomoku.study.setUp'), icon: STONES, run: onsetup },
    ...(study.game.ending
      ? []
      : [
          { label: t('gomoku.study.passTurn'), icon: SKIP, run: () => study.play(PASS) },
          { label: t('gomoku.study.playOn'), icon: PLAY, run: () => opener.show('playOn') },
        ]),
    { label: t('gomoku.study.details'), icon: HELP, run: () => opener.show('details') },
  ]);

  function pick(run: () => unknown): void {
    onclose();
    run();
  }
</script>

{#if dialog === 'menu'}
  <Dialog title={t('result.more')} closeLabel={t('app.close')} {onclose}>
    {#each menu as { label, icon, run } (label)}
      <button class="button" onclick={() => pick(run)}><Icon path={icon} />{label}</button>
    {/each}
  </Dialog>
{:else if dialog === 'open'}
  <Dialog title={t('gomoku.study.open')} closeLabel={t('app.close')} {onclose}>
    <OpenForm {opener} />
  </Dialog>
{:else if dialog === 'games' && source}
  <GamesDialog {opener} {...source} />
{:else if dialog === 'details'}
  <DetailsDialog {study} {opener} />
{:else if dialog === 'save'}
  <SaveDialog {desk} tree={namedTree(study)} {onclose} />
{:else if dialog === 'export'}
  <ExportDialog tree={namedTree(study)} {onclose} />
{:else if dialog === 'comment'}
  <CommentDialog {study} {onclose} />
{:else if dialog === 'playOn'}
  <PlayOnDialog {study} {start} {onclose} />
{/if}

<style>
  button {
    justify-content: start;
    gap: 12px;
  }
</style>
