import { say } from '#shared/words/say.ts';

/** Matches a message whose English holds this text, or fits this pattern. */
export const saying = (wanted) => ({
  $$typeof: Symbol.for('jest.asymmetricMatcher'),
  asymmetricMatch: (message) =>
    Boolean(message?.code) &&
    (wanted instanceof RegExp ? wanted.test(say(message)) : say(message).includes(wanted)),
  toAsymmetricMatcher: () => `saying(${wanted})`,
});
