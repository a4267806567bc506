<!-- @component A duel: side by side on a wide screen, and on an upright one face to face or under the bot. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { TICKS_PER_SECOND } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { touchScreen } from '$lib/platform/input';
  import { playEffect } from '$lib/platform/sound/effects';
  import type { PlayAreaProps } from '$lib/shell/contract/game';
  import { countdown, FROST, LOST, RIVAL_PAIR } from '../audio/sounds';
  import { BOT, opponentPlan } from '../bot/opponent';
  import BeginCard from '../live/BeginCard.svelte';
  import { COUNT_STEP, FROST_CHAIN, type DuelTypes } from '../rules/duel';
  import DuelSide from './DuelSide.svelte';
  import { duellists } from './names';
  import Portrait from './Portrait.svelte';

  let { play, menu }: Pick<PlayAreaProps<DuelTypes>, 'play' | 'menu'> = $props();

  const { options } = untrack(() => play.run);
  const shared = options.mode === 'friend';
  const names = $derived(duellists(play.run));
  const played = $derived(play.state.winners.length);
  const round = $derived(t('run.round', { round: played + (play.outcome && played > 0 ? 0 : 1) }));
  const lastWinner = $derived(play.state.winners.at(-1));
  const count = $derived(Math.ceil(play.state.countdown / COUNT_STEP));

  // The bot stands outside the rules: its pairs enter the log as a player's do.
  $effect(() => {
    if (play.watching || play.phase.is !== 'playing') return;
    const plan = opponentPlan(play.state, play.run.seed);
    if (!plan) return;
    const [a, b] = plan.pair;
    const timer = setTimeout(
      () =>
        play.act({ player: BOT, action: { type: 'match', a, b } })?.ok && playEffect(RIVAL_PAIR),
      (1000 * plan.ticks) / TICKS_PER_SECOND,
    );
    return () => clearTimeout(timer);
  });

  $effect(() =>
    play.onEvent(({ type, player }) => {
      if (type === 'frozen') playEffect(FROST);
      else if (type === 'roundWon' && !shared && player === BOT) playEffect(LOST);
    }),
  );

  $effect(() => {
    if (count > 0) playEffect(countdown(count));
  });
</script>

<div class={['duel', { shared, facing: shared && !play.watching }]}>
  <div class="bar">
    <span class="display">{round}</span>
    {#if options.mode === 'duel'}
      <Portrait
        level={options.level}
        pairs={play.state.sides[BOT].state.stats.pairs}
        frosty={play.state.sides[BOT].frost > 0}
      />
    {/if}
    {@render menu()}
  </div>
  {#each names as name, player (player)}
    <div class={player === 0 ? 'first' : 'second'}><DuelSide duel={play} {player} {name} /></div>
  {/each}
  {#if play.state.phase === 'briefing'}
    <BeginCard
      {play}
      title={round}
      news={lastWinner === undefined
        ? undefined
        : t('link.duel.roundWon', { name: names[lastWinner], count: play.state.margin })}
      onbegin={() => play.act({ type: 'begin' })}
    >
      {#if played === 0}<p>{t('link.duel.rule')}</p>{/if}
      <p class="muted">{t('link.duel.frost', { length: FROST_CHAIN })}</p>
      {#if shared && !touchScreen.current}
        <dl>
          {#each [`W A S D · ${t('app.spaceKey')}`, '← ↑ → ↓ · Enter'] as keys, player (keys)}
            <dt><bdi>{names[player]}</bdi></dt>
            <dd><kbd>{keys}</kbd></dd>
          {/each}
        </dl>
        <p class="muted">{t('link.duel.mouse')}</p>
      {/if}
    </BeginCard>
  {/if}
</div>

<style>
  .duel {
    position: relative;
    display: grid;
    grid-template: 'second bar' minmax(0, 3fr) 'first first' minmax(0, 7fr) / minmax(0, 1fr) auto;
    gap: 4px;
    height: 100%;
    padding: 4px;
    container-type: size;
    touch-action: none;
  }

  .bar {
    --portrait: clamp(0px, 30cqh - 104px, 64px);
    display: flex;
    flex-direction: column-reverse;
    grid-area: bar;
    align-items: center;
    justify-content: start;
    gap: 6px;
  }

  .bar span {
    max-width: 4.6rem;
    color: var(--muted);
    font-size: 0.9rem;
    text-align: center;
  }

  .first {
    grid-area: first;
  }

  .second {
    grid-area: second;
  }

  .shared {
    grid-template: 'second' minmax(0, 1fr) 'bar' auto 'first' minmax(0, 1fr) / minmax(0, 1fr);
    gap: 2px;
  }

  .shared .bar {
    flex-direction: row;
    align-items: center;
    justify-content: space-between;
    padding-left: 6px;
  }

  .shared .bar span {
    max-width: none;
  }

  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px;
    margin-block: 10px;
    text-align: start;
  }

  dt {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  p {
    line-height: 1.3;
  }

  p + p {
    margin-top: 6px;
  }

  @media (orientation: portrait) {
    .facing .second {
      rotate: 180deg;
    }
  }

  @media (orientation: landscape) {
    .duel {
      grid-template: 'bar bar' auto 'first second' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
      gap: 2px clamp(4px, 10vh - 36px, 32px);
      padding: clamp(4px, 5vh - 16px, 24px);
    }

    .duel .bar {
      --portrait: var(--touch);
      flex-direction: row;
      align-items: center;
      justify-content: space-between;
      padding-left: 6px;
    }

    .duel .bar span {
      max-width: none;
      margin-right: auto;
      font-size: 1.2rem;
    }
  }
</style>
