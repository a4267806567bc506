<!-- @component One choice among a few, all in view: radio buttons drawn as a row of cards. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: { value: Value; label: string; detail?: string }[];
    value: Value;
    /** A line under the cards, such as what the chosen one means. */
    note?: string;
  }

  let { label, options, value = $bindable(), note }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="label">{label}</legend>
  <div>
    {#each options as option (option.value)}
      <label>
        <input
          type="radio"
          {name}
          checked={option.value === value}
          onchange={() => (value = option.value)}
        />
        {option.label}
        {#if option.detail}<small>{option.detail}</small>{/if}
      </label>
    {/each}
  </div>
  {#if note}<p class="muted">{note}</p>{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 6px;
    padding: 0;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 var(--choice-width, 0);
    place-content: center;
    min-width: max-content;
    min-height: var(--touch);
    padding: 6px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-weight: 600;
    line-height: 1.25;
    text-align: center;
  }

  input {
    position: absolute;
    inset: -1px;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  input:checked {
    border: 2px solid var(--accent);
  }

  label:has(:checked) {
    background: var(--accent-wash);
    color: var(--accent);
  }

  small {
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 400;
  }

  p {
    margin-top: 6px;
    font-size: 0.9rem;
  }

  @media (hover: hover) {
    label:hover {
      border-color: var(--line-strong);
    }
  }

  @media (forced-colors: active) {
    input:checked {
      border: 4px solid Highlight;
    }
  }
</style>
