import { expect, test } from '@playwright/test';
import { zipSync } from 'fflate';
import { asFiles, ISLES_CHILD, islesFolder } from '../src/testing/otherSites.ts';
import { messages, openTexts } from './steps.ts';

const zipOf = (texts) =>
  Buffer.from(zipSync(Object.fromEntries(asFiles(texts).map(({ path, bytes }) => [path, bytes]))));

const GRANDCHILD = {
  'Last/variant.php': `<?php\nclass LastVariant extends LaterVariant {\n  public $fullName = 'Last Isles';\n}`,
  'Last/install.php': `<?php require_once('variants/Later/install.php');`,
};

test('the variant that was asked for is shown, after a chain of folders that it lacked', async ({ page }) => {
  await page.goto('./');
  await openTexts(page, { 'last.zip': zipOf(GRANDCHILD) });
  await expect(messages(page)).toContainText('Add the folder variants/Later');
  await openTexts(page, { 'later.zip': zipOf(ISLES_CHILD) });
  await expect(messages(page)).toContainText('Add the folder variants/Isles');
  await openTexts(page, { 'isles.zip': zipOf(islesFolder()) });

  await expect(page.getByRole('heading', { name: 'Last Isles' })).toBeVisible();
  await expect(messages(page)).not.toContainText('could not be opened');
});
