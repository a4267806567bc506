import type { Locator, Page } from '@playwright/test';
import { setUp } from './support/setup';
import { expect } from './support/test';

export const BLACK_WINS = 'h8 h9 i8 i9 j8 j9 k8 k9 l8';

/** Gomoku as a player finds it. */
export class GomokuPage {
  constructor(readonly page: Page) {}

  async start(...choices: string[]) {
    await this.page.goto('/gomoku/');
    await setUp(this.page, ...choices);
    await this.begin();
  }

  async begin() {
    await this.button('Start').click();
    await expect(this.page.getByRole('button', { name: 'Pause' })).toBeVisible();
  }

  async open(text: string) {
    await this.page.goto('/gomoku/review/');
    await this.page.getByLabel('Or type the moves').fill(text);
    await this.button('Open').click();
    await expect(this.page.getByRole('grid')).toBeVisible();
  }

  /** Picks from the review's menu. A result that is still leaving has a More of its own. */
  async more(item: string) {
    await expect(this.dialog).toBeHidden();
    await this.button('More').click();
    await this.button(item, this.dialog).click();
  }

  /** On the result. */
  async rename(player: string, name: string) {
    const more = this.page.getByRole('dialog', { name: 'More' });
    await this.button('More').click();
    await more.getByRole('textbox', { name: player }).fill(name);
    await this.button('Close', more).click();
    await expect(more).toBeHidden();
  }

  async play(moves: string) {
    for (const name of moves.split(' ')) await this.point(name).click();
  }

  point(name: string): Locator {
    return this.page.getByRole('gridcell', { name: new RegExp(`^${name}\\b`) });
  }

  button(name: string, within: Locator | Page = this.page): Locator {
    return within.getByRole('button', { name, exact: true });
  }

  get stones(): Locator {
    return this.page.getByRole('gridcell', { name: /Black|White/ });
  }

  get message(): Locator {
    return this.page.getByRole('main').getByRole('status').first();
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog');
  }
}
