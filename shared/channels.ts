/** The two channels between the preload and the main process. */

export const CALL_CHANNEL = 'call';
export const SIGNAL_CHANNEL = 'signal';
