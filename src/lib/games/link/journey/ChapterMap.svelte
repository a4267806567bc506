<!-- @component One chapter of the map: its levels along a path that winds through its scenery. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Progress } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import StarCount from '$lib/ui/StarCount.svelte';
  import { CHAPTERS, JOURNEY, type Chapter, type Stop } from '../levels';
  import { starsIn } from '../levels/progress';
  import Backdrop from './Backdrop.svelte';
  import StopButton from './StopButton.svelte';

  const ROW_PIXELS = 112;
  /** The room above the first row, for the chapter's name, in rows. */
  const SKY = 0.55;

  interface Props {
    chapter: Chapter;
    progress: Progress;
    next: Stop;
    onpick: (stop: Stop) => void;
  }

  let { chapter, progress, next, onpick }: Props = $props();

  const id = $props.id();
  const wide = new MediaQuery('min-width: 700px');
  const stops = $derived(JOURNEY.filter((stop) => stop.chapter === chapter));
  const columns = $derived(wide.current ? 6 : 3);
  const rows = $derived(Math.ceil(stops.length / columns) + SKY + (wide.current ? 0.7 : 0.3));

  /** In percent. Every other row runs back, and each sags a little along its way. */
  const places = $derived(
    stops.map((_, index) => {
      const [row, along] = [Math.floor(index / columns), index % columns];
      const column = row % 2 === 0 ? along : columns - 1 - along;
      const sag = 0.16 * (along / (columns - 1)) + (along % 2 === 0 ? -0.12 : 0.06);
      return { x: 6 + (88 * (column + 0.5)) / columns, y: (100 * (SKY + row + 0.55 + sag)) / rows };
    }),
  );
  const path = $derived(places.map(({ x, y }) => `${x},${y}`).join(' '));
</script>

<section aria-labelledby={id} style:height="{rows * ROW_PIXELS}px">
  <Backdrop {chapter} />
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <polyline class="road" points={path} />
    <polyline points={path} />
  </svg>
  <header>
    <h2 {id}>
      {t('link.journey.title', {
        number: CHAPTERS.indexOf(chapter) + 1,
        name: t(`link.chapters.${chapter}`),
      })}
    </h2>
    <StarCount {...starsIn(progress, stops)} />
  </header>
  <ol>
    {#each stops as stop, index (stop.id)}
      <li style:left="{places[index].x}%" style:top="{places[index].y}%">
        <StopButton {stop} {progress} next={stop === next} onclick={() => onpick(stop)} />
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    position: relative;
  }

  header {
    position: absolute;
    top: 10px;
    left: 10px;
    display: flex;
    align-items: center;
    gap: 12px;
    max-width: calc(100% - 20px);
    padding: 5px 14px;
    border-radius: 18px;
    background: var(--surface);
    /* On one line, since the first stop lies just below. */
    font-size: min(1rem, 5vw);
  }

  h2 {
    font-size: 1.1em;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  polyline {
    fill: none;
    stroke: #fff;
    stroke-width: 6;
    stroke-dasharray: 0 13;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .road {
    stroke: #2b241d59;
    stroke-width: 18;
    stroke-dasharray: none;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    position: absolute;
    translate: -50% -50%;
  }
</style>
