<!-- @component What is wrong with the drawing or, if nothing is, how the bot fared in it. It sets the par. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { TICKS_PER_SECOND } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { formatTicks } from '$lib/i18n/format';
  import Icon from '$lib/ui/Icon.svelte';
  import { TICK } from '$lib/ui/icons';
  import { explainMazeProblem } from '../formats/problem';
  import { WARNING } from '../icons';
  import { keptMazes } from '../levels/kept-mazes.svelte';
  import { mazeLevel, type MazeFault } from '../rules/maze';
  import { tryWithBot, type Verdict } from './bot-check';
  import { draft } from './draft.svelte';
  import type { Keeping } from './transfer';

  /** `keeping` is how Keep went, while the drawing is still as it was then. */
  let { fault, keeping }: { fault?: MazeFault; keeping?: Keeping } = $props();

  let verdict: Verdict = $state.raw({ is: 'trying' });
  const toTry = $derived(fault ? null : mazeLevel(draft.maze));
  const isBad = $derived(keeping ? !keeping.id : fault !== undefined || verdict.is === 'trapped');
  const text = $derived.by(() => {
    if (keeping) return keeping.text;
    if (fault) return explainMazeProblem(t, fault);
    const par = formatTicks((draft.maze.par ?? 0) * TICKS_PER_SECOND);
    return t(`snake.mazeEditor.bot.${verdict.is}`, { par });
  });

  $effect(() => {
    if (toTry !== null)
      return tryWithBot(
        untrack(() => draft.maze),
        (told) => (verdict = told),
      );
  });
  // Undo, or opening the same maze again, may bring back a version from before it had its par.
  $effect(() => {
    if (verdict.is !== 'escaped' || fault || draft.maze.par) return;
    draft.setPar(verdict.par);
    void keptMazes.givePar(untrack(() => draft.maze));
  });
</script>

<p role="status" class={isBad ? 'problem' : 'muted'}>
  <Icon path={isBad ? WARNING : TICK} size={18} />{text}
</p>

<style>
  /* Room for the longest message, so that the sheet never moves under a finger. */
  p {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 3.75em;
    font-size: min(0.85rem, 4.25vmin);
    line-height: 1.25;
  }

  @media (orientation: landscape) and (min-width: 560px) {
    p {
      height: 6.25em;
    }
  }
</style>
