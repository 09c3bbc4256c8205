/** The chart's column for the leader, who has no total to beat. */
export const LEADING = 0;
