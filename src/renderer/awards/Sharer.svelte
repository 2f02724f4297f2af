<script lang="ts">
  import type { SharerView } from '../../campaign/awards/sharer.ts'
  import { outOf } from '../../wording/progress.ts'
  import { signed } from '../../wording/words.ts'
  import Why from '../corrections/why/Why.svelte'
  import Popover from '../ui/Popover.svelte'
  import Tag from '../ui/Tag.svelte'
  import GainBar from './GainBar.svelte'
  import Levelling from './Levelling.svelte'
  import Outlook from './Outlook.svelte'
  import ShareForm from './ShareForm.svelte'
  import { shareText } from './shares.ts'

  interface Props {
    sharer: SharerView
    sessionId: number
    settled: boolean
    byXp: boolean
    /** The award has a milestone, for which they may level. */
    milestone: boolean
  }

  let { sharer, sessionId, settled, byXp, milestone }: Props = $props()

  const { name, xp, coins, progress, alive, xpShare, coinShare } = $derived(sharer)
  const share = $derived(shareText(sharer, byXp))
  const passedOver = $derived(share === 'no share' && xp === 0)
  const edited = $derived((byXp && xpShare.edited) || coinShare.edited)
  let open = $state(false)
</script>

<li class="stack" aria-label={name}>
  <div class="row" style:--gap="var(--space-3)">
    {#if milestone && alive}<Levelling {sharer} {sessionId} />{/if}
    <Popover label="{name}’s share" bind:open>
      {#snippet trigger(props)}
        <button
          {...props}
          type="button"
          class="row"
          title="See the calculation, or change the share"
        >
          {#if passedOver}
            <span class="who soft">{name} {alive ? '' : 'did not survive'}</span>
            <span class="soft number">no share</span>
          {:else}
            <span class="who">
              <strong>{name}</strong>
              {#if !alive}<Tag tone="danger">dead</Tag>{:else if !sharer.present}<Tag>
                  absent
                </Tag>{/if}
              {#if share}
                <Tag tone={edited ? 'gold' : undefined}>{share}</Tag>
              {/if}
            </span>
            {#if coins.value.value > 0}<span class="soft number small">
                {coins.value.text}
              </span>{/if}
            {#if byXp}<strong class="number">{signed(xp)} XP</strong>{/if}
          {/if}
        </button>
      {/snippet}
      <h3>{name}</h3>
      {#if sharer.lines.length > 0 || coins.value.value > 0}
        <ul class="stack working">
          {#each byXp ? sharer.lines : [] as { why, amount }, n (n)}
            <li class="row spread">
              <span class="soft">{why}</span><span class="number">{signed(amount)} XP</span>
            </li>
          {/each}
          {#if coins.value.value > 0}
            <li class="row spread"><span class="soft">Coin</span><span>{coins.text}</span></li>
          {/if}
        </ul>
      {/if}
      <ShareForm {sharer} {byXp} {sessionId} ondone={() => (open = false)} />
    </Popover>
  </div>

  {#if !passedOver}
    {#each sharer.adjustments as { why, amount } (why)}
      <p class="row spread small soft">
        <span>{why}</span><span class="number">{signed(amount)}</span>
      </p>
    {/each}
    {#if byXp}<GainBar {sharer} />{/if}
    <p class="row wrap small soft outlook">
      <span class="standing" title={sharer.classText}>{sharer.title ?? sharer.classText}</span>
      <span class="row spread figures">
        {#if byXp}<span class="number">
            <Why id={sharer.id} {sessionId} figure="xp" value={progress.xp} />
            {outOf(progress)}
          </span>{/if}
        {#if alive}<Outlook {sharer} {settled} />{/if}
      </span>
    </p>
  {/if}
</li>

<style>
  li[aria-label] {
    gap: 3px;
    padding-block: 5px 7px;
    border-top: 1px solid var(--line);
  }
  button {
    flex: 1;
    min-width: 0;
    min-height: 24px;
    margin-inline: -6px;
    padding-inline: 6px;
    border-radius: var(--radius);
    outline-offset: -1px;
  }
  button:hover,
  button[aria-expanded='true'] {
    background: var(--wash);
  }
  .who {
    flex: 1;
    min-width: 0;
  }
  p {
    align-items: baseline;
  }
  .outlook {
    row-gap: 0;
  }
  .standing {
    min-width: 0;
  }
  .figures {
    flex: auto;
  }
  .figures > :global(:only-child) {
    margin-left: auto;
  }
  .working {
    gap: var(--space-1);
  }
</style>
