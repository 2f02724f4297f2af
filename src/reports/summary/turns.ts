import { characterName } from '../../campaign/party/presence.ts'
import { charactersInChapter } from '../../campaign/sessions/looking-back.ts'
import { rulesFor, type Session } from '../../campaign/sessions/session.ts'
import { chapterOf } from '../../campaign/story/order.ts'
import { classText, titleOf } from '../../rules/advancement/sheet-view.ts'
import type { Reader, Remark } from '../edition.ts'
import { dotted } from '../report.ts'
import type { Careers } from './careers.ts'

/** A level, a death, an arrival. */
export interface Turn {
  kind: 'level' | 'death' | 'other'
  name: string
  text: string
  /** What a level brought. */
  gains: string[]
  remarks: Remark[]
}

/** What befell anyone in a session, or after it and before the next. `careers` may run on past it. */
export function turnsOf(session: Session, careers: Careers, reader: Reader): Turn[] {
  const { campaign } = reader
  const rules = rulesFor(campaign, session)
  return charactersInChapter(campaign, session.number).flatMap((id) => {
    // The award tells of a milestone once, for all of them.
    const episodes = careers
      .of(id)
      .episodes.filter(({ at, kind }) => chapterOf(at) === session.number && kind !== 'milestone')
    const lastChange = episodes.findLast(({ kind }) => kind === 'status')
    const then = lastChange && careers.asOf(session.number).of(id)
    const name = characterName(campaign, id)
    return episodes.map((episode): Turn => {
      const remarks = reader.overrules(episode)
      if (episode === lastChange && then?.status === 'dead') {
        const text = dotted(classText(rules, then.sheet), titleOf(rules, then.sheet))
        return { kind: 'death', name, text, gains: [], remarks }
      }
      const { level, title: text, details } = episode
      return { kind: level ? 'level' : 'other', name, text, gains: level ? details : [], remarks }
    })
  })
}
