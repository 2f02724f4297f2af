import type { KeptApplication } from '../../../api/drafts.ts'
import { saveWithDrafts } from '../../backend/drafts.svelte.ts'
import { currentOpenId } from '../../backend/open-id.ts'
import { loadUnfinished, saveUnfinished, unfinishedSaved } from '../../backend/unfinished.ts'
import type { RoleDraft } from '../../characters/member.ts'
import { OpeningForm, type CreationRules } from './opening-form.svelte.ts'

/** All that has been typed about a character who has not joined yet. */
export class CharacterDraft {
  name = $state('')
  player = $state('')
  post = $state<RoleDraft>({ role: 'pc', employerId: null, apprentice: false })
  form: OpeningForm

  constructor(rules: CreationRules, kept?: KeptApplication | null) {
    this.form = new OpeningForm(rules, kept ? withinRules(rules, kept) : undefined)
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
export async function loadCharacterDraft(rules: CreationRules): Promise<CharacterDraft> {
  const kept = await loadUnfinished({ opening: currentOpenId() }, 'party.application')
  return new CharacterDraft(rules, kept)
}

export function saveCharacterDraft(application: KeptApplication | null): void {
  saveUnfinished({ opening: currentOpenId() }, 'party.keepApplication', { application })
}

/** Saves each change to the form. Call it while the form's component is being set up. */
export function saveAsTyped(form: () => CharacterDraft): void {
  let isFirstRun = true
  $effect(() => {
    const filled = $state.snapshot(form().filled)
    if (!isFirstRun) saveCharacterDraft(filled)
    isFirstRun = false
  })
  saveWithDrafts(unfinishedSaved)
}
