<!-- @component Exports a run from its board, just as the review would. -->
<script lang="ts">
  import type { HandedGame } from '../../study/hand-over';
  import { namedTree, subjectOf } from '../../study/subject';
  import ExportDialog from './ExportDialog.svelte';

  let { game, onclose }: { game: HandedGame; onclose: () => void } = $props();
</script>

<ExportDialog tree={namedTree(subjectOf(game))} {onclose} />
