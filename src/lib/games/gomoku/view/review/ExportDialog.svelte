<script lang="ts">
  import { download } from '$lib/platform/files';
  import { today } from '$lib/records/days';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import { share } from '$lib/ui/share';
  import { t as ui } from '$lib/ui/words';
  import type { Names } from '../../formats/draft';
  import { makeMoveList } from '../../formats/move-list';
  import { makeSgf } from '../../formats/sgf';
  import type { Game } from '../../rules/game';
  import { t as common } from '../words';
  import { t } from './words';

  let { game, names, onclose }: { game: Game; names: Names; onclose: () => void } = $props();

  const list = $derived(makeMoveList(game));
  const winner = $derived(game.ending && (game.ending.winner ?? 'draw'));

  function save(extension: string, type: string, text: string): void {
    download(`gomoku-${today()}.${extension}`, new Blob([text], { type }));
  }
</script>

<Dialog title={common.export} closeLabel={ui.close} {onclose}>
  <textarea class="field" rows="3" readonly aria-label={common.moveList} value={list.trim()}
  ></textarea>
  <button class="button primary" data-first onclick={() => share({ text: list })}>
    {t.shareList}
  </button>
  <div class="row">
    <button
      class="button"
      onclick={() => save('sgf', 'application/x-go-sgf', makeSgf(game, names, winner))}
    >
      {t.saveSgf}
    </button>
    <button class="button" onclick={() => save('txt', 'text/plain', list)}>{t.saveList}</button>
  </div>
</Dialog>

<style>
  textarea {
    resize: none;
  }
</style>
