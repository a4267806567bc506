import { t } from '$lib/i18n';
import type { HelpSection } from '$lib/shell/contract/game';

export function help(): HelpSection[] {
  return [
    { title: t('blocks.help.rules.title'), text: t('blocks.help.rules.text') },
    { title: t('blocks.help.points.title'), text: t('blocks.help.points.text') },
    { title: t('blocks.help.touch.title'), text: t('blocks.help.touch.text') },
    {
      title: t('blocks.help.keys.title'),
      keys: [
        ['← →', t('blocks.help.keys.move')],
        ['↓', t('blocks.help.keys.softDrop')],
        [t('app.spaceKey'), t('blocks.help.keys.hardDrop')],
        ['↑ X', t('blocks.help.keys.turnRight')],
        ['Z', t('blocks.help.keys.turnLeft')],
        ['A', t('blocks.help.keys.halfTurn')],
        ['C', t('blocks.help.keys.hold')],
        ['R', t('blocks.help.keys.restart')],
      ],
    },
    { title: t('blocks.help.gamepad.title'), text: t('blocks.help.gamepad.text') },
  ];
}
