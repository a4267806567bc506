<!-- @component The garbage on its way to a field, row for row. It is striped until it may rise. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import { VISIBLE_ROWS } from '../rules/field';
  import { rowsOfAttacks } from '../rules/garbage';
  import type { FieldTypes } from '../rules/state';
  import { METER } from '../live/layout';

  let { play }: { play: Play<FieldTypes> } = $props();

  const rows = $derived(Math.min(VISIBLE_ROWS, rowsOfAttacks(play.state.garbage.incoming)));
  const due = $derived.by(() => {
    const { garbage, ticks } = play.state;
    return Math.min(rows, rowsOfAttacks(garbage.incoming.filter(({ due }) => due <= ticks)));
  });
</script>

<div
  role="meter"
  aria-label={t('blocks.match.incoming')}
  aria-valuemin={0}
  aria-valuemax={VISIBLE_ROWS}
  aria-valuenow={rows}
  style:width="{METER - 2}px"
>
  <span class="coming" style:height="calc({rows - due} * var(--cell))"></span>
  <span style:height="calc({due} * var(--cell))"></span>
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    justify-content: end;
    margin-right: 2px;
    padding-block: 2px;
    overflow: hidden;
    border-radius: 4px;
    background: #24211f;
    forced-color-adjust: none;
  }

  span {
    background: linear-gradient(#24211f 2px, #ff4d3d 0) bottom / 100% var(--cell);
  }

  .coming {
    background: repeating-linear-gradient(45deg, #ffd966 0 4px, #24211f 0 7px);
  }
</style>
