<!-- @component Restarts the run when its key is held, and shows the wait. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { isShortcut } from '$lib/platform/input';
  import type { PlayAreaProps } from '$lib/shell/contract/game';
  import { isMatch, sideOf, type BlocksTypes } from '../rules';
  import { commandFor } from './keymap';
  import { keymap } from '../settings';

  /** Long enough that a slip of the finger does not end a run. */
  const RESTART_MS = 500;

  let { play, restart }: Pick<PlayAreaProps<BlocksTypes>, 'play' | 'restart'> = $props();
  /** The code of the restart key, while it is down. */
  let restartKey: string | null = $state(null);

  const ranked = $derived(play.run.origin === 'daily' && !play.outcome);
  const begun = $derived(
    sideOf(play.state).counts.pieces > 0 || (isMatch(play.state) && play.state.winners.length > 0),
  );
  /** A run can be given up, and so recorded, only while its clock runs. */
  const mayRestart = $derived(
    !ranked && (!begun || play.phase.is === 'playing' || play.phase.is === 'over'),
  );

  function giveUpAndRestart(): void {
    restartKey = null;
    if (begun) play.act({ type: 'giveUp' });
    // Once this run is over, any that is under way is another tab's.
    restart?.({ ask: !!play.outcome });
  }

  /** A dialog keeps its keys to itself, but Restart should work from the result too. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (play.phase.is === 'paused' || event.target instanceof HTMLInputElement) return;
    if (commandFor(keymap.value, event) !== 'restart' || isShortcut(event)) return;
    if (!play.outcome) event.preventDefault();
    if (!event.repeat) restartKey = event.code;
  }

  function onkeyup(event: KeyboardEvent): void {
    // While Command is down, macOS reports no other key coming up.
    if (event.code === restartKey || event.key === 'Meta') restartKey = null;
  }

  $effect(() => {
    if (!restartKey || !mayRestart) return;
    const timer = setTimeout(giveUpAndRestart, RESTART_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window {onkeydowncapture} {onkeyup} onblur={() => (restartKey = null)} />

{#if restartKey && mayRestart}
  <p style:animation-duration="{RESTART_MS}ms">{t('blocks.restarting')}</p>
{:else if restartKey && ranked}
  <p role="alert">{t('blocks.rankedTry')}</p>
{/if}

<style>
  p {
    position: absolute;
    top: 20%;
    z-index: 2;
    padding: 10px 20px;
    border-radius: var(--radius);
    background: linear-gradient(var(--accent) 0 0) bottom left / 100% 4px no-repeat var(--raised);
    box-shadow: var(--shadow);
    font-weight: 700;
    animation: fill linear;
  }

  @keyframes fill {
    from {
      background-size: 0 4px;
    }
  }
</style>
