export const SPEEDS = ['relaxed', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

export const COACH_MODES = ['off', 'on-request', 'watching'] as const;
export type CoachMode = (typeof COACH_MODES)[number];

export interface Settings {
  speed: Speed;
  muted: boolean;
  fourColour: boolean;
  coach: CoachMode;
  /** The Duke and the computers say a few words after a round. */
  reactions: boolean;
  /** Shows the seed's SHA-256 before the bet, and the seed after the round. */
  showSeeds: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  speed: 'normal',
  muted: false,
  fourColour: false,
  coach: 'on-request',
  reactions: true,
  showSeeds: false,
};
