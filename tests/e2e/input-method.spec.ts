import { MAX_NAME_LENGTH } from '../../src/lib/core/run';
import { button, dialog, giveUp, rowsOf } from '../app';
import { clickPairs } from './link-player';
import { startRun } from './link-screen';
import { inputMethod } from './support/input-method';
import { expect, test } from './support/test';

for (const order of ['key first', 'key last'] as const) {
  test(`a name is composed on a result, whose keys stay out of it (${order})`, async ({ page }) => {
    const method = await inputMethod(page, order);
    const name = page.getByRole('textbox', { name: 'Name' });
    await startRun(page);
    await clickPairs(page, 1);
    await giveUp(page);
    await name.focus();

    // P and M pause and mute, and H and U are Link's. A spelling may be longer than a name.
    const spelling = 'pumh'.padEnd(MAX_NAME_LENGTH + 2, 'a');
    await method.spell(spelling);
    await expect(name).toHaveValue(spelling);
    await method.accept('朴明');
    await expect(name).toBeFocused();
    await method.spell('hua');
    await method.cancel();
    await expect(name).toBeFocused();
    await expect(name).toHaveValue('朴明');
    await method.spell('hua');
    await method.accept('华'.repeat(MAX_NAME_LENGTH));
    const whole = '朴明'.padEnd(MAX_NAME_LENGTH, '华');
    await expect(name).toHaveValue(whole);

    await expect.poll(() => page.evaluate(rowsOf('records'))).toMatchObject([{ names: [whole] }]);
    await page.goto('settings/');
    await expect(page.getByRole('switch', { name: 'Music' })).toBeChecked();
  });

  test(`a maze’s title is composed without closing its dialog (${order})`, async ({ page }) => {
    const method = await inputMethod(page, order);
    const details = dialog(page, 'Name, size and apples');
    const title = details.getByRole('textbox', { name: 'Name' });
    await page.goto('snake/editor/');
    await page.getByTitle('Name, size and apples').click();
    await title.focus();

    await method.spell('mi');
    await method.accept('迷');
    await method.spell('zy');
    await method.cancel();
    await expect(title).toHaveValue('迷');
    await method.spell('gong');
    // Outside the dialog, a digit picks a tool.
    await method.accept('宫', '3');
    await expect(title).toHaveValue('迷宫');

    await page.keyboard.press('Enter');
    await expect(details).toBeHidden();
    await expect(button(page, /迷宫/)).toBeVisible();
    await expect(page.getByRole('radio').first()).toBeChecked();
  });
}
