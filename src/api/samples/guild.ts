import type { Run } from '../dispatch.ts'
import { Storyteller } from './parts/storyteller.ts'

export default function play(run: Run): void {
  const tell = new Storyteller(run)
  const odile = tell.join('Odile', 'blade', { player: 'Hana', hp: 7, coins: '20 c' })
  const fenn = tell.join('Fenn', 'scout', { player: 'Dev', hp: 4, coins: '35 c' })
  const quill = tell.join('Quillon', 'scholar', { player: 'Rosa', hp: 3, coins: '12 c' })
  const marrow = tell.join('Marrow', 'surgeon', { player: 'Ben', hp: 5, coins: '28 c' })
  const chapter = [odile, fenn, quill, marrow]

  tell.play({
    title: 'Sign Here, and Here',
    playedOn: '2026-10-06',
    attendees: chapter,
    recap: [
      'The Tallow Street chapter has one desk, one clerk and, since Tuesday, four vacancies. **Mrs Gannet** filled them without looking up, and sent the new hands to the Hob Salt Mine to recover the Guild’s equipment from their predecessors.',
      'They found the rope, the lanterns and a pay chest. Of the predecessors they found four pairs of boots, side by side, laced.',
    ],
    loot: ['pay chest of 640 c', '4 miner’s lamps 15 c each', 'salt idol worth 140 c'],
  })
  const cloak = (id: number, talent: string, colour: string, hp: Record<string, number[]>): void =>
    tell.levelUp(id, { ...hp, 'talent.1': talent, 'cloak.colour': colour })
  cloak(odile, 'hold-the-door', '#9b1c24', { 'hp.roll.2d8': [6, 5] })
  cloak(fenn, 'rope-and-piton', '#6b7f32', { 'hp.roll.2d6': [1, 2] })
  cloak(quill, 'dead-tongues', '#263a7a', { 'hp.roll.2d4': [4, 3] })
  cloak(marrow, 'bonesetter', '#dba521', { 'hp.roll.2d6': [3, 5] })

  tell.play({
    title: 'The Old King’s Money',
    playedOn: '2026-10-20',
    attendees: chapter,
    recap: [
      'Barefoot tracks led down past the last working to a counting room, cut from the salt by a kingdom that nobody has heard of. The coins were all the wrong colours. Mrs Gannet weighed them, bit one, and paid out in honest silver.',
      'Quillon has translated the words over the door as *all debts are remembered*. Fenn has asked him to check.',
    ],
    loot: ['380 gp', '2,400 sp', '30 pp', 'ivory abacus worth 90 gp'],
  })
  tell.levelUp(odile, { 'hp.roll.3d8': [2, 4, 3] })
  tell.levelUp(fenn, { 'hp.roll.3d6': [5, 6, 2] })
  tell.levelUp(quill, { 'hp.roll.3d4': [3, 3, 2] })
  tell.levelUp(marrow, { 'hp.roll.3d6': [4, 4, 3] })

  tell.play({
    title: 'Quarter Day',
    playedOn: '2026-11-03',
    attendees: chapter,
    venture: 'none',
    recap: [
      'A night in town, guarding the door at the Chandlers’ Ball for wages. At midnight a barefoot man, white with salt, presented Odile with a bill for one abacus.',
      '> [!gm]\n> He is Corvin, who had her job before her. He is working off what he took, and the interest is steep.',
    ],
    loot: [{ line: '80 c ("wages")', wages: true }],
  })

  tell.play({
    title: 'The Brine Stair',
    playedOn: '2026-11-17',
    attendees: chapter,
    venture: 'dangerous',
    recap: [
      'They went down to dispute the bill. The stair floods every hour, and the bailiffs walk along the bottom. **Odile** held the sluice door alone while the others hauled the strongbox through it.',
      'Quillon spent the fight in an alcove, copying out the schedule of fees.',
    ],
    loot: [
      'strongbox of 1,100 c',
      '6 opals 55 c each',
      { line: 'wand of dowsing', to: quill },
      { line: 'silver scales worth 400 c', fate: 'left' },
    ],
    bonuses: [
      { characterId: odile, xp: 100, reason: 'Held the sluice door alone' },
      { characterId: quill, xp: -50, reason: 'Sat out the fight' },
    ],
  })
  tell.levelUp(odile, { 'hp.roll.4d8': [7, 3, 6, 5], 'talent.1': 'riposte' })
  const pip = tell.join('Pip', 'blade', { employerId: odile, apprentice: true, hp: 5 })
  run('treasury.pay', {
    from: tell.purse(odile),
    to: tell.purse(pip),
    sum: '70 c',
    memo: 'A week’s wages',
  })

  tell.play({
    title: 'A Small Claim',
    playedOn: '2026-12-01',
    attendees: [odile, fenn, marrow, pip],
    recap: [
      'Odile is an Expert now, and has been issued with an apprentice. **Pip** is fourteen and fits through a drain, so the silver scales came home after all.',
      'Marrow noticed that they do not balance. Whatever is put in the left pan, the right one sinks by the weight of four people.',
    ],
    recovered: ['silver scales'],
    loot: ['95 gp'],
  })
  tell.levelUp(marrow, { 'hp.roll.4d6': [2, 1, 4, 3], 'talent.1': 'antidotes' })

  tell.play({
    title: 'The Auditor',
    playedOn: '2026-12-15',
    attendees: [...chapter, pip],
    venture: 'dangerous',
    recap: [
      'At the bottom of the mine sits **the Auditor**, who has been closing the old kingdom’s books for a thousand years. Quillon produced his copy of the fees and showed that it had been overcharging since the second century.',
      'It refunded the difference, and three of the four predecessors. Corvin asked to stay: he has been promoted.',
      '> [!gm]\n> The Auditor now wishes to see the Guild’s accounts. Mrs Gannet has begun to pack.',
    ],
    loot: ['1,500 gp', '120 pp', '3,000 sp', 'jade seal of office worth 600 c'],
    bonuses: [{ characterId: quill, xp: 150, reason: 'Out-argued the Auditor' }],
    ending: 'open',
  })
}
