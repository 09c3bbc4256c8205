import { expect, test } from 'vitest';
import { splitPlayers } from './player-list.ts';

const known = {
  savedNames: async () => ['王，小明', '王', 'A、B', 'Top：dealer'],
  isKind: (word) => ['dealer', 'youth'].includes(word.trim()),
};

test.each([
  ['Noah,Ada:youth:dealer', [['Noah'], ['Ada', 'youth', 'dealer']]],
  [
    'Noah：youth，Ada：dealer',
    [
      ['Noah', 'youth'],
      ['Ada', 'dealer'],
    ],
  ],
  ['Noah,Ada：dealer', [['Noah'], ['Ada', 'dealer']]],
  ['王，小明', [['王，小明']]],
  ['王，小红', [['王'], ['小红']]],
  ['a、b：youth、王，小明', [['a、b', 'youth'], ['王，小明']]],
  ['Top：dealer', [['Top：dealer']]],
  ['王,小明', [['王'], ['小明']]],
  ['Smith，Jr,Ada:dealer', [['Smith，Jr'], ['Ada', 'dealer']]],
  ['Re：Zero:youth', [['Re：Zero', 'youth']]],
  ['Noah,', [['Noah'], ['']]],
  [' ', []],
])('%s', async (list, seats) => {
  expect(await splitPlayers([list], known)).toEqual(seats);
});
