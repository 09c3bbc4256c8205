import { expect, test } from 'vitest';
import { namesOf } from './input.ts';

test.each([
  ['US', '1', 'Digit1', '1'],
  ['US', 'End', 'Numpad1', 'End'],
  ['French', '&', 'Digit1', '& 1'],
  ['French', 'é', 'Digit2', 'é 2'],
  ['French', 'a', 'KeyQ', 'a'],
  ['French', ',', 'KeyM', ','],
  ['Czech', 'š', 'Digit3', 'š 3'],
  ['Dvorak', 'h', 'KeyJ', 'h'],
  ['Turkish F', 'ı', 'KeyR', 'ı'],
  ['Russian', 'ы', 'KeyS', 'ы S'],
  ['Russian', '?', 'Digit7', '? 7'],
  ['Hebrew', "'", 'KeyW', "' W"],
  ['Greek', ';', 'KeyQ', '; Q'],
  ['Arabic', 'لا', 'KeyB', 'لا B'],
  ['Arabic', '؟', 'Slash', '?'],
  ['Persian', '۴', 'Numpad4', '4'],
  ['Thai', '้', 'KeyH', '้ H'],
  ['Hindi', '्', 'KeyD', '् D'],
])('on a %s keyboard, %s at %s means %s', (_, key, code, names) => {
  expect(namesOf({ key, code }).join(' ')).toBe(names);
});
