<script lang="ts">
  import { circle, faceArt, GOLD, line, POISON, solid, TOADSTOOL } from '../board/art';
  import Drawing from '../board/Drawing.svelte';
  import { apple } from '../board/fruit';
  import type { TwistName } from '../rules/options';
  import { BLUE, HEART, ORANGE } from './pictures';

  const GROUNDS: Record<TwistName, string> = {
    peaceful: '#ffe3ee',
    wrap: '#d9f0fb',
    faster: '#fff0c9',
    boost: '#3b4a8c',
    portals: '#eadcff',
    walls: '#dff0c0',
    moving: '#d6f5ea',
    poison: '#e8f7b0',
    rivals: '#ffe6cf',
  };
  const brick = (x: number, y: number): string => `M${x} ${y}h.3v.2h-.3Z`;
  const WALL = [
    [-0.45, 0.2],
    [-0.15, 0.2],
    [0.15, 0.2],
    [-0.3, 0],
    [0, 0],
    [0.02, -0.42],
  ].map(([x, y]) => ({ ...solid(brick(x, y), '#cf7f4b'), width: 0.07 }));

  let { twist }: { twist: TwistName } = $props();
</script>

<svg viewBox="-.6 -.6 1.2 1.2" aria-hidden="true">
  <rect x="-.6" y="-.6" width="1.2" height="1.2" rx=".24" fill={GROUNDS[twist]} />
  {#if twist === 'peaceful'}
    <Drawing art={HEART} y={0.03} size={0.9} />
  {:else if twist === 'wrap'}
    <Drawing
      art={[
        line('M-.7-.12H-.2M.3-.12H.7', BLUE.edge, 0.3),
        line('M-.7-.12H-.2M.3-.12H.7', BLUE.fill, 0.22),
      ]}
    />
    <Drawing art={faceArt(BLUE)} x={-0.16} y={-0.12} size={0.44} />
    <Drawing
      art={[line('M.44 .16Q.44 .42 0 .42T-.44 .18m-.08 .12l.08-.12l.13 .06', '#2367b3', 0.06)]}
    />
  {:else if twist === 'faster'}
    <Drawing
      art={[
        line('M-.4 .22A.42 .42 0 0 1-.2-.22', '#43b649', 0.16),
        line('M-.2-.22A.42 .42 0 0 1 .2-.22', '#f0a800', 0.16),
        line('M.2-.22A.42 .42 0 0 1 .4 .22', '#f2504b', 0.16),
        line('M0 .2L.26-.04', '#1d1a24', 0.08),
        { d: circle(0, 0.2, 0.1), fill: '#1d1a24' },
      ]}
    />
  {:else if twist === 'boost'}
    <Drawing art={[solid('M.1-.46L-.3 .06H-.02L-.1 .46L.3-.1H.02Z', GOLD)]} />
  {:else if twist === 'portals'}
    {#each [-1, 1] as side (side)}
      <Drawing
        art={[line(circle(0, 0, 0.72), POISON, 0.16), ...apple()]}
        x={0.22 * side}
        y={-0.22 * side}
        size={0.36}
      />
    {/each}
  {:else if twist === 'walls'}
    <Drawing art={[...WALL, line('M.08-.13v.03M.26-.13v.03', '#8f4f2c', 0.04)]} />
  {:else if twist === 'moving'}
    <Drawing
      art={[
        line(
          'M-.46-.12h.16M-.5 .04h.2M-.44 .2h.16M.06 .22l-.12 .2M.2 .22l.1 .18h.08',
          '#1f6b55',
          0.06,
        ),
      ]}
    />
    <Drawing art={apple()} x={0.14} y={-0.04} size={0.66} turn={14} />
  {:else if twist === 'poison'}
    <Drawing art={TOADSTOOL} size={0.92} />
  {:else}
    <Drawing art={faceArt(BLUE)} x={-0.22} y={0.18} size={0.6} />
    <Drawing
      art={[...faceArt(ORANGE), line('M-.34-.36L-.06-.22M.34-.36L.06-.22', '#1d1a24', 0.09)]}
      x={0.22}
      y={-0.18}
      size={0.6}
    />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
