<!-- @component A maze's ways out. A link must open on one that can be played; a file need not. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { download } from '$lib/platform/files';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { share } from '$lib/ui/share';
  import { t as ui } from '$lib/ui/words';
  import { makeMazeCode } from '../formats/link';
  import { makeMazeText } from '../formats/text';
  import { tidyTitle } from '../formats/title';
  import type { Maze, MazeFault } from '../rules/maze';
  import { problemInWords, t } from './words';

  interface Props {
    maze: Maze;
    fault: MazeFault | undefined;
    onclose: () => void;
  }

  let { maze, fault, onclose }: Props = $props();

  async function shareLink(): Promise<void> {
    const url = new URL(`${resolve('/snake/maze/')}#${makeMazeCode(maze)}`, location.href).href;
    await share({ url });
    onclose();
  }

  function saveFile(): void {
    const name = tidyTitle(maze.title)
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '');
    download(`${name || 'snake'}.maze.txt`, new Blob([makeMazeText(maze)], { type: 'text/plain' }));
  }
</script>

<Dialog title={t.share} closeLabel={ui.close} {onclose}>
  {#if fault}<p class="problem">{problemInWords(fault)}</p>{/if}
  <button class="button large primary" disabled={fault !== undefined} onclick={shareLink}>
    {t.shareLink}
  </button>
  <button class="button large" onclick={saveFile}>{t.saveFile}</button>
</Dialog>
