<script lang="ts">
  import { columnLetter } from '../rules/notation';
  import { boardWidth, lineOffset, MARGIN, spotOf, starPoints } from './geometry';
  import { woodGrain } from './grain';

  const { size }: { size: number } = $props();

  const width = $derived(boardWidth(size));
  const far = $derived(width - MARGIN);
  const offsets = $derived(Array.from({ length: size }, (_, index) => lineOffset(index)));
  const grid = $derived(
    offsets.map((at) => `M${MARGIN} ${at}H${far}M${at} ${MARGIN}V${far}`).join(''),
  );
</script>

<svg viewBox="0 0 {width} {width}" aria-hidden="true">
  <g class="grain" transform="scale({width / 1000})">
    {#each woodGrain() as { path, width, opacity, pale } (path)}
      <path
        d={path}
        stroke={pale ? '#fff3cf' : '#8a4f14'}
        stroke-width={width}
        stroke-opacity={opacity}
      />
    {/each}
  </g>
  <path class="lines" d={grid} />
  <path class="lines border" d="M{MARGIN} {MARGIN}H{far}V{far}H{MARGIN}Z" />
  {#each starPoints(size) as point (point)}
    {const { x, y } = $derived(spotOf(size, point))}
    <circle cx={x} cy={y} r="4.2" />
  {/each}
  {#each offsets as at, index (at)}
    <text x={at} y={width - 13}>{columnLetter(index)}</text>
    <text x="13" y={at}>{size - index}</text>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    background:
      radial-gradient(120% 100% at 22% 8%, #fff2c655, transparent 62%),
      linear-gradient(165deg, #e6bb72, #dcaa5c 55%, #d09a4c);
    box-shadow:
      inset 0 1px 1px #fff8,
      inset 0 -1px 3px #6b3c0c66;
    fill: #3d2509;
    /* Its own layer: a stone going down never repaints the wood. */
    will-change: transform;
    pointer-events: none;
  }

  path {
    fill: none;
  }

  .lines {
    stroke: #3d2509;
    stroke-opacity: 0.8;
    stroke-width: 1.25;
  }

  .border {
    stroke-width: 2.4;
  }

  text {
    font-size: 15px;
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
    fill: #53330d;
  }

  @container (min-width: 520px) and (min-height: 520px) {
    text {
      font-size: 11.5px;
    }
  }

  @media (forced-colors: active), (prefers-contrast: more) {
    .grain {
      display: none;
    }
  }
</style>
