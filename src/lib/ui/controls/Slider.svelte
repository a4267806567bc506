<script lang="ts">
  interface Props {
    label: string;
    min: number;
    max: number;
    step?: number;
    value: number;
    /** Words the value, as in "167 ms". */
    format?: (value: number) => string;
  }

  let { label, min, max, step = 1, value = $bindable(), format = String }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <span class="muted" aria-hidden="true">{format(value)}</span>
  <input {id} type="range" {min} {max} {step} aria-valuetext={format(value)} bind:value />
  <span class="ring"></span>
</div>

<style>
  div {
    position: relative;
    display: grid;
    grid-template-columns: 1fr auto;
    column-gap: 12px;
    font-variant-numeric: tabular-nums;
  }

  input {
    grid-column: 1 / -1;
    width: 100%;
    height: var(--touch);
    margin: -6px 0;
    background: none;
  }

  /* The input reaches up behind its label to be easy to touch, so the ring goes around both. */
  input:focus-visible {
    outline: none;
  }

  .ring {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  input:focus-visible + .ring {
    border-radius: 4px;
    outline: 2px solid var(--text);
    outline-offset: 3px;
  }
</style>
