<!-- @component Announces a stage's rule over its empty board. The clock waits for the player. -->
<script lang="ts">
  import { catalogue } from '$lib/i18n/language.svelte';
  import { formatNumber } from '$lib/i18n/format';
  import type { Play } from '$lib/shell/contract/play';
  import { STONE } from '../rules/board';
  import { turnGravity } from '../rules/gravity';
  import { STAGES } from '../rules/stages';
  import type { LinkTypes } from '../rules/state';
  import GravityIcon from './GravityIcon.svelte';
  import { t } from './words';

  const words = catalogue(
    {
      cleared: (stage: number, bonus: string) => `Stage ${stage} cleared: +${bonus}`,
      rules: {
        none: 'Clear the board in time.',
        down: 'Tiles fall down.',
        up: 'Tiles float up.',
        left: 'Tiles slide left.',
        right: 'Tiles slide right.',
        outward: 'Tiles slide out from the middle.',
        inward: 'Tiles slide in to the middle.',
      },
      stones: 'Stones block paths.',
      holes: 'Paths may cross the gaps.',
      begin: 'Begin',
    },
    {
      cleared: (stage, bonus) => `第 ${stage} 关完成，奖励 ${bonus} 分`,
      rules: {
        none: '在限时内清空棋盘。',
        down: '牌会向下落。',
        up: '牌会向上浮。',
        left: '牌会向左靠。',
        right: '牌会向右靠。',
        outward: '牌会从中间向两边分开。',
        inward: '牌会向中间靠拢。',
      },
      stones: '石块会挡住连线。',
      holes: '连线可以穿过空缺。',
      begin: '开始',
    },
  );

  let { play, turned }: { play: Play<LinkTypes>; turned: boolean } = $props();
  const id = $props.id();
  const { stage, terms, board, bonus } = $derived(play.state);

  function takeFocus(button: HTMLElement): void {
    if (play.status === 'playing') button.focus({ preventScroll: true });
  }

  function begin(): void {
    play.act({ type: 'begin' });
  }
</script>

<!-- The click that took the last pair may have left the focus nowhere. -->
<svelte:window
  onkeydown={({ key, target }) => key === 'Enter' && target === document.body && begin()}
/>

<section class="card stack" aria-labelledby="{id}-title">
  {#if bonus > 0}<p class="cleared">{words.cleared(stage - 1, formatNumber(bonus))}</p>{/if}
  <h2 id="{id}-title">{t.stage(stage)} <small class="muted">/ {STAGES.length}</small></h2>
  <div id="{id}-rule">
    <div class="arrows"><GravityIcon gravity={terms.gravity} {turned} size={40} /></div>
    <p>{words.rules[turnGravity(terms.gravity, turned)]}</p>
    {#if board.cells.includes(STONE)}
      <p>{words.stones}</p>
    {:else if terms.shape !== 'full'}
      <p>{words.holes}</p>
    {/if}
    <p class="muted">{t.secondCount(terms.seconds)}</p>
  </div>
  {#if !play.watching}
    <button
      class="button large primary"
      aria-describedby="{id}-title {id}-rule"
      onclick={begin}
      {@attach takeFocus}
    >
      {words.begin}
    </button>
  {/if}
</section>

<style>
  section {
    --gap: 8px;
    position: absolute;
    inset: 0;
    height: fit-content;
    margin: auto;
    width: min(16rem, 94cqw);
    max-height: 100cqh;
    overflow: auto;
    box-shadow: var(--shadow);
    text-align: center;
    animation: arrive 600ms ease-out;
  }

  h2 {
    font-size: 1.6rem;
  }

  small {
    display: inline-block;
    font-size: 1rem;
  }

  .cleared {
    color: var(--good);
    font-weight: 600;
  }

  .arrows {
    color: var(--accent);
    line-height: 0;
  }

  /* It waits for the last path to fade, and so that the tap which drew it cannot land on Begin. */
  @keyframes arrive {
    0%,
    55% {
      opacity: 0;
      scale: 0.9;
      pointer-events: none;
    }
  }
</style>
