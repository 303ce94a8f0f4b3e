import { toBase64 } from '../../../formats/base64.ts';
import { fetchFile } from '../../ui/fetchFile.ts';

const unquoted = (family: string): string => family.replaceAll(/["']/g, '');

function covers(ranges: string, points: readonly number[]): boolean {
  return [...ranges.matchAll(/U\+([\da-f]+)(?:-([\da-f]+))?/gi)].some(([, from = '', to = from]) =>
    points.some((point) => point >= parseInt(from, 16) && point <= parseInt(to, 16)),
  );
}

/** `@font-face` rules that carry those of the app's fonts which a picture's text needs. */
export async function embeddedFonts(picture: Element): Promise<string> {
  const styles = [...picture.querySelectorAll('[style*="font"]')]
    .map((part) => part.getAttribute('style'))
    .join();
  const points = [...new Set(picture.textContent)].map((letter) => letter.codePointAt(0) ?? 0);
  const needed = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter(
      ({ style }) =>
        styles.includes(unquoted(style.getPropertyValue('font-family'))) &&
        (style.getPropertyValue('font-style') !== 'italic' || styles.includes('italic')) &&
        covers(style.getPropertyValue('unicode-range'), points),
    );
  const embed = async ({ cssText, parentStyleSheet }: CSSFontFaceRule): Promise<string> => {
    const [source = '', url = ''] = /url\("?([^")]+)"?\)/.exec(cssText) ?? [];
    const { bytes } = await fetchFile(new URL(url, parentStyleSheet?.href ?? location.href).href);
    return cssText.replace(source, `url(data:font/woff2;base64,${toBase64(bytes)})`);
  };
  // A font that cannot be fetched leaves its text in the next best one.
  return (await Promise.all(needed.map((rule) => embed(rule).catch(() => '')))).join('\n');
}
