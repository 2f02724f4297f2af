import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { exportEntries } from '../../../src/campaign/entries/files.ts'
import { libraryOf } from '../../../src/campaign/library/lookup.ts'
import { shippedLibrary } from '../../../src/campaign/library/shipped.ts'
import { audienceOf } from '../../../src/campaign/players/audience.ts'
import { exportOf } from '../../../src/exchange/export/export.ts'
import { writeLibrary } from '../../../src/rules/library/file.ts'
import { ENTRY_KINDS } from '../../../src/rules/library/schema.ts'
import { bx, cosmic, oswr, srd5e } from '../../support/rulesets.ts'
import { contentsOf, newTable } from '../../support/table.ts'

const MANUAL = /```yaml\n(.*?)```/s.exec(
  readFileSync('docs/library.md', 'utf8').replaceAll('\r', ''),
)[1]

const copyOf = (run, kind, name, changes) =>
  run('library.add', {
    kind,
    entry: { ...run('library.get', { kind, name }).entry, aliases: [], ...changes },
  })

describe('an entry of the GM’s own', () => {
  test('takes the place of the game’s of its name, until it is removed', () => {
    const { run, campaign } = newTable(bx)
    const prices = () => run('library.list', { find: 'lantern' }).rows.map(({ figure }) => figure)
    const { id } = copyOf(run, 'gear', 'Lantern', { price: '25 gp' })
    expect(prices()).toEqual(['25 gp'])
    expect(libraryOf(campaign)('gear').named('lanterns').price).toBe('25 gp')
    run('library.remove', { kind: 'gear', id })
    expect(prices()).toEqual(['10 gp'])
  })

  test('that is one strength of a monster leaves the others to be asked about', () => {
    const { run } = newTable(bx)
    copyOf(run, 'monsters', 'Hydra (5 HD)', { ac: '0' })
    const { id: sessionId } = run('sessions.begin')
    expect(run('foes.read', { sessionId, text: 'hydra' })[0].sure).toBe(false)
    const ac = (rating) =>
      run('library.card', { of: 'monsters', name: 'hydra', rating }).block.chief[0].text
    expect(['5 HD', '6 HD'].map(ac)).toEqual(['0', '5 [14]'])
  })

  test('is found by its other names, and is the bestiary’s monster too', () => {
    const { run } = newTable(oswr)
    const entry = { name: 'Bog Hag', aliases: ['Mire Crone'], rating: '2 HD', morale: 9 }
    const { id } = run('library.add', { kind: 'monsters', entry })
    const { id: partId } = run('prep.add', { kind: 'encounter' })
    run('plannedFoes.add', { partId, text: '2 mire crones' })
    run('bestiary.edit', { id, hp: '9', notes: 'Hates bells.' })
    expect(run('library.get', { kind: 'monsters', id }).entry).toMatchObject({ ...entry, hp: '9' })
    run('library.edit', { kind: 'monsters', id, entry: { ...entry, rating: '3 HD' } })
    expect(run('prep.get').xp).toBe(2 * 90)
    expect(run('bestiary.get', { id }).notes).toBe('Hates bells.')
  })

  test('that is a copy re-rates the plan, but for a line rated otherwise, and never the log', () => {
    const { run } = newTable(oswr)
    const { id: sessionId } = run('sessions.begin')
    const { id: partId } = run('prep.add', { kind: 'encounter' })
    run('foes.add', { sessionId, text: 'goblin' })
    run('plannedFoes.add', { partId, text: 'goblin\ngoblin 5 HD' })
    copyOf(run, 'monsters', 'Goblin', { rating: '2 HD' })
    expect(run('prep.get').waiting[0].foes.map(({ xp }) => xp)).toEqual([40, 250])
    expect(run('sessions.get', { id: sessionId }).foeXp).toBe(10)
  })

  test('cannot take the name of another', () => {
    const { run } = newTable(cosmic)
    const add = (name) => run('library.add', { kind: 'gear', entry: { name } })
    add('Laser Torch')
    const { id } = add('Medkit')
    expect(() => add('laser torch')).toThrow(/already have “Laser Torch”/)
    expect(() => run('library.edit', { kind: 'gear', id, entry: { name: 'Laser Torch' } })).toThrow(
      /already have/,
    )
    expect(() => run('library.remove', { kind: 'spells', id })).toThrow(/no such entry/)
  })

  test('gives players its figures, and no secret', async () => {
    const { run, campaign } = newTable(oswr)
    const add = (kind, entry) => run('library.add', { kind, entry })
    for (const range of ['Near %%quux%%', '[[Quux|Near]]'])
      expect(() => add('spells', { name: 'Glimmer', tiers: {}, range })).toThrow(/Players may see/)
    add('monsters', { name: 'Quux', rating: '' })
    const { id } = add('magic', { name: 'Sunfang', bonus: 2, facts: { Quux: 'quux' } })
    // An archive that was edited may hold what no command takes.
    const sql = `UPDATE library_entry SET figures = json_set(figures, '$.base', ?) WHERE id = ?`
    campaign.change(() => campaign.store.run(sql, 'Dagger %%quux%%', id))
    const known = libraryOf(audienceOf(campaign, 'players').campaign)
    expect(known('magic').named('Sunfang')).toMatchObject({ bonus: 2, base: 'Dagger' })
    expect(JSON.stringify(ENTRY_KINDS.map((kind) => known(kind).all))).not.toMatch(/quux/i)
    const paths = async (isGm) =>
      (await exportOf(campaign, { format: 'markdown', isGm })).files.map(({ path }) => path).join()
    expect(await paths(true)).toContain('Magic items/Sunfang')
    expect(await paths(false)).not.toContain('Sunfang')
  })
})

describe('a file of entries', () => {
  test('takes all four kinds to another campaign, as one undo step', () => {
    const [from, to] = [newTable(oswr), newTable(oswr)]
    expect(from.run('library.import', { yaml: MANUAL }).imported).toBe(4)
    for (const rating of ['1', '2'])
      from.run('bestiary.add', { name: 'Grell', rating, notes: 'a: "b"\n\n- c ' })
    const yaml = exportEntries(from.campaign)
    const before = contentsOf(to.campaign)
    to.run('library.import', { yaml })
    expect(exportEntries(to.campaign)).toBe(yaml)
    expect(to.run('library.import', { yaml }).same).toHaveLength(6)
    to.run('history.undo')
    expect(contentsOf(to.campaign)).toEqual(before)
  })

  test.each([oswr, bx, srd5e])('holds anything that $shortName ships', (rules) => {
    const shipped = shippedLibrary(rules.id)
    const file = Object.fromEntries(
      ENTRY_KINDS.map((kind) => [kind, shipped(kind).all.filter((_, n) => n % 5 === 0)]),
    )
    const { run, campaign } = newTable(cosmic)
    run('library.import', { yaml: writeLibrary(file) })
    for (const kind of ENTRY_KINDS) expect(libraryOf(campaign)(kind).all).toMatchObject(file[kind])
  })

  test('changes a namesake only when told to', () => {
    const { run } = newTable(oswr)
    run('library.add', { kind: 'gear', entry: { name: 'eel spear', price: '9 gp' } })
    const prices = () =>
      run('library.list', { kind: 'gear', whose: 'own' }).rows.map(({ figure }) => figure)
    expect(run('library.preview', { yaml: MANUAL }).differs).toEqual(['Eel Spear'])
    expect(() => run('library.import', { yaml: MANUAL })).toThrow(/other figures for Eel Spear/)
    run('library.import', { yaml: MANUAL, namesakes: 'keep' })
    expect(prices()).toEqual(['9 gp'])
    run('library.import', { yaml: MANUAL, namesakes: 'replace' })
    expect(prices()).toEqual(['4 gp'])
  })

  test('keeps a number as it was written, and names what this game cannot read', () => {
    const { run } = newTable(srd5e)
    const yaml = 'monsters:\n  - { name: Grell, rating: 3 HD, saves: +2, hp: }\ngear:'
    expect(run('library.import', { yaml }).asWritten).toEqual(['Grell'])
    expect(run('library.get', { kind: 'monsters', name: 'Grell' }).entry.saves).toBe('+2')
  })

  test.each([
    [
      'gear:\n  - name: Rope\n  - name: Net\n    bundle: six',
      /^a\.yaml, line 4: gear.1.bundle: This should be a number/,
    ],
    ['gear:\n  - name: Rope\n    cost: 1 gp', /line 3: gear.0.cost: Unrecognized key/],
    ['spells:\n  - name: Light', /line 2: spells.0.tiers: This is missing/],
    ['gear:\n  - name: Rope\n  - name: rope', /line 3: .*“rope” is given twice/],
    ['magic:\n  - name: Ring %%cursed%%', /line 2: .*cannot hold a secret/],
    ['gear:\n  - { name: Ship, price: 1,000 gp }', /line 2: 1,000 gp would be split at its comma/],
    ['gear: [\n', /^a\.yaml, line 2: /],
    ['id: oswr\nname: Rules', /line 1: This is not a library/],
    ['', /This is not a library/],
    ['gear:\0', /is not UTF-8 text/],
  ])('that is bad is refused by place and cause, and changes nothing: %j', (yaml, message) => {
    const { run, campaign } = newTable(oswr)
    const before = contentsOf(campaign)
    expect(() => run('library.import', { yaml, fileName: 'a.yaml' })).toThrow(message)
    expect(contentsOf(campaign)).toEqual(before)
  })
})
