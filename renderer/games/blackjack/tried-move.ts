/** The move that was pressed though it is not on offer, so that the felt can say why. */
import { defineStore } from 'pinia';
import { ref } from 'vue';
import type { Answer } from '#shared/game.ts';

export const useTriedMove = defineStore('tried-move', () => ({ answer: ref<Answer | null>(null) }));
