<!-- @component A maze's ways out. A link must open on one that can be played; a file need not. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import { download } from '$lib/platform/files';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { share } from '$lib/ui/share';
  import { makeMazeCode } from '../formats/maze-code';
  import { makeMazeText } from '../formats/text';
  import { findFaults } from '../rules/maze';
  import { draft } from './draft.svelte';
  import { explainMazeProblem } from '../formats/problem';

  let { onclose }: { onclose: () => void } = $props();

  const maze = $derived(draft.maze);
  const fault = $derived(findFaults(maze).at(0));

  async function shareLink(): Promise<void> {
    const url = new URL(`${resolve('/snake/maze/')}#${makeMazeCode(maze)}`, location.href).href;
    await share({ url });
    onclose();
  }

  function saveFile(): void {
    const name = maze.title.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
    download(`${name || 'snake'}.maze.txt`, new Blob([makeMazeText(maze)], { type: 'text/plain' }));
  }
</script>

<Dialog title={t('snake.mazeEditor.share')} closeLabel={t('app.close')} {onclose}>
  {#if fault}<p class="problem">{explainMazeProblem(t, fault)}</p>{/if}
  <button class="button large primary" disabled={fault !== undefined} onclick={shareLink}>
    {t('snake.mazeEditor.shareLink')}
  </button>
  <button class="button large" onclick={saveFile}>{t('snake.mazeEditor.saveFile')}</button>
</Dialog>
