import { z } from 'zod'
import { checkedInput } from './procedure.ts'
import type { Sender } from './protocol.ts'

const sender = z.object({
  opening: z.string().optional(),
  typing: z.object({ over: z.array(z.string()), apart: z.boolean().optional() }).optional(),
  previews: z.boolean().optional(),
})

export function checkedSender(given: unknown): Sender {
  return checkedInput(sender, given) as Sender
}
