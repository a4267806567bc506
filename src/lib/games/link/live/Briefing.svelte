<!-- @component Announces the rule of a stage, or the special tiles of a daily. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatDay, formatNumber } from '$lib/i18n/format';
  import type { Play } from '$lib/shell/contract/play';
  import type { Face } from '../pictures/faces.svelte';
  import { STONE } from '../rules/board';
  import { turnGravity } from '../rules/gravity';
  import { namesOn } from '../rules/mechanics';
  import { STAGES } from '../rules/stages';
  import type { SoloTypes } from '../rules/state';
  import Lesson from '../specials/Lesson.svelte';
  import BeginCard from './BeginCard.svelte';
  import GravityIcon from './GravityIcon.svelte';

  let { play, turned, faces }: { play: Play<SoloTypes>; turned: boolean; faces?: Face[] } =
    $props();
  const { options, stage, terms, board, bonus } = $derived(play.state);

  function onbegin(): void {
    play.act({ type: 'begin' });
  }
</script>

{#if options.mode === 'daily'}
  <BeginCard {play} title={formatDay(options.day, { weekday: 'long' })} {onbegin}>
    <div class="stack lessons">
      {#each namesOn(board) as name, index (name)}<Lesson
          {name}
          {board}
          face={faces?.[index]}
        />{/each}
    </div>
  </BeginCard>
{:else}
  <BeginCard
    {play}
    title={t('link.stage', { stage })}
    outOf={STAGES.length}
    news={bonus > 0
      ? t('link.briefing.cleared', { stage: stage - 1, bonus: formatNumber(bonus) })
      : undefined}
    {onbegin}
  >
    <div class="arrows"><GravityIcon gravity={terms.gravity} {turned} size={40} /></div>
    <p>{t(`link.briefing.rules.${turnGravity(terms.gravity, turned)}`)}</p>
    {#if board.cells.includes(STONE)}
      <p>{t('link.briefing.stones')}</p>
    {:else if terms.shape !== 'full'}
      <p>{t('link.briefing.holes')}</p>
    {/if}
    <p class="muted">{t('link.secondCount', { count: terms.seconds })}</p>
  </BeginCard>
{/if}

<style>
  .arrows {
    color: var(--accent);
    line-height: 0;
  }

  .lessons {
    margin-block: 6px;
    font-size: 0.9rem;
    line-height: 1.25;
  }
</style>
