import type { Run } from '../../dispatch.ts'

const monsters = [
  {
    name: 'Drowned monk',
    rating: '2 HD',
    hp: '2d8',
    ac: '12',
    notes: 'Cold grip, 1d6. Stops to bow whenever a bell is rung.',
  },
  {
    name: 'Giant eel',
    rating: '3 HD',
    hp: '12',
    ac: '13',
    notes: 'Bite, 1d8, and drags its prey under on a 19 or 20.',
  },
  { name: 'Priory guard', rating: '2 HD', hp: '8', ac: '15', notes: 'Halberd, 1d10. Unpaid.' },
  {
    name: 'Bell wraith',
    rating: '6 HD',
    hp: '24',
    ac: '16',
    notes: 'Tolls in place of attacking: 2d6 to all who can hear it. Lairs under [[the abbey]].',
  },
  { name: 'Mere toad', rating: '1/2 HD', hp: '1d4', ac: '10' },
]

const tables = {
  'Silt finds': [
    'A pewter spoon, stamped with an eel',
    '3d6 × 10 sp in a rotted purse ^3',
    'A rosary of fish bones',
    'A saint’s finger, in a silver case worth 1d4 × 100 gp',
  ],
  'On the mere': [
    '2d6',
    '2 A bell wraith, out for the air',
    '3-5 1d4+1 drowned monks, walking the bottom',
    '6-8 Fog, and something in the net: [[Silt finds]]',
    '9-11 1d3 boats of [[the eel poachers]]',
    '12 [[Mother Sedge]], who was expecting them',
  ],
}

/** What the GM has ready for the next game night. */
export function prepare(run: Run): void {
  run('bestiary.addMany', { monsters })
  for (const [name, rows] of Object.entries(tables))
    run('tables.add', { name, body: rows.join('\n') })

  run('prep.add', {
    kind: 'scene',
    title: 'Sedge names her price',
    body: '[[Sedge]] is waiting at the ferry, dry for the first time in ninety years. She wants the ninth stroke, and will trade [[Tam]] for it.\n\nThe row out takes 1d4+1 turns. Roll once on [[On the mere]].',
  })
  const gate = run('prep.add', {
    kind: 'encounter',
    title: 'The second sluice gate',
    body: 'The wraith wakes when the wheel is turned. Anyone in the race takes 1d6 a round.',
  })
  run('plannedFoes.add', { partId: gate.id, text: '4 drowned monks\nbell wraith' })
  run('plannedLoot.add', { partId: gate.id, text: 'gilded sluice key worth 900 gp' })
  const chest = run('prep.add', {
    kind: 'parcel',
    title: 'The chapter house chest',
    body: 'Under the abbot’s seat, once the water drops.',
  })
  run('plannedLoot.add', { partId: chest.id, text: '4,200 gp\n6 garnets 250 gp each' })
}
