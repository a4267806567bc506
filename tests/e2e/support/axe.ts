import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Each as a line of text. The legacy mode opens no second page, which only frames would need. */
export async function violationsOn(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

export async function expectAccessible(page: Page) {
  expect(await violationsOn(page)).toEqual([]);
}
