import { t } from '$lib/i18n';
import type { HelpSection } from '$lib/shell/contract/game';

export function help(): HelpSection[] {
  return [
    { title: t('gomoku.help.play.title'), text: t('gomoku.help.play.text') },
    { title: t('gomoku.help.rules.title'), text: t('gomoku.help.rules.text') },
    { title: t('gomoku.help.tips.title'), text: t('gomoku.help.tips.text') },
    {
      title: t('gomoku.help.keys.title'),
      keys: [
        ['← ↑ → ↓', t('gomoku.help.keys.move')],
        [`Enter / ${t('app.spaceKey')}`, t('gomoku.help.keys.place')],
        ['U', t('gomoku.help.keys.undo')],
        ['H', t('gomoku.help.keys.hint')],
        ['N', t('gomoku.help.keys.numbers')],
        ['← →', t('gomoku.help.keys.step')],
      ],
    },
  ];
}
