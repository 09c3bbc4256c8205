/** Asks before something is lost, over whatever screen or dialog is open. */
import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

export interface Doubt {
  title: string;
  text: string;
  yes: string;
  no: string;
}

export const useConfirmation = defineStore('confirmation', () => {
  const doubt = shallowRef<Doubt | null>(null);
  let resolve: ((isSure: boolean) => void) | undefined;

  function ask(next: Doubt): Promise<boolean> {
    resolve?.(false);
    doubt.value = next;
    return new Promise((settle) => (resolve = settle));
  }

  function answer(isSure: boolean): void {
    doubt.value = null;
    resolve?.(isSure);
  }

  return { doubt, ask, answer };
});
