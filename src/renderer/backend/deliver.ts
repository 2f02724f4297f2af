import type { Delivery } from '../../api/protocol.ts'
import { toast } from '../toasts/toasts.svelte.ts'

/** Hands the GM a file that a command made. There is none if they cancelled the host's dialog. */
export function deliver(delivery: Delivery | null | undefined): void {
  if (!delivery) return
  if (delivery.by === 'saving') return toast(`Saved ${delivery.fileName}`)
  const bytes = Uint8Array.fromBase64(delivery.base64)
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([bytes]))
  link.download = delivery.fileName
  link.click()
  URL.revokeObjectURL(link.href)
}
