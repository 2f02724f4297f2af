import type { Answer, Question } from '../../../rules/advancement/questions.ts'

/** The props of the component for a kind of question. */
export interface QuestionProps<Kind extends Question['kind'] = Question['kind']> {
  question: Question & { kind: Kind }
  /** One field among many in a form, rather than a step of its own. It may be left open. */
  compact?: boolean
  /** Whose level it is, once they have joined. */
  characterId?: number
  /** The event being edited, when a past level or an opening is reopened. */
  eventId?: number | null
  /** Null takes the answer back. It throws what the core refuses. */
  onanswer: (answer: Answer | null, overrule?: string) => unknown
  /** Answers the further question that this one's answer has brought. */
  onanswernext?: (answer: Answer) => unknown
  /** Rolls in the app, where that can be done. */
  onroll?: () => unknown
  /** The GM has finished with this question. */
  ondone?: () => void
}
