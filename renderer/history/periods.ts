export const PERIODS = { all: 'All time', month: '30 days', week: '7 days', today: 'Today' };
export type Period = keyof typeof PERIODS;

const DAYS_BACK = { month: 29, week: 6, today: 0 };

/** The local midnight at which a period began, in milliseconds. */
export function startOf(period: Period): number | undefined {
  if (period === 'all') return undefined;
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - DAYS_BACK[period]).getTime();
}
