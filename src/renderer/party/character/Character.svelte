<script lang="ts">
  import ChevronsDown from '@lucide/svelte/icons/chevrons-down'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Trash from '@lucide/svelte/icons/trash'
  import { onMount } from 'svelte'
  import { counted } from '../../../wording/words.ts'
  import Drain from '../../advancement/Drain.svelte'
  import { fixFlagHref } from '../../advancement/reopening.ts'
  import { act } from '../../backend/act.ts'
  import { live } from '../../backend/live.svelte.ts'
  import Goals from '../../characters/Goals.svelte'
  import LevelUpButton from '../../characters/LevelUpButton.svelte'
  import Masterless from '../../characters/Masterless.svelte'
  import Abilities from '../../characters/sheet/Abilities.svelte'
  import Entries from '../../characters/sheet/Entries.svelte'
  import Ranks from '../../characters/sheet/Ranks.svelte'
  import XpBar from '../../characters/XpBar.svelte'
  import { openingHref } from '../../links/party.ts'
  import { removeAndLeave } from '../../navigation/remove-and-leave.ts'
  import { go } from '../../navigation/router.svelte.ts'
  import Backlinks, { prefetchBacklinks } from '../../search/Backlinks.svelte'
  import { toast } from '../../toasts/toasts.svelte.ts'
  import Button from '../../ui/Button.svelte'
  import InlineText from '../../ui/InlineText.svelte'
  import Loaded from '../../ui/Loaded.svelte'
  import Menu from '../../ui/Menu.svelte'
  import Notice from '../../ui/Notice.svelte'
  import Page from '../../ui/Page.svelte'
  import Section from '../../ui/Section.svelte'
  import PrintMenu from '../PrintMenu.svelte'
  import Figures from './Figures.svelte'
  import Purse from './Purse.svelte'
  import StatusBar from './StatusBar.svelte'
  import Story from './Story.svelte'
  import Training from './Training.svelte'

  let { id }: { id: number } = $props()

  const view = live('party.get', () => ({ id }))
  const story = live('party.story', () => ({ id }))
  onMount(() => prefetchBacklinks('character', id))
  let draining = $state(false)

  async function rename(name: string): Promise<void> {
    if (!(await act('party.relabel', { id, name }))) return
    const caution = (await act('party.namesake', { name, id }))?.value
    if (caution) toast(caution)
  }

  const remove = (): Promise<void> => removeAndLeave('party.remove', { id }, '#/party')
</script>

<Loaded {view}>
  {#snippet children(character)}
    {const { name, sheet, openPicks } = $derived(character)}
    <Page title={name} panelLabel="The story so far">
      {#snippet eyebrow()}
        <a href="#/party">Party</a> · {[sheet.classText, sheet.title].filter(Boolean).join(' · ')}
      {/snippet}
      {#snippet heading()}
        <InlineText label="Name" value={name} oncommit={rename} />
      {/snippet}
      {#snippet actions()}
        <LevelUpButton member={character} />
        <PrintMenu characterId={id} />
        <Menu
          label="More for {name}"
          items={[
            {
              label: 'Change how they started',
              icon: Pencil,
              action: () => go(openingHref({ id })),
            },
            sheet.level > 1 && {
              label: 'Drain a level',
              icon: ChevronsDown,
              action: () => (draining = true),
            },
            { label: 'Remove from the campaign', icon: Trash, danger: true, action: remove },
          ]}
        />
      {/snippet}

      <div class="stack">
        <StatusBar {character} />
        <Masterless among={[id]} />
        {#each character.flags as flag, n (n)}
          {const href = $derived(fixFlagHref(character, flag))}
          <Notice tone="warning">
            {flag.text}
            {#snippet actions()}{#if href}<Button small {href}>Fix this</Button>{/if}{/snippet}
          </Notice>
        {/each}
        {#if openPicks > 0 && character.status !== 'dead'}
          <Notice>
            {counted(openPicks, 'pick is', 'picks are')} still open from when {name} joined.
            {#snippet actions()}<Button small href={openingHref({ id })}>
                Choose now
              </Button>{/snippet}
          </Notice>
        {/if}
      </div>
      <div class="stack">
        <Figures {character} />
        <XpBar member={character} />
      </div>
      <Abilities {sheet} large />
      <div class="stack prose"><Entries {sheet} /></div>
      {#if sheet.ranks.length > 0}<Section title="Ranks"><Ranks {sheet} /></Section>{/if}
      {#if character.hasGoals}
        <Section title="Goals">
          <Goals characterId={id} label="Their own goals" />
          <Goals characterId={null} label="The party's goals" />
        </Section>
      {/if}
      <Training {character} />
      <Purse accountId={character.accountId} />
      <Backlinks source="character" {id} />

      {#snippet panel()}<Story {id} episodes={story.value ?? []} />{/snippet}
    </Page>
    {#if draining}<Drain {character} onclose={() => (draining = false)} />{/if}
  {/snippet}
</Loaded>
