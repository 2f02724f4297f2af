import { FUND } from '../../campaign/records/accounts.ts'
import type { Run } from '../dispatch.ts'
import { Storyteller } from './parts/storyteller.ts'

// Taking a level needs the game's table of bonuses, which is not shipped. So the crew joins
// part-way through their careers, and the levels that they earn are left for the reader to take.
export default function play(run: Run): void {
  const tell = new Storyteller(run)
  const { list } = run('party.creationRules').abilities
  const scores = (...inOrder: number[]): Record<string, number> =>
    Object.fromEntries(list.map(({ id }, n) => [id, inOrder[n] ?? 0]))

  const ilse = tell.join('Ilse Varga', 'vanguard', {
    player: 'Noor',
    level: 5,
    hp: 34,
    coins: '400 cr',
    abilities: scores(91, 74, 58, 63, 47, 39, 52, 66, 71, 35, 88, 28),
    answers: {
      '1.profession.1': 'mercenary',
      'opening.spend.ranks': { 'ranged-weapons': 5, rifles: 8, athletics: 4, 'zero-gravity': 6 },
      'opening.gains.walls': { constitution: 1, presence: 1 },
    },
  })
  const jun = tell.join('Jun Okoro', 'wayfarer', {
    player: 'Cal',
    level: 3,
    hp: 23,
    coins: '950 cr',
    abilities: scores(38, 49, 82, 76, 67, 55, 44, 19, 62, 51, 73, 60),
    answers: {
      '1.profession.1': 'trader',
      'opening.spend.ranks': {
        piloting: 4,
        starships: 7,
        astrogation: 5,
        influence: 2,
        bargaining: 4,
      },
      'opening.gains.walls': { quickness: 1 },
    },
  })
  const sefa = tell.join('Sister Sefa', 'adept', {
    player: 'Mei',
    level: 3,
    hp: 21,
    coins: '60 cr',
    abilities: scores(27, 56, 45, 41, 78, 64, 59, 85, 69, 96, 33, 54),
    answers: {
      '1.profession.1': 'medic',
      'opening.spend.ranks': {
        'mind-magic': 4,
        telepathy: 6,
        medicine: 3,
        'first-aid': 5,
        surgery: 2,
      },
    },
  })
  const crew = [ilse, jun, sefa]

  tell.play({
    title: 'Dead Reckoning',
    playedOn: '2026-10-01',
    attendees: crew,
    recap: [
      'Nine lighthouses mark the way through the Shroud, and eight have gone dark. The tug *Patient Margaret* took the job of finding out why, because nobody else would and the rent on her berth was due.',
      'At the First Light the lamp was cold, the airlock was locked from outside, and the keeper had left a note: *gone to help*.',
    ],
    loot: ['1,800 cr', 'brass sextant worth 300 cr'],
  })

  tell.play({
    title: 'The Wreckers',
    playedOn: '2026-10-15',
    attendees: crew,
    recap: [
      'Somebody is showing a false light where the Third should be. Jun smelled it a minute before the rocks, and Ilse went across on a line to complain in person.',
      'The wreckers swear that they only moved in after the keeper left. She told them that she was going to help.',
    ],
    loot: [
      '2,400 cr',
      '6 fuel cells 150 cr each',
      { line: 'boarding rifle worth 350 cr', to: ilse },
    ],
  })
  run('treasury.pay', { from: tell.purse(jun), to: FUND, sum: '600 cr', memo: 'For the ship' })
  run('treasury.pay', { from: FUND, sum: '450 cr', memo: 'Hull patches' })

  const tock = tell.join('Tock', 'artificer', {
    player: 'Ari',
    hp: 16,
    abilities: scores(44, 61, 30, 36, 22, 79, 84, 57, 18, 40, 46, 72),
    answers: {
      '1.profession.1': 'salvager',
      'opening.spend.ranks': {
        'engineering-modules': 3,
        repair: 5,
        'signal-modules': 2,
        sensors: 3,
      },
    },
  })
  const all = [...crew, tock]

  tell.play({
    title: 'Salvage Rights',
    playedOn: '2026-10-29',
    attendees: all,
    recap: [
      'Among the wreckers’ stock was a crate marked SPARES, and in the crate was **Tock**, under-keeper of the Fifth Light, who had been sold twice and wished to give notice.',
      'Tock says that the lamps did not fail. They were turned round, one after another, to point inwards.',
    ],
    loot: ['3 lens segments 500 cr each', { line: 'spare reactor worth 4,000 cr', fate: 'left' }],
  })

  tell.play({
    title: 'Into the Shroud',
    playedOn: '2026-11-12',
    attendees: all,
    recap: [
      'Eleven days without a star. Sister Sefa began answering questions that nobody had asked, and on the twelfth day she told Jun to turn left.',
      '> [!gm]\n> She is hearing the thing that the keepers went to help. It is very large, very young, and afraid of the dark.',
    ],
    loot: ['drifting courier’s purse of 1,200 cr', 'star chart worth 700 cr'],
    ending: 'afield',
  })

  tell.play({
    title: 'The Fifth Light',
    playedOn: '2026-11-26',
    attendees: all,
    milestone: 'The Fifth Light burns again',
    shares: [{ characterId: ilse, xp: 0 }],
    recap: [
      'Jun flew the *Margaret* into the lamp housing, Tock wired her engine to the lens, and Sefa explained to something the size of a moon that the light would be pointing away for a little while. Forty ships came home by it that night.',
      'Ilse held the airlock and said that it was not over. Her brother kept the Ninth.',
      '> [!gm]\n> Ilse levels when she finds him. The wizard will ask for each score’s bonus from your rulebook: Hoardbook does not ship that table.',
    ],
    loot: ['6,000 cr ("the Pilots’ Union bounty")'],
  })

  tell.play({
    title: 'Gone to Help',
    playedOn: '2026-12-10',
    attendees: all,
    milestone: 'Ilse finds her brother',
    shares: [jun, sefa, tock].map((characterId) => ({ characterId, xp: 0 })),
    recap: [
      'All nine keepers were at the last lighthouse, taking turns to read aloud. **Anders Varga** has been on chapter twelve for a month, because it keeps asking for that one.',
      'He will not leave until its mother comes. Ilse has put down her rifle and picked up the book.',
    ],
    loot: [
      '3,200 cr ("back pay")',
      '2 shed scales (not magic) 900 cr each',
      { line: 'keeper’s toolkit worth 250 cr', to: tock },
    ],
    ending: 'open',
  })

  const goals: [number | null, string][] = [
    [null, 'Relight the road through the Shroud. Pay off the Margaret.'],
    [ilse, 'Bring Anders home, whether he likes it or not.'],
    [jun, 'Fly a route that gets named after him.'],
    [sefa, 'Find out who is speaking when she is silent.'],
    [tock, 'Be paid, once, rather than paid for.'],
  ]
  for (const [characterId, text] of goals) run('goals.write', { characterId, goals: text })
}
