/** "Session 7: The Bell Under the Lake". */
export function sessionName({ number, title }: { number: number; title: string }): string {
  return title ? `Session ${number}: ${title}` : `Session ${number}`
}

/** The GM's own calendar day, as a session is dated: "2027-01-31". */
export function localDate(now: Date): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}
