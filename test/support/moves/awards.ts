export function awards({ pick, maybe, any, who, session }) {
  const award = () => ({ sessionId: session() })
  return {
    'awards.setShare': () => ({
      ...award(),
      characterId: who(),
      xp: pick([null, 0, '1/3']),
      coin: pick([null, 2]),
    }),
    'awards.addBonus': () => ({
      ...award(),
      characterId: maybe(who()),
      xp: pick([-50, 800]),
      reason: 'Daring',
    }),
    'awards.removeBonus': () => ({ id: any('bonus', 'awards.addBonus') }),
    'awards.directCoin': () => ({ ...award(), to: pick(['fund', 'purses']) }),
    'awards.nameHeirs': () => ({ ...award(), heirs: pick(['survivors', 'nobody', null]) }),
    'awards.leaveHaul': award,
    'awards.markVenture': () => ({ ...award(), venture: pick(['none', 'ordinary', 'dangerous']) }),
    'awards.markMilestone': () => ({ ...award(), milestone: pick([null, 'The gate']) }),
    'awards.settle': () => ({
      sessionId: any(
        "session WHERE id NOT IN (SELECT session_id FROM event WHERE kind = 'award')",
        'sessions.begin',
      ),
    }),
    'awards.reopen': award,
  }
}
