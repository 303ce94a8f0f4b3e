import { expect, it } from 'vitest';
import { withArticle } from './words.ts';

it.each(['an army', 'a fleet', 'a Ukrainian army', 'a European fleet', 'a Union army', 'an Ulster army'])(
  'says “%s”',
  (phrase) => expect(withArticle(phrase.replace(/^an? /, ''))).toBe(phrase),
);
