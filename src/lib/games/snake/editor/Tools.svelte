<script lang="ts">
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { TOOLS, type Tool } from './drawing';

  const TOOL_ICONS: Record<Tool, string> = {
    wall: 'M3 5h18v14H3zM3 12h18M9 5v7M15 12v7',
    floor: 'M9 20l-5.5-5.5 11-11L21 10 11 20zM8 10l6.5 6.5M9 20h11',
    start: 'M4 19h9a3.5 3.5 0 000-7h-3a3.5 3.5 0 010-7h5M17.5 2.5a2.5 2.5 0 10.01 0',
    exit: 'M6 21V4l13 5-13 5',
    portal: 'M12 3a9 9 0 10.01 0M12 8a4 4 0 10.01 0',
  };

  let { value = $bindable() }: { value: Tool } = $props();
</script>

<div role="radiogroup" aria-label={t('snake.mazeEditor.tool')}>
  {#each TOOLS as tool, index (tool)}
    <label
      class={['button', { primary: tool === value }]}
      title="{t(`snake.mazeEditor.tools.${tool}`)} ({index + 1})"
    >
      <input type="radio" name="tool" value={tool} bind:group={value} />
      <Icon path={TOOL_ICONS[tool]} />{t(`snake.mazeEditor.tools.${tool}`)}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 4px;
  }

  label {
    position: relative;
    flex: 1;
    flex-direction: column;
    gap: 2px;
    padding: 6px 0 4px;
    font-size: 0.75rem;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: inherit;
  }

  @media (forced-colors: active) {
    input:checked {
      border: 4px solid Highlight;
    }
  }
</style>
