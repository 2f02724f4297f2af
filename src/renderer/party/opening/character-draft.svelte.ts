import type { KeptApplication } from '../../../api/unfinished.ts'
import { saveWithDrafts } from '../../backend/drafts.svelte.ts'
import { shownOpening } from '../../backend/open-id.ts'
import { allKept, keepUnfinished, resumeUnfinished } from '../../backend/unfinished.ts'
import type { Post } from '../../characters/member.ts'
import { Beginnings, type CreationRules } from './opening-form.svelte.ts'

/** All that has been typed about a character who has not joined yet. */
export class Application {
  name = $state('')
  player = $state('')
  post = $state<Post>({ role: 'pc', employerId: null, apprentice: false })
  form: Beginnings

  constructor(rules: CreationRules, kept?: KeptApplication | null) {
    this.form = new Beginnings(rules, kept ? withinRules(rules, kept) : undefined)
    if (kept) Object.assign(this, { name: kept.name, player: kept.player, post: kept.post })
  }

  get filled(): KeptApplication {
    const { name, player, post, form } = this
    return { name, player, post, ...form.filled }
  }
}

/** The rules may have lost a class or an ability since the form was left. */
function withinRules(rules: CreationRules, kept: KeptApplication): KeptApplication {
  const abilities = rules.abilities.list.map(({ id }) => [id, kept.abilities[id] ?? null] as const)
  return {
    ...kept,
    classes: kept.classes.filter(({ id }) => rules.classes.some((known) => known.id === id)),
    abilities: Object.fromEntries(abilities),
  }
}

/** The form as the GM left it in this campaign, or else a blank one. */
export async function resumeApplication(rules: CreationRules): Promise<Application> {
  const kept = await resumeUnfinished({ opening: shownOpening() }, 'party.application')
  return new Application(rules, kept)
}

export function keepApplication(application: KeptApplication | null): void {
  keepUnfinished({ opening: shownOpening() }, 'party.keepApplication', { application })
}

/** Keeps each change to the form. Call it while the form's component is being set up. */
export function keepAsTyped(form: () => Application): void {
  let isOpening = true
  $effect(() => {
    const filled = $state.snapshot(form().filled)
    if (!isOpening) keepApplication(filled)
    isOpening = false
  })
  saveWithDrafts(allKept)
}
