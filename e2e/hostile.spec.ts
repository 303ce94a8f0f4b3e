import { expect, type Page, test } from '@playwright/test';
import { tinyPackTexts } from '../src/testing/variants.ts';
import { serve, stopServers } from './servers.ts';
import { button, downloadFrom, openTexts, tab, unit } from './steps.ts';

test.afterEach(stopServers);

const MARKUP = '<img src=leak onerror=window.ran=1>';

/** A pack that tries everything. `spy` is a server of the test's own. */
function hostilePack(spy: string) {
  const escaped = MARKUP.replace('<', '&lt;');
  const texts = tinyPackTexts({ borders: `<BORDER id="b" description="${escaped}"/>`, on: { bay: 'b' } });
  const shapes = ['ash', 'bay', 'cob', 'dun', 'sea'].map(
    (id, at) => `<rect id="${id}" x="${at * 100}" width="100" height="300"/>`,
  );
  return {
    'tiny.xml': texts['tiny.xml'].replace('Ashford', escaped),
    'variants.xml': texts['variants.xml']
      .replace('"Tiny"', `"${escaped}"`)
      .replace('Second.', `<script>window.ran=1</script><img src="${spy}leak">`)
      .replace('<VARIANTS>', `<VARIANTS><MAP_DEFINITION id="m" URI="map.svg" thumbURI="${spy}leak.png"/>`)
      .replace('"tiny.xml"/>', '"tiny.xml"><MAP_GRAPHIC ref="m"/></MAP>'),
    'map.svg': `<?xml-stylesheet href="${spy}leak"?><!DOCTYPE svg SYSTEM "${spy}leak">
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 500 300" onload="window.ran=1">
      <style>@import "${spy}leak"; @font-face{font-family:f;src:url(leak)}
        *,:root,h1,text{color:red!important;fill:red;font-family:f;background:url(leak);opacity:0.5}
        :host,svg{position:fixed;inset:0;z-index:99}</style>
      <script>window.ran=1</script><script href="leak"/>
      <a href="javascript:window.ran=1"><text y="20" onclick="window.ran=1">Drawn</text></a>
      <image href="${spy}leak" onerror="window.ran=1"/><image href="leak"/><use href="leak#a"/>
      <rect width="9" height="9" fill="url(leak#a)"><set attributeName="onclick" to="window.ran=1"/></rect>
      <foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" src="leak"/></foreignObject>
      <g id="MouseLayer">${shapes.join('')}</g></svg>`,
  };
}

const looks = (page: Page) =>
  page
    .locator('body, h1, .workspace-panel, .legend')
    .evaluateAll((parts) =>
      parts.map((part) =>
        ['color', 'background', 'font', 'opacity'].map((name) =>
          getComputedStyle(part).getPropertyValue(name),
        ),
      ),
    );

// Without the policy too, so that neither defence can hide a hole in the other.
for (const bypassCSP of [false, true]) {
  test.describe(bypassCSP ? 'without the policy' : 'with the policy', () => {
    test.use({ bypassCSP });

    test('a hostile pack runs no script, restyles nothing and causes no request', async ({ page }) => {
      const leaks: string[] = [];
      const spy = await serve(({ url = '' }, response) => response.end(String(leaks.push(url))));
      page.on('request', (request) => request.url().includes('leak') && leaks.push(request.url()));
      await page.goto('./');
      await expect(unit(page, 'par')).toBeVisible();
      const before = await looks(page);
      await openTexts(page, hostilePack(spy));
      await expect(page.getByText('Drawn', { exact: true })).toBeVisible();
      await page.reload();
      await unit(page, 'ash').click();
      await expect(page.getByRole('tabpanel')).toContainText(MARKUP);
      for (const name of ['Borders', 'Game', 'Workshop']) await tab(page, name);
      await button(page, /Choose a variant/).click();
      await expect(page.getByRole('dialog')).toContainText(MARKUP);
      await page.keyboard.press('Escape');
      await button(page, 'Export').click();
      const svg = String(await downloadFrom(button(page, 'Save as SVG')));
      expect(await looks(page)).toEqual(before);
      expect(await page.evaluate('window.ran')).toBeUndefined();

      await page.route('**/picture.svg', (route) =>
        route.fulfill({ contentType: 'image/svg+xml', body: svg }),
      );
      await page.goto('picture.svg');
      await expect(page.locator('text', { hasText: 'Drawn' })).toHaveCSS('fill', 'rgb(255, 0, 0)');
      await expect(page.locator(':root > text', { hasText: MARKUP })).toHaveCSS('opacity', '1');
      await expect(page.locator('script, a, foreignObject, img, [onclick], [onload]')).toHaveCount(0);
      expect(await page.evaluate('window.ran')).toBeUndefined();
      expect(leaks).toEqual([]);
    });
  });
}

test("the page's policy stops inline script, and requests to anywhere else", async ({ page }) => {
  let requests = 0;
  const spy = await serve((_, response) => response.end(String(++requests)));
  await page.goto('./');
  await page.evaluate((address) => {
    window.stopped = [];
    document.addEventListener('securitypolicyviolation', (event) =>
      window.stopped.push(event.effectiveDirective),
    );
    document.body.appendChild(document.createElement('script')).append('window.ran=1');
    document.body.appendChild(document.createElement('style')).append(`@import "${address}";`);
    new Image().src = address;
    fetch(address).catch(() => {});
  }, spy);
  await expect
    .poll(() => page.evaluate('[...new Set(window.stopped)].sort()'))
    .toEqual(['connect-src', 'img-src', 'script-src-elem', 'style-src-elem']);
  expect([await page.evaluate('window.ran'), requests]).toEqual([undefined, 0]);
});
