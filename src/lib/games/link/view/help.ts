import { t } from '$lib/i18n';
import type { HelpSection } from '$lib/shell/contract/game';

export function help(): HelpSection[] {
  return [
    { title: t('link.help.rules.title'), text: t('link.help.rules.text') },
    { title: t('link.help.score.title'), text: t('link.help.score.text') },
    { title: t('link.help.tips.title'), text: t('link.help.tips.text') },
    {
      title: t('link.help.keys.title'),
      keys: [
        ['← ↑ → ↓', t('link.help.keys.move')],
        ['Enter', t('link.help.keys.pick')],
        ['F', t('link.help.keys.light')],
        ['H', t('link.help.keys.hint')],
        ['S', t('link.help.keys.shuffle')],
        ['U', t('link.help.keys.undo')],
      ],
    },
  ];
}
