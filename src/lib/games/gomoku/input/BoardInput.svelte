<!-- @component A board that turns one player's pointers and keys into points. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { playEffect } from '$lib/platform/sound/effects';
  import type { Point } from '../rules/board';
  import { whyIllegal, type Game } from '../rules/game';
  import { confirmTaps } from '../settings';
  import { SOUNDS } from '../audio/sounds';
  import { boardWidth, isSecondTap, nearestPoint, type Spot } from '../board/geometry';
  import Board from '../board/Board.svelte';
  import PointGrid from './PointGrid.svelte';

  interface Props {
    state: Game;
    width: number;
    height: number;
    /** Whether the person at the board may move now. */
    playable: boolean;
    takesKeys?: boolean;
    describedBy?: string;
    /** For setting up a position, where a point need not be a legal move. */
    anyPoint?: boolean;
    suggested?: Point | null;
    crossed?: Point[];
    numberedFrom: number | null;
    /** The point that a first tap has picked. The owner clears it when the position changes. */
    aim: Point | null;
    /** Also called for a point that is not legal, so that the owner can say why. */
    onpoint: (point: Point) => void;
    /** Drawn over the stones. */
    overlay?: Snippet;
  }

  let {
    state: game,
    playable,
    takesKeys = false,
    describedBy,
    anyPoint = false,
    overlay,
    aim = $bindable(),
    onpoint,
    ...shown
  }: Props = $props();

  type Pointer = PointerEvent & { currentTarget: HTMLElement };

  let hovered: Point | null = $state(null);
  /** What lifting the pointer will do. Null while it is up. */
  let press: 'play' | 'aim' | 'confirm' | null = null;
  let lifted = false;

  const size = $derived(game.size);
  const preview = $derived.by(() => {
    const point = aim ?? hovered;
    return playable && point !== null && isLegal(point) ? point : null;
  });

  function isLegal(point: Point): boolean {
    return anyPoint || whyIllegal(game, point) === null;
  }

  function spotUnder({ currentTarget, clientX, clientY }: Pointer): Spot {
    const box = currentTarget.getBoundingClientRect();
    const scale = boardWidth(size) / box.width;
    return { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
  }

  function choose(point: Point): void {
    if (playable) onpoint(point);
  }

  function onpointerdown(event: Pointer): void {
    if (!playable || !event.isPrimary || event.button !== 0) return;
    press = event.pointerType === 'touch' && confirmTaps.value ? 'confirm' : 'play';
    onpointermove(event);
  }

  function onpointermove(event: Pointer): void {
    if (!event.isPrimary) return;
    const spot = spotUnder(event);
    const point = nearestPoint(size, spot);
    if (press === 'confirm' && (aim === null || !isSecondTap(size, aim, spot))) press = 'aim';
    if (press === 'aim') aim = isLegal(point) ? point : null;
    else if (press !== 'confirm') hovered = point;
  }

  function onpointerup(event: Pointer): void {
    if (!press || !event.isPrimary) return;
    const { x, y } = spotUnder(event);
    // Sliding off the board is how a finger changes its mind.
    if (Math.min(x, y) < 0 || Math.max(x, y) > boardWidth(size)) aim = null;
    else if (press === 'confirm' && aim !== null) choose(aim);
    else if (press === 'aim' && aim !== null) playEffect(SOUNDS.aim);
    else choose(nearestPoint(size, { x, y }));
    press = null;
    lifted = event.pointerType === 'touch';
  }

  /** The lift has counted, so the mouse events that would imitate this touch are wasted work. */
  function ontouchend(event: TouchEvent): void {
    if (lifted && event.cancelable) event.preventDefault();
    lifted = false;
  }

  function onpointerleave(): void {
    hovered = press = null;
  }
</script>

<Board state={game} {...shown} {preview} crosshair={aim === null ? null : preview}>
  {#snippet children(forbidden)}
    {@render overlay?.()}
    <div
      class={{ ready: preview !== null }}
      role="presentation"
      {onpointerdown}
      {onpointermove}
      {onpointerup}
      {onpointerleave}
      {ontouchend}
    >
      <PointGrid {game} {forbidden} {takesKeys} {describedBy} onpoint={choose} />
    </div>
  {/snippet}
</Board>

<style>
  div {
    position: absolute;
    inset: 0;
    touch-action: none;
  }

  /* Every point inherits this, which is too much restyling to do for a finger. */
  @media (hover: hover) {
    .ready {
      cursor: pointer;
    }
  }
</style>
