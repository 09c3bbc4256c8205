/** What the main process tells the renderer unasked. */

export type Screen = 'lobby' | 'table' | 'learn' | 'history' | 'today' | 'ladder' | 'night';
export type Dialog = 'players' | 'seating' | 'settings' | 'rules' | 'keys' | 'about' | 'tournament';

export type Signal =
  | { type: 'show-screen'; screen: Screen }
  | { type: 'show-dialog'; dialog: Dialog }
  /** The menu changed the room, by restoring a backup for instance: fetch it again. */
  | { type: 'room-changed' }
  | { type: 'grading'; done: number; total: number };

export const CALL_CHANNEL = 'call';
export const SIGNAL_CHANNEL = 'signal';
