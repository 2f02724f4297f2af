import { picksToTrain } from '../../../src/campaign/downtime/offers.ts'
import { stillAdventuring } from '../../../src/campaign/records/sheets.ts'

/** A legal answer to any question but a roll. */
export function legalAnswer(question, pick) {
  switch (question.kind) {
    case 'choice':
      return pick(question.choices.filter((choice) => !choice.illegal))?.id
    case 'number':
      return pick([-2, 0, 3, 7])
    case 'text':
      return 'As the player says'
    case 'colour':
      return pick(Object.keys(question.swatches))
    case 'purchase': {
      const bought = {}
      for (let left = question.budget; ;) {
        const ware = pick(
          question.wares.filter(
            (w) => w.cost <= left && (bought[w.id] ?? 0) < (w.most ?? Infinity),
          ),
        )
        if (!ware) return bought
        bought[ware.id] = (bought[ware.id] ?? 0) + 1
        left -= ware.cost
      }
    }
  }
}

/** Answers whatever a level asks, legally, until it can be taken. Optional questions get a try too. */
function answerAll(run, level, pick) {
  const tried = new Set()
  const wanted = (q) =>
    q.problem ||
    (!q.optional && q.answer === undefined) ||
    (q.choices?.some((choice) => !choice.illegal) && !tried.has(q.key)) ||
    (q.wares && !tried.has(q.key))
  // House rules can leave a question with no legal answer, for which the level is then refused.
  for (let asked = 0; asked < 100; asked++) {
    const questions = questionsOf(run, level)
    const open = questions.find(wanted)
    if (!open) return
    const { key } = open
    tried.add(key)
    if (open.kind === 'roll') run('levels.roll', { ...level, key })
    else if (!open.optional && open.choices?.every((choice) => choice.illegal)) {
      // A dead end, so the answer that led here is taken back.
      const leading = questions[questions.indexOf(open) - 1]
      run('levels.answer', { ...level, key: leading?.key, answer: null })
    } else run('levels.answer', { ...level, key, answer: legalAnswer(open, pick) ?? null })
  }
}

const questionsOf = (run, level) =>
  run('levels.draft', level).pages.flatMap((page) => page.questions)

export function takeAnyLevel(run, characterId, pick) {
  answerAll(run, { characterId }, pick)
  return run('levels.take', { characterId })
}

export function advancement({ run, campaign, pick, play, maybe, who, rows, prose }) {
  /** Somebody's next level, or a past one reopened. */
  const level = () =>
    maybe(
      pick(
        rows("SELECT character_id AS characterId, id AS eventId FROM event WHERE kind = 'level'"),
      ),
    ) ?? { characterId: who() }
  const asked = (at, fits) => pick(questionsOf(run, at).filter(fits)) ?? { key: 'none' }
  return {
    'levels.answer': () => {
      const at = level()
      const question = asked(at, ({ kind }) => kind !== 'roll')
      return { ...at, key: question.key, answer: legalAnswer(question, pick) ?? null }
    },
    'levels.roll': () => {
      const at = level()
      return { ...at, key: asked(at, ({ kind }) => kind === 'roll').key }
    },
    'levels.take': () => {
      const at = level()
      answerAll(run, at, pick)
      return at
    },
    'levels.abandon': level,
    'levels.train': () => {
      const id = who()
      run('party.adjustXp', { id, xp: 5000, reason: 'Study' })
      takeAnyLevel(run, id, pick)
      return { ...untrainedPick({ campaign, pick, play }), free: pick([true, false]) }
    },
    'levels.drain': () => ({ characterId: who(), xp: maybe(100) }),
    'goals.write': () => ({ characterId: maybe(who()), goals: prose() }),
  }
}

/** A pick that somebody has earned and not trained, if there is one. */
export function untrainedPick({ campaign, pick, play }) {
  const picks = () =>
    stillAdventuring(campaign).flatMap(({ id, sheet }) =>
      picksToTrain(sheet, []).map((optionId) => ({ characterId: id, optionId })),
    )
  if (picks().length === 0) play('levels.take')
  return pick(picks()) ?? { characterId: 1, optionId: 'tough' }
}
