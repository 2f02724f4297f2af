import Bold from '@lucide/svelte/icons/bold'
import EyeOff from '@lucide/svelte/icons/eye-off'
import Italic from '@lucide/svelte/icons/italic'
import List from '@lucide/svelte/icons/list'

/** The toolbar. Each key is pressed with Ctrl, or with Cmd on a Mac. */
export const TOOLS = [
  { format: 'bold', name: 'Bold', key: 'b', icon: Bold },
  { format: 'italic', name: 'Italic', key: 'i', icon: Italic },
  { format: 'list', name: 'List', key: 'Shift-8', icon: List },
  { format: 'secret', name: 'GM only', key: 'g', icon: EyeOff },
] as const

export type Format = (typeof TOOLS)[number]['format']

export function shortcut(key: string): string {
  const modifier = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl'
  return `${modifier}+${key.replace('-', '+').replace(/^./, (letter) => letter.toUpperCase())}`
}
