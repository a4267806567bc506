<!-- @component A board that fills the shorter side of its container, and turns pointers into points. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { playEffect } from '$lib/platform/sound/effects';
  import type { Point } from '../rules/board';
  import { forbiddenNow, whyIllegal, type Game } from '../rules/game';
  import { confirmTaps } from '../settings';
  import { SOUNDS } from '../audio/sounds';
  import { boardWidth, isSecondTap, nearestPoint, type Spot } from '../board/geometry';
  import Marks from '../board/Markers.svelte';
  import Points from './PointGrid.svelte';
  import Stones from '../board/Stones.svelte';
  import Wood from '../board/Wood.svelte';

  interface Props {
    game: Game;
    /** Whether the person at the board may move now. */
    playable: boolean;
    takesKeys?: boolean;
    suggested: Point | null;
    numberedFrom: number | null;
    /** The point that a first tap has picked. The owner clears it when the position changes. */
    aim: Point | null;
    /** Also called for a point that is not legal, so that the owner can say why. Without it, the board only shows. */
    onpoint?: (point: Point) => void;
  }

  let {
    game,
    playable,
    takesKeys = false,
    suggested,
    numberedFrom,
    aim = $bindable(),
    onpoint,
  }: Props = $props();

  type Pointer = PointerEvent & { currentTarget: HTMLElement };

  let hovered: Point | null = $state(null);
  /** What lifting the pointer will do. Null while it is up. */
  let press: 'play' | 'aim' | 'confirm' | null = null;
  let lifted = false;

  const size = $derived(game.size);
  const forbidden = $derived(forbiddenNow(game));
  const ghost = $derived.by(() => {
    const point = aim ?? hovered;
    return playable && onpoint && point !== null && isLegal(point) ? point : null;
  });

  function isLegal(point: Point): boolean {
    return whyIllegal(game, point) === null;
  }

  function spotUnder({ currentTarget, clientX, clientY }: Pointer): Spot {
    const box = currentTarget.getBoundingClientRect();
    const scale = boardWidth(size) / box.width;
    return { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
  }

  function choose(point: Point): void {
    if (playable) onpoint?.(point);
  }

  function onpointerdown(event: Pointer): void {
    if (!playable || !onpoint || !event.isPrimary || event.button !== 0) return;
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

<div
  class={{ ready: ghost !== null }}
  role={onpoint ? 'presentation' : 'img'}
  aria-label={onpoint ? undefined : t('gomoku.board')}
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  {onpointerleave}
  {ontouchend}
>
  <Wood {size} />
  <Marks {game} {forbidden} {numberedFrom} {suggested} crosshair={aim === null ? null : ghost}>
    <Stones {game} {ghost} />
  </Marks>
  {#if onpoint}<Points {game} {forbidden} {takesKeys} onpoint={choose} />{/if}
</div>

<style>
  div {
    --edge: max(3px, 0.9cqmin);
    position: relative;
    width: min(100cqw, 100cqh - var(--edge));
    aspect-ratio: 1;
    margin-bottom: var(--edge);
    border-radius: 1.4cqmin;
    box-shadow:
      0 var(--edge) #9a6528,
      0 calc(var(--edge) * 2) 3cqmin #0006;
    /* Black and white are the game itself, and the wood keeps both clear in any theme. */
    forced-color-adjust: none;
    touch-action: none;
  }

  /* Every point inherits this, which is too much restyling to do for a finger. */
  @media (hover: hover) {
    .ready {
      cursor: pointer;
    }
  }
</style>
