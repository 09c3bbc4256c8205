import { DuelAdapter } from 'goldduke';

DuelAdapter.run({ players: [{ name: 'Noah' }, { name: 'Kenneth', age: 'youth' }] });
