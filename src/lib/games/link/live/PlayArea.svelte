<!-- @component A run of Link on screen. It shows state and sends actions. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import { afterPaint } from '$lib/platform/after-paint';
  import { formatNumber, formatTicks } from '$lib/i18n/format';
  import { whenCached } from '$lib/platform/when-cached';
  import type { PlayAreaProps } from '$lib/shell/contract/game';
  import GameFrame from '$lib/ui/GameFrame.svelte';
  import { notify } from '$lib/ui/overlays/notices.svelte';
  import Stat from '$lib/ui/Stat.svelte';
  import { countPairs } from '../rules/board';
  import { total, URGENT_SECONDS, wholeSeconds } from '../rules/score';
  import { isTimed, type LinkTypes } from '../rules/state';
  import Aids from './Aids.svelte';
  import type { News, Scene } from './announce';
  import Caption from './Caption.svelte';
  import { extras, loadExtras } from '../view/on-need.svelte';
  import { facesOf, loadFaces, setFor } from '../pictures/faces.svelte';
  import { hasAidsInBar, isTurned } from '../board/fit';
  import { Selection } from '../input/selection.svelte';
  import Strip from './TimeBar.svelte';
  import Table from '../board/Board.svelte';
  import { taught } from '../view/taught';
  import { Voice } from './announcer.svelte';
  import { windowSize } from './window-fit';

  const STRIP_HEIGHT = 12;

  let { play, menu: shellMenu }: PlayAreaProps<LinkTypes> = $props();
  let table: ReturnType<typeof Table> | undefined = $state();

  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const voice = new Voice();
  const selection = untrack(() => new Selection(play, tell));
  const scene: Scene = $derived({ play, voice, nameOf: (cell) => table?.nameAt(cell) ?? '' });

  const terms = $derived(play.state.terms);
  const phase = $derived(play.state.phase);
  const set = $derived(setFor(play.state.options, play.state.stage));
  const kinds = $derived(terms.kinds);
  const faces = $derived(facesOf(set, kinds));
  const ticking = $derived(play.phase.is === 'playing' && phase === 'playing');
  const pairs = $derived(countPairs(play.state.board));
  const seconds = $derived(wholeSeconds(play.state.timeLeft));
  const urgent = $derived(isTimed(terms) && phase === 'playing' && seconds <= URGENT_SECONDS);
  const turned = $derived(isTurned(terms, windowSize()));
  const compact = $derived(hasAidsInBar(terms, windowSize(), rem));
  /** With Undo in the bar too, the pairs left move down beside their own bar. */
  const crowded = $derived(compact && !isTimed(terms));
  const plain = $derived(
    !play.watching && play.state.options.mode !== 'stages' && terms.gravity === 'none',
  );
  const teaching = $derived(!taught.value && !play.watching && phase === 'playing');
  const lesson = $derived((teaching && play.state.proof.at(0)) || null);
  const remark = $derived(
    voice.shown ?? (teaching && !compact ? { text: t('link.lesson') } : null),
  );

  function tell(news: News): void {
    loadExtras().then(
      ({ announce }) => afterPaint(() => announce(news, scene)),
      () => {},
    );
  }

  /** By the first touch at the latest, so that what answers a pair or a shuffle is there by its end. */
  function preload(): void {
    if (!extras.announce) loadExtras().catch(() => {});
  }

  function sayNotLoaded(): void {
    notify(t('app.notLoaded'));
  }

  function onaid(type: 'hint' | 'shuffle' | 'undo'): void {
    if (type === 'hint') loadExtras().then(({ giveHint }) => giveHint(scene), sayNotLoaded);
    else if (play.act({ type })?.ok === false && type === 'shuffle') tell({ type: 'noneLeft' });
  }

  $effect(() =>
    play.onEvent((event) => {
      selection.clear();
      tell(event);
      if (event.type === 'matched' && !play.watching && !taught.value) taught.value = true;
    }),
  );
  $effect(() => () => voice.hide());

  // Each resumption is another try, and the player loses no time to an empty board.
  $effect(() => {
    if (faces) return;
    const loading = loadFaces(set, kinds);
    loading.catch(sayNotLoaded);
    if (ticking) untrack(() => play.waitFor(loading));
  });

  $effect(() => {
    if (!plain) loadExtras().catch(sayNotLoaded);
    else if (urgent) preload();
    else return whenCached(preload);
  });
</script>

<svelte:window onpointerdown={preload} onkeydown={preload} />

{#snippet aids()}<Aids {play} {compact} {onaid} />{/snippet}

<GameFrame
  tools={compact || play.watching ? undefined : aids}
  --stat-size="min(1.2rem, {compact ? 4.6 : 7}vw)"
>
  {#snippet status()}
    <Stat label={t('link.score')} value={formatNumber(total(play.state.points))} />
    <div class={{ urgent }}>
      {#if isTimed(terms)}
        <Stat label={t('link.seconds')} value={seconds} />
      {:else}
        <Stat label={t('link.time')} value={formatTicks(play.state.ticks)} />
      {/if}
    </div>
    {#if !crowded}<Stat label={t('link.pairs')} value={pairs} />{/if}
  {/snippet}

  {#snippet menu()}
    {#if compact && !play.watching}{@render aids()}{/if}
    {@render shellMenu()}
  {/snippet}

  {#snippet children({ width, height })}
    {const room = $derived({ width, height: height - STRIP_HEIGHT })}
    <div class="stage">
      <Strip {play} {turned} {urgent} pairs={crowded ? pairs : null} />
      <Table bind:this={table} {play} {room} {turned} {faces} {selection} {lesson} />
      <extras.Overlay {scene} {turned} {urgent} />
    </div>
    <p class="visually-hidden" role="status">
      {#key voice.spoken}<span>{voice.spoken?.text}</span>{/key}
    </p>
  {/snippet}
</GameFrame>

{#if remark}<Caption {remark} onshuffle={() => onaid('shuffle')} />{/if}

<style>
  .stage {
    position: relative;
    display: grid;
    justify-items: stretch;
  }

  .urgent {
    color: var(--danger);
  }
</style>
