import type { EntryRow } from '../../campaign/entries/browsing.ts'
import type { EntryKind } from '../../rules/library/schema.ts'
import { live } from '../backend/live.svelte.ts'
import { entryHref, EVERY_KIND, libraryHref, type EntryRef } from '../links/library.ts'
import { go, route } from '../navigation/router.svelte.ts'

export type Show = EntryKind | 'all'

const FIRST_ROWS = 60
const UNFILTERED = { find: '', tag: '', grade: '', whose: 'all' as 'all' | 'own' | 'shipped' }

const kindAt = (key: string): EntryKind | undefined =>
  EVERY_KIND.find((kind) => kind === route.query(key))

/** The Library's list, and the entry on show. The tab and the entry are in the address. */
export class Browsing {
  filters = $state({ ...UNFILTERED })
  limit = $state(FIRST_ROWS)
  readonly show: Show = $derived(kindAt('show') ?? 'all')
  readonly list = live('library.list', () => ({
    ...this.filters,
    kind: kindAt('show'),
    limit: this.limit,
  }))
  readonly rows: EntryRow[] = $derived(this.list.value?.rows ?? [])

  /** Until one is chosen it is the best fit, so that typing alone answers a question. */
  readonly chosen: EntryRef | undefined = $derived.by(() => {
    const kind = kindAt('kind')
    const id = Number(route.query('id')) || undefined
    return kind ? { kind, id, name: route.query('name') } : this.rows[0]
  })

  get isNarrowed(): boolean {
    return JSON.stringify(this.filters) !== JSON.stringify(UNFILTERED)
  }

  isChosen({ kind, id, name }: EntryRow): boolean {
    const { chosen } = this
    return chosen?.kind === kind && (chosen.id ? chosen.id === id : chosen.name === name)
  }

  /** Starts again from the top of the list, once the filters have changed. */
  refilter(): void {
    this.limit = FIRST_ROWS
    go(libraryHref(kindAt('show')), { replace: true })
  }

  clear(): void {
    this.filters = { ...UNFILTERED }
    this.refilter()
  }

  turnTo(show: Show): void {
    Object.assign(this.filters, { tag: '', grade: '' })
    this.limit = FIRST_ROWS
    go(libraryHref(show === 'all' ? undefined : show))
  }

  /** Moves through the list on an arrow key, and says whether it was one. */
  step(event: KeyboardEvent): boolean {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!by || event.altKey || event.isComposing) return false
    event.preventDefault()
    const at = this.rows.findIndex((row) => this.isChosen(row)) + by
    const next = this.rows[at]
    if (next) go(entryHref(next, this.show), { replace: true })
    if (at >= this.limit - 2) this.limit += FIRST_ROWS
    return true
  }
}
