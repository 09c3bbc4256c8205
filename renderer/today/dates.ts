/** Dates are worked on at midnight UTC, where no time zone or summer time can move them. */
const format = (date: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' });

/** "Saturday 26 December". */
export const dayName = (date: string): string =>
  format(date, { weekday: 'long', day: 'numeric', month: 'long' });

/** A month is written as 2026-12. */
export const monthOf = (date: string): string => date.slice(0, 7);
export const monthName = (month: string): string =>
  format(month, { month: 'long', year: 'numeric' });

/** Not by `format`: the lobby shows it, and loading a locale's calendar would slow the start. */
export const shortMonthName = (date: string): string => new Date(date).toUTCString().slice(8, 11);

export function datesIn(month: string): string[] {
  const dates = Array.from({ length: 31 }, (_, day) => {
    const time = new Date(month);
    time.setUTCDate(day + 1);
    return time.toISOString().slice(0, 10);
  });
  return dates.filter((date) => monthOf(date) === month);
}

/** From 1 for Monday. */
export const weekdayOf = (date: string): number => new Date(date).getUTCDay() || 7;
