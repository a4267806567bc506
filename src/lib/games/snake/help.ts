import { t } from '$lib/i18n';
import type { HelpSection } from '$lib/shell/contract/game';

export function help(): HelpSection[] {
  return [
    { title: t('snake.help.rules.title'), text: t('snake.help.rules.text') },
    { title: t('snake.help.mazes.title'), text: t('snake.help.mazes.text') },
    {
      title: t('snake.help.controls.title'),
      text: t('snake.help.controls.text'),
      keys: [
        ['↑ → ↓ ←', t('snake.help.controls.turn')],
        ['W A S D', t('snake.help.controls.turn')],
      ],
    },
  ];
}
