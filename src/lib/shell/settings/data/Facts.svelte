<script lang="ts">
  let { facts }: { facts: [name: string, value: string][] } = $props();
</script>

<dl>
  {#each facts as [name, value] (name)}
    <dt class="muted">{name}</dt>
    <dd>{value}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 4px 12px;
    overflow-wrap: anywhere;
  }

  dd {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    text-align: end;
  }
</style>
