import { expect, type Page, test } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';

// The map is shown on a bare page, so that the app's Content-Security-Policy cannot hide a leak.
const PAGE = '<!doctype html><h1>App</h1><main style="position:relative;width:300px;height:200px"></main>';
let script = '';
let requests: string[] = [];

test.beforeAll(async () => {
  const entry = fileURLToPath(new URL('pages/packArt.tsx', import.meta.url));
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry, formats: ['iife'], name: 'page' } },
  })) as Rolldown.RolldownOutput[];
  script = bundle!.output[0].code;
});

test.beforeEach(async ({ page }) => {
  await page.route('**/*', (route) => {
    requests.push(new URL(route.request().url()).pathname);
    return route.fulfill({ contentType: 'text/html', body: PAGE });
  });
  await page.goto('bare');
  await page.addScriptTag({ content: script });
  requests = [];
});

const show = (page: Page, content: string, labels: 'full' | 'brief' | 'none' = 'full') =>
  page.evaluate((map) => window.showMap(map.content, map.labels), { content, labels });

test('shows the chosen labels at their size, and hides the working layers', async ({ page }) => {
  const layer = (id: string, text: string) =>
    `<g id="${id}" class="label" visibility="hidden"><text y="50">${text}</text></g>`;
  const brief = `<style>.label{font-size:23;font-family:sansserif}</style>${layer('BriefLabelLayer', 'par')}`;
  const both = `${brief}${layer('FullLabelLayer', 'Paris')}<g id="MouseLayer"><rect width="9" height="9"/></g>`;
  const shown = page.locator('text:visible, rect:visible');
  await show(page, both);
  await expect(shown).toHaveText(['Paris']);
  await expect(shown).toHaveCSS('font-size', '23px');
  await expect(shown).toHaveCSS('font-family', 'sans-serif');
  await show(page, both, 'brief');
  await expect(shown).toHaveText(['par']);
  await show(page, both, 'none');
  await expect(shown).toHaveCount(0);
  await show(page, brief);
  await expect(shown).toHaveText(['par']);
});

test('keeps gradients, copies, linked text and the images of the pack', async ({ page }) => {
  await show(
    page,
    `<linearGradient id="links"/><rect id="r" width="9" height="9" style="fill:url(#links)"/>
    <use xlink:href="#r" x="20"/><text y="40"><a href="/away">Credit</a></text>
    <image xlink:href="DOT.png" width="5" height="5"/><image href="gone.png"/>`,
  );
  await expect(page.locator('rect')).toHaveCSS('fill', 'url("#links")');
  await expect(page.locator('#links')).toHaveCount(1);
  await expect(page.locator('use')).toBeVisible();
  await expect(page.getByText('Credit')).toBeVisible();
  await expect(page.locator('image')).toHaveAttribute('href', /^data:image\/png;base64,iVBOR/);
});

test('a map runs nothing, fetches nothing and stays in its box', async ({ page }) => {
  await show(
    page,
    String.raw`<style>@import "/leak"; @font-face{font-family:f;src:url(/leak)}
      :host,:h\6fst{display:none!important} h1{display:none}
      svg{position:fixed;inset:0;background:url(/leak);transform:scale(9)}
      rect{fill:u\72l(/leak#a);mask-image:image-set("/leak" 1x);--x:url(/leak);filter:var(--x);animation:a 1s}
      text{font-family:f;fill:green}</style>
    <script>fetch('/leak')</script><text y="20" onclick="fetch('/leak')">Shown</text>
    <rect width="9" height="9" mask="url(/leak#a)" clip-path="\75rl(/leak#a)" style="stroke:url( '/leak#a')">
      <set attributeName="fill" to="url(/leak#a)"/><animateTransform attributeName="transform"/></rect>
    <image href="/leak" onerror="fetch('/leak')"/><use href="/leak#a"/><a href="/leak"><circle r="9"/></a>
    <filter id="f"><feImage href="/leak"/></filter><circle r="9" filter="url(#f)"/>
    <foreignObject><img src="/leak"/><iframe src="/leak"/></foreignObject>`,
  );
  await expect(page.getByText('Shown')).toHaveCSS('fill', 'rgb(0, 128, 0)');
  await expect(page.getByRole('heading')).toBeVisible();
  expect(await page.locator('svg').boundingBox()).toEqual(await page.locator('main').boundingBox());
  const markup = await page.locator('svg').evaluate((svg) => svg.outerHTML);
  expect(markup).not.toMatch(/leak|<a\b|<set|animat|:host|fixed|@/);
  await page.evaluate(() => fetch('/last'));
  expect(requests).toEqual(['/last']);
});

test('copies cannot multiply without limit', async ({ page }) => {
  const levels = Array.from(
    { length: 12 },
    (_, i) => `<g id="n${i}">${`<use href="#n${i + 1}"/>`.repeat(9)}</g>`,
  );
  await show(
    page,
    `${levels.join('')}<rect id="n12" width="9" height="9"/><g id="loop"><use href="#loop"/></g>`,
  );
  await expect(page.locator('#n0 use, #loop use')).toHaveCount(0);
  await expect(page.locator('rect')).toBeVisible();
});
