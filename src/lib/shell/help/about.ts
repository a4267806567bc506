import { t } from '$lib/i18n';
import type { HelpSection } from '../contract/game';

export function about(): HelpSection[] {
  return [
    { title: t('help.about.title'), text: t('help.about.text') },
    { title: t('help.goals.title'), text: t('help.goals.text') },
    { title: t('help.records.title'), text: t('help.records.text') },
    {
      title: t('help.keys.title'),
      keys: [
        ['Esc / P', t('help.keys.pause')],
        ['M', t('help.keys.sound')],
      ],
    },
    { title: t('help.credits.title'), text: t('help.credits.text') },
  ];
}
