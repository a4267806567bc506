<!-- @component One named figure, for a status bar or a result. `--stat-size` and `--stat-label-size` resize it. -->
<script lang="ts">
  let { label, value }: { label: string; value: string | number } = $props();
</script>

<dl>
  <dt>{label}</dt>
  <dd>{value}</dd>
</dl>

<style>
  dl {
    line-height: 1.15;
    white-space: nowrap;
  }

  dt {
    color: var(--muted);
    font-size: var(--stat-label-size, 0.72rem);
    font-weight: 600;
  }

  dd {
    font-size: var(--stat-size, 1.2rem);
    font-family: var(--display);
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }
</style>
