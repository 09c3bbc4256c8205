/**
 * The locale that the system writes dates in, which need not be its language, as a tag that `Intl`
 * takes. `reported` is Electron's, which overlooks Linux's `LC_TIME`. Empty if there is none.
 */
export function dateLocale(reported: string, { LC_ALL, LC_TIME }: NodeJS.ProcessEnv): string {
  // Systems add to a tag in their own ways: "de_DE.UTF-8", "en-US@posix", "en-US@rg=fizzzz".
  const name = (LC_ALL || LC_TIME || reported).replaceAll('_', '-');
  const [tag = ''] = name.split(/[.@]/);
  const region = /\brg=([a-z]{2})/i.exec(name)?.[1];
  try {
    return new Intl.Locale(tag, { region }).toString();
  } catch {
    return '';
  }
}
