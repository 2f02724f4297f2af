<script lang="ts">
  import { KINDS } from '../links/calendar-kinds.ts'

  let { kind }: { kind: keyof typeof KINDS } = $props()

  const { icon: Glyph, name, tone = 'ink-soft' } = $derived(KINDS[kind])
</script>

<span role="img" aria-label={name} style:color="var(--{tone})"><Glyph /></span>

<style>
  span {
    display: flex;
    align-self: flex-start;
    padding-top: 2px;
  }
</style>
