/** Expected gains per unit bet, from independent exact solvers, to nine decimals. */

export const GOLDDUKE_RETURNS = {
  push: { perfect: -0.037811588, chart: -0.038321376, dealer: -0.130629139 },
  lose: { perfect: -0.104774239, chart: -0.105120738, dealer: -0.217342545 },
} as const;

/** The highest total that the chart draws on, against a dealer's 2 to ace. */
export const GOLDDUKE_CHARTS = {
  push: [15, 15, 14, 14, 14, 14, 14, 14, 18, 18],
  lose: [14, 14, 14, 14, 14, 14, 14, 14, 17, 16],
} as const;

/** One seat, and ties push. */
export const GOLDDUKE_POSITIONS = [
  { hand: [10, 8], up: 10, stand: -0.419059156, hit: -0.373476358 },
  { hand: [11, 8], up: 2, stand: -0.313353428, hit: -0.524041918 },
  { hand: [10, 10], up: 11, stand: -0.324160673, hit: -0.564930898 },
  { hand: [2, 2], up: 2, stand: -0.307826876, hit: 0.006913866 },
] as const;

/** To the leader, whose best opening is `attack` attack cards and no dependent ones. */
export const DUEL_VALUES = [
  { leader: 'youth', follower: 'youth', regular: -0.077934192, hd: -0.099394859, attack: 3 },
  { leader: 'youth', follower: 'adult', regular: 0.063916838, hd: 0.066056557, attack: 3 },
  { leader: 'adult', follower: 'youth', regular: -0.218180762, hd: -0.253433781, attack: 2 },
  { leader: 'adult', follower: 'adult', regular: -0.083338102, hd: -0.097635313, attack: 2 },
] as const;

/** What a Youth gains from an Adult each round when the lead alternates, to three decimals. */
export const YOUTH_ADVANTAGE = { regular: 0.141, hd: 0.16 } as const;

/** In regular mode: from this total of the leader's, so many dependent and attack cards. */
export const FOLLOWER_REPLIES = {
  youth: [
    [1, 0, 1],
    [2, 0, 2],
    [9, 1, 3],
    [10, 0, 3],
    [19, 1, 4],
    [20, 0, 4],
  ],
  adult: [
    [1, 0, 1],
    [7, 1, 2],
    [11, 0, 2],
    [20, 1, 3],
  ],
} as const;
