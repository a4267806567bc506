<!-- @component A cup in its game's colour, which fills as stars are earned. -->
<script lang="ts">
  import { STAR } from '$lib/ui/icons';

  const BOWL = 'M14 6h36v16c0 12-8 20-18 20S14 34 14 22z';
  const [RIM, BOTTOM] = [6, 42];

  /** From 0 to 1. */
  let { share }: { share: number } = $props();
  const id = $props.id();
</script>

<svg viewBox="0 0 64 62" aria-hidden="true">
  <clipPath {id}><path d={BOWL} /></clipPath>
  <path class="handles" d="M14 12H5c0 11 4 16 12 18M50 12h9c0 11-4 16-12 18" />
  <path class="metal" d="M28 40h8l2 12H26zM19 61v-5a4 4 0 014-4h18a4 4 0 014 4v5z" />
  <path class="glass" d={BOWL} />
  <g clip-path="url(#{id})">
    <rect y={BOTTOM - share * (BOTTOM - RIM)} width="64" height="40" />
  </g>
  <path d={BOWL} />
  <rect class="metal" x="11" y="2" width="42" height="6" rx="3" />
  <path class={['star', { lit: share > 0 }]} d={STAR} transform="translate(22.4 13) scale(.8)" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    fill: none;
    stroke: var(--fill-edge);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .handles {
    stroke-width: 3.5;
  }

  .metal,
  g {
    fill: var(--fill);
  }

  .glass {
    fill: color-mix(in srgb, var(--fill) 24%, var(--surface));
  }

  .star {
    fill: var(--surface);
  }

  .lit {
    fill: var(--star);
    stroke: var(--star-edge);
  }

  @media (prefers-reduced-motion: no-preference) {
    g rect {
      animation: pour 700ms ease-out;
    }
  }

  @keyframes pour {
    from {
      translate: 0 36px;
    }
  }
</style>
