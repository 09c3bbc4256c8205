export const saves = {} as const;
