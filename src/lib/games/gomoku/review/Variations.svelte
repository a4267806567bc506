<!-- @component The tree of moves, and what can be done to the move on the board. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { notify } from '$lib/ui/overlays/notices.svelte';
  import type { Coach } from '../study/coach.svelte';
  import type { Study } from '../study/study.svelte';
  import IconButton from './IconButton.svelte';
  import { DELETE, PROMOTE } from './icons';
  import TreeView from './TreeView.svelte';

  let { study, coach }: { study: Study; coach: Coach } = $props();

  function promote(): void {
    const { result } = study.tree;
    const run = study.promote();
    if (result) notify(t('gomoku.study.resultDropped'), { label: t('gomoku.undo'), run });
  }

  function remove(): void {
    notify(t('gomoku.study.deleted'), { label: t('gomoku.undo'), run: study.remove() });
  }
</script>

<section aria-label={t('gomoku.study.panels.variations')}>
  <TreeView {study} reviews={coach.reviews} />
  <div>
    <IconButton
      label={t('gomoku.study.promote')}
      icon={PROMOTE}
      enabled={study.inVariation}
      onclick={promote}
    />
    <IconButton
      label={t('gomoku.study.deleteMove')}
      icon={DELETE}
      enabled={study.step > 0}
      onclick={remove}
    />
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    gap: 6px;
  }

  div {
    display: grid;
    align-content: start;
    gap: 4px;
  }
</style>
