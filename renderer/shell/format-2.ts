/** Format 2 kept who is playing in the page's own storage. This moves it into the profile, once. */
import { until } from '@vueuse/core';
import type { People } from '#shared/room.ts';
import { useRoom } from '#renderer/room.ts';

export async function movePeopleIn(): Promise<void> {
  const room = useRoom();
  if (localStorage.length === 0) return;
  await until(() => room.view?.locked).toBeNull();
  const ticks = JSON.parse(localStorage.getItem('ticks') ?? 'null') as Partial<People> | null;
  // It also kept who was last reviewed and who last climbed, of whom one now comes first.
  const last = ['reviewed', 'climber'].flatMap((key) => localStorage.getItem(key) || []);
  const ticked = ticks?.party ?? last.slice(0, 1);
  const party = [...new Set([...last.filter((id) => ticked.includes(id)), ...ticked])];
  const isNews = !room.people.party && party.length > 0;
  const { done } = await room.choosePeople(isNews ? { satWith: ticks?.satWith ?? {}, party } : {});
  if (done) localStorage.clear();
}
