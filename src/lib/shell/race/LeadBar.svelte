<!-- @component Two lanes that show who leads: the player, or the ghost of a rival. -->
<script lang="ts">
  import type { Table } from '$lib/core/rules';
  import type { Rival } from '$lib/core/run';
  import { t } from '$lib/i18n';
  import { formatNumber } from '$lib/i18n/format';
  import Icon from '$lib/ui/Icon.svelte';
  import { FLAG } from '$lib/ui/icons';
  import { finalScoreText } from '../result/final-score';
  import type { GhostRun } from './ghost-run.svelte';
  import { rivalName } from './race';

  interface Props {
    by: Table['by'];
    /** The player's headway. */
    done: number;
    ghost: GhostRun;
    rival: Rival;
  }

  let { by, done, ghost, rival }: Props = $props();

  const ghostDone = $derived(ghost.headway.done);
  const lead = $derived(done - ghostDone);
  const length = $derived(Math.max(1, ghost.finish.done, done, ghostDone));
</script>

<div class="display" role="group" aria-label={t('race.race')}>
  <span>{t('race.you')}</span>
  <i><b class="own" style:scale="{done / length} 1"></b></i>
  <span class={['end', { ahead: lead > 0, behind: lead < 0 }]}>
    {t(lead > 0 ? 'race.ahead' : lead < 0 ? 'race.behind' : 'race.level', {
      gap: formatNumber(Math.abs(lead)),
    })}
  </span>
  <span class="muted name">{rivalName(rival)}</span>
  <i><b style:scale="{ghostDone / length} 1"></b></i>
  <span class={['end', { muted: !ghost.ended }]}>
    <Icon path={FLAG} size={13} />{finalScoreText(by, rival)}
  </span>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: fit-content(30%) minmax(0, 1fr) 7.5em;
    align-items: center;
    column-gap: 8px;
    line-height: 1.2;
    white-space: nowrap;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  i {
    display: grid;
    height: 0.65em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--line);
  }

  b {
    background: var(--line-strong);
    transform-origin: left;
    transition: scale 300ms;
  }

  .own {
    background: var(--accent);
  }

  .end {
    display: flex;
    align-items: center;
    justify-content: end;
    font-variant-numeric: tabular-nums;
  }

  .ahead {
    color: var(--good);
  }

  .behind {
    color: var(--danger);
  }
</style>
