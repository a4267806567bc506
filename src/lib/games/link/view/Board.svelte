<!-- @component A run of Link on screen. It shows state, sends actions and voices events. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { formatNumber, formatTicks } from '$lib/platform/format';
  import { playEffect } from '$lib/platform/sound/effects';
  import type { BoardProps } from '$lib/play/game';
  import GameFrame from '$lib/ui/GameFrame.svelte';
  import Stat from '$lib/ui/Stat.svelte';
  import { t as ui } from '$lib/ui/words';
  import { countPairs, type Pair } from '../rules/board';
  import { total, wholeSeconds } from '../rules/score';
  import { isTimed, type Event, type LinkTypes } from '../rules/state';
  import Aids from './Aids.svelte';
  import Caption from './Caption.svelte';
  import { loadFaces, setFor, type Face } from './pictures';
  import { reachStage, taught } from './progress';
  import { hasRoomForAids, isTurned } from './screen';
  import { Selection } from './selection.svelte';
  import { countdown, soundOf } from './sounds';
  import Strip from './Strip.svelte';
  import Table from './Table.svelte';
  import { Voice } from './voice.svelte';
  import { windowSize } from './window-size';
  import WithExtras from './WithExtras.svelte';
  import { t } from './words';

  const STRIP_HEIGHT = 12;
  const URGENT_SECONDS = 10;

  let { play, menu: shellMenu }: BoardProps<LinkTypes> = $props();
  let table: ReturnType<typeof Table> | undefined = $state();
  let faces: Face[] | null = $state.raw(null);
  let celebration: Face[] | null = $state.raw(null);

  const voice = new Voice();
  const selection = untrack(() => new Selection(play, () => voice.speak(t.blocked)));

  const terms = $derived(play.state.terms);
  // One for each board, loaded when a hint first needs a search.
  const hinter = $derived(terms && import('./hinter').then(({ createHinter }) => createHinter()));
  const phase = $derived(play.state.phase);
  const set = $derived(setFor(play.state.options, play.state.stage));
  const kinds = $derived(terms.kinds);
  const pairs = $derived(countPairs(play.state.board));
  const seconds = $derived(wholeSeconds(play.state.timeLeft));
  const urgent = $derived(isTimed(terms) && phase === 'playing' && seconds <= URGENT_SECONDS);
  const turned = $derived(isTurned(terms, windowSize()));
  const compact = $derived(!hasRoomForAids(terms, windowSize()));
  /** With Undo in the bar too, the pairs left move down beside their own bar. */
  const crowded = $derived(compact && !isTimed(terms));
  const teaching = $derived(!taught.value && !play.watching && phase === 'playing');
  const lesson = $derived((teaching && play.state.proof.at(0)) || null);
  const remark = $derived(voice.shown ?? (teaching && !compact ? { text: t.lesson } : null));

  function speakHint([a, b]: Pair): void {
    if (table) voice.speak(t.hinted(table.nameOf(a), table.nameOf(b)));
  }

  async function askForHint(): Promise<void> {
    const { hint, hints, proof } = play.state;
    if (hint) return speakHint(hint);
    if (hints === 0) return voice.show({ text: t.noneLeft });
    const found = proof.at(0) ?? (await hinter)(play.state);
    if (Array.isArray(found)) play.act({ type: 'hint', a: found[0], b: found[1] });
    else voice.show(found);
  }

  function onaid(type: 'hint' | 'shuffle' | 'undo'): void {
    if (type === 'hint') return void askForHint().catch(() => voice.show({ text: ui.notLoaded }));
    const result = play.act({ type });
    if (result?.ok === false && result.problem.kind === 'noneLeft')
      voice.show({ text: t.noneLeft });
  }

  function react(event: Event): void {
    playEffect(soundOf(event));
    selection.clear();
    voice.hide();
    const { options, stage } = play.state;
    if (event.type === 'rescued') voice.show({ text: t.rescued });
    else if (event.type === 'cleared') celebration = faces;
    else if (event.type === 'begun') celebration = null;
    if (play.watching) return;

    if (event.type === 'matched') voice.speak(t.matched(pairs));
    else if (event.type === 'cleared') voice.speak(t.won);
    else if (event.type === 'hinted') speakHint(event.pair);
    else if (event.type === 'shuffled' || event.type === 'undone') voice.speak(t[event.type]);
    if (event.type === 'matched' && !taught.value) taught.value = true;
    if (event.type === 'cleared' && options.mode === 'stages')
      void reachStage(options.level, stage);
  }

  $effect(() => play.onEvent(react));
  $effect(() => () => voice.hide());

  $effect(() => {
    let wanted = true;
    loadFaces(set, kinds).then(
      (loaded) => wanted && (faces = loaded),
      () => wanted && voice.show({ text: ui.notLoaded }),
    );
    return () => {
      wanted = false;
      faces = null;
    };
  });

  $effect(() => {
    if (!urgent || play.status !== 'playing') return;
    playEffect(countdown(seconds));
    if (seconds === URGENT_SECONDS) voice.speak(t.hurry);
  });
</script>

{#snippet aids()}<Aids {play} {compact} {onaid} />{/snippet}

<GameFrame
  tools={compact || play.watching ? undefined : aids}
  --stat-size="min(1.2rem, {compact ? 4.6 : 7}vw)"
>
  {#snippet status()}
    <Stat label={t.score} value={formatNumber(total(play.state.points))} />
    <div class={{ urgent }}>
      {#if isTimed(terms)}
        <Stat label={t.seconds} value={seconds} />
      {:else}
        <Stat label={t.time} value={formatTicks(play.state.ticks)} />
      {/if}
    </div>
    {#if !crowded}<Stat label={t.pairs} value={pairs} />{/if}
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
      {#if urgent}{#key seconds}<div class="alarm"></div>{/key}{/if}
    </div>
    {#if phase === 'briefing' || celebration}
      <WithExtras quiet={phase !== 'briefing'}>
        {#snippet children({ Briefing, Confetti })}
          {#if phase === 'briefing'}<Briefing {play} {turned} />{/if}
          {#if celebration}<Confetti faces={celebration} />{/if}
        {/snippet}
      </WithExtras>
    {/if}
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

  .alarm {
    position: absolute;
    inset: 12px 0 0;
    border-radius: 14px;
    box-shadow:
      0 0 0 2px var(--danger),
      0 0 28px 4px var(--danger);
    opacity: 0.3;
    pointer-events: none;
    animation: throb 600ms ease-out;
  }

  @keyframes throb {
    from {
      opacity: 1;
    }
  }
</style>
