// @vitest-environment happy-dom
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { autosave } from '../../../src/renderer/backend/autosave.svelte.ts'
import { call } from '../../../src/renderer/backend/call.svelte.ts'
import { handleChange } from '../../../src/renderer/backend/changes.ts'
import { saveDrafts } from '../../../src/renderer/backend/drafts.svelte.ts'
import { live } from '../../../src/renderer/backend/live.svelte.ts'

const [asked, trips] = vi.hoisted(() => [[], []])

// Node would resolve Svelte's server build, in which nothing reacts.
vi.mock('svelte', () => import('../../../node_modules/svelte/src/index-client.js'))
vi.mock('../../../src/renderer/backend/bridge.ts', () => {
  const one = (input) =>
    new Promise((reply) => asked.push({ input: structuredClone(input), reply }))
  async function call(name, input) {
    if (name !== 'app.askAll') return one(input)
    trips.push(input.queries.map((query) => query.name))
    return { ok: true, value: await Promise.all(input.queries.map((query) => one(query.input))) }
  }
  return { bridge: { call } }
})

let serial = 0
let unmount

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms)
const changeTo = (...tables) => ({ serial: ++serial, tables })
const inputs = () => asked.map(({ input }) => input)

async function mounted(setUp) {
  let made
  unmount = $effect.root(() => void (made = setUp()))
  await pass()
  return made
}

function answer(n, value, change?) {
  asked[n].reply({ ok: true, value, reads: ['character'], change })
  return pass()
}

beforeEach(() => {
  vi.useFakeTimers()
  handleChange({ serial: ++serial, tables: 'all' })
  asked.length = trips.length = 0
})
afterEach(() => unmount())

describe('a live view', () => {
  test('refetches once for a change to what it read, and keeps its value meanwhile', async () => {
    const view = await mounted(() => live('party'))
    await answer(0, 'Aldric')
    handleChange(changeTo('session'))
    await pass()
    expect(asked).toHaveLength(1)
    const change = changeTo('character')
    handleChange(change)
    handleChange({ ...change })
    await pass()
    expect([asked.length, view.value, view.loading]).toEqual([2, 'Aldric', true])
    await answer(1, 'Brenna')
    expect([view.value, view.loading]).toEqual(['Brenna', false])
  })

  test('waits for an input, and drops a reply that a later one overtook', async () => {
    let input = $state()
    const view = await mounted(() => live('character', () => input))
    expect(asked).toEqual([])
    input = { id: 1 }
    await pass()
    // svelte-ignore state_referenced_locally
    input.id = 2
    await pass()
    await answer(1, 'Brenna')
    await answer(0, 'Aldric')
    expect([inputs(), view.value]).toEqual([[{ id: 1 }, { id: 2 }], 'Brenna'])
  })

  test('shares one trip with the others of its screen, and a question with its twin', async () => {
    const views = await mounted(() => [live('party'), live('sessions'), live('party')])
    await answer(0, 'Aldric')
    await answer(1, 'Session 1')
    expect(trips).toEqual([['party', 'sessions']])
    expect(views.map(({ value }) => value)).toEqual(['Aldric', 'Session 1', 'Aldric'])
  })

  test('starts from the last reply, unless what that read has changed, and asks again', async () => {
    await mounted(() => live('party'))
    await answer(0, 'Aldric')
    unmount()
    handleChange(changeTo('session'))
    const back = await mounted(() => live('party'))
    expect(back.value).toBe('Aldric')
    await answer(1, 'Brenna')
    expect(back.value).toBe('Brenna')
    unmount()
    handleChange(changeTo('character'))
    expect((await mounted(() => live('party'))).value).toBeUndefined()
  })

  test('does not start from a reply that a change overtook on its way', async () => {
    await mounted(() => live('party'))
    unmount()
    handleChange(changeTo('character'))
    await answer(0, 'Aldric')
    expect((await mounted(() => live('party'))).value).toBeUndefined()
  })

  test('is fresh by the time the command that outdated it resolves', async () => {
    const view = await mounted(() => live('party'))
    await answer(0, 'Aldric')
    const seen = call('rename').then(() => view.value)
    await answer(1, null, changeTo('character'))
    await answer(2, 'Brenna')
    expect(await seen).toBe('Brenna')
  })
})

describe('autosaved text', () => {
  const recap = (saved = () => '') => mounted(() => autosave(saved, 'write', (text) => ({ text })))

  test('is saved within each second of steady typing, and after a pause', async () => {
    const text = await recap()
    for (const letter of 'crypt') {
      text.value += letter
      await pass(300)
    }
    expect(inputs()).toEqual([{ text: 'cry' }])
    await pass(100)
    expect(inputs()).toEqual([{ text: 'cry' }, { text: 'crypt' }])
  })

  test('takes no echo until the typing is over', async () => {
    let saved = $state('')
    const text = await recap(() => saved)
    text.value = 'The '
    await pass(400)
    saved = 'The'
    await answer(0)
    expect(text.value).toBe('The ')
    await saveDrafts()
    expect(text.value).toBe('The')
  })

  test('is kept when a save fails, and sent again on leaving the screen', async () => {
    const text = await recap()
    text.value = 'crypt'
    saveDrafts()
    asked[0].reply({ ok: false, error: { code: 'file', message: 'The disk is full.' } })
    await pass()
    expect(text.value).toBe('crypt')
    unmount()
    expect(inputs()).toEqual([{ text: 'crypt' }, { text: 'crypt' }])
  })
})
