<!-- @component One choice among many, where null stands for all of them. -->
<script lang="ts">
  interface Props {
    label: string;
    all: string;
    /** Labels by value. */
    options: Map<string, string>;
    value: string | null;
    disabled?: boolean;
    onchange: (value: string | null) => void;
  }

  let { label, all, options, value, disabled = false, onchange }: Props = $props();
  const id = $props.id();
  const values = $derived([null, ...options.keys()]);
</script>

<div>
  <label class="label" for={id}>{label}</label>
  <!-- By index, since a binding would add Svelte's code for selects to every first visit. -->
  <select
    class="field"
    {id}
    {disabled}
    onchange={({ currentTarget }) => onchange(values[currentTarget.selectedIndex])}
    {@attach (select) => void (select.selectedIndex = values.indexOf(value))}
  >
    <option>{all}</option>
    {#each options as [value, label] (value)}<option>{label}</option>{/each}
  </select>
</div>

<style>
  div {
    display: grid;
    gap: 4px;
  }

  select {
    padding-inline: 8px 2px;
    background: var(--surface);
    text-overflow: ellipsis;
  }

  select:disabled {
    opacity: 0.45;
  }
</style>
