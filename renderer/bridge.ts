import type { Bridge } from '#shared/bridge.ts';

declare global {
  interface Window {
    goldduke: Bridge;
  }
}

/** The renderer's only way out. Send plain objects: Vue's proxies cannot cross it. */
export const bridge: Bridge = window.goldduke;
