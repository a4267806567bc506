<script lang="ts">
  interface Props {
    label: string;
    detail?: string;
    checked: boolean;
  }

  let { label, detail, checked = $bindable() }: Props = $props();
</script>

<label>
  <span>
    {label}
    {#if detail}<small class="muted">{detail}</small>{/if}
  </span>
  <input type="checkbox" role="switch" bind:checked />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: var(--touch);
    cursor: pointer;
  }

  small {
    display: block;
  }

  input {
    flex: none;
    width: 48px;
    height: 28px;
    margin: 0;
    border: 1px solid var(--line-strong);
    border-radius: 14px;
    background: radial-gradient(circle, var(--muted) 9px, #0000 10px) left / 26px no-repeat
      var(--raised);
    appearance: none;
    cursor: inherit;
    transition: background-position var(--quick);
  }

  input:checked {
    border-color: var(--accent);
    background: radial-gradient(circle, var(--on-accent) 9px, #0000 10px) right / 26px no-repeat
      var(--accent);
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
