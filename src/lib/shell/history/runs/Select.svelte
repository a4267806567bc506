<!-- @component One choice among many, where null stands for all of them. -->
<script lang="ts">
  interface Props {
    label: string;
    all: string;
    /** Labels by value. */
    options: Map<string, string>;
    value: string | null;
    onchange: (value: string | null) => void;
  }

  let { label, all, options, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class="label" for={id}>{label}</label>
  <select class="field" {id} bind:value={() => value, onchange}>
    <option value={null}>{all}</option>
    {#each options as [value, label] (value)}<option {value}>{label}</option>{/each}
  </select>
</div>

<style>
  div {
    position: relative;
    min-width: 0;
  }

  /* Inside the box, which leaves a phone room for the first rows. */
  label {
    position: absolute;
    inset: 0.3rem auto auto 13px;
    font-size: 0.72rem;
    pointer-events: none;
  }

  select {
    display: block;
    padding: 1.2rem 26px 0.25rem 12px;
    background: var(--surface);
    font-family: var(--display);
    font-weight: 800;
    appearance: none;
    cursor: pointer;
    text-overflow: ellipsis;
  }

  div::after {
    content: '';
    position: absolute;
    inset: calc(50% - 6px) 14px auto auto;
    padding: 3px;
    border: solid var(--muted);
    border-width: 0 2px 2px 0;
    rotate: 45deg;
    pointer-events: none;
  }
</style>
