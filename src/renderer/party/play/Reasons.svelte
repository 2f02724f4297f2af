<script lang="ts">
  import type { Reason } from '../../../rules/advancement/sheet.ts'
  import { figure, signed } from '../../../wording/words.ts'

  let { lines }: { lines: Reason[] } = $props()
</script>

<ul class="ruled">
  {#each lines as { why, amount }, n (n)}
    <li class="row spread">
      {why}
      <!-- A line that leads with nothing only names what the rest is added to, such as the dice. -->
      {#if n > 0 || amount !== 0}
        <strong class="number">{n === 0 ? figure(amount) : signed(amount)}</strong>
      {/if}
    </li>
  {:else}
    <li class="soft">Nothing.</li>
  {/each}
</ul>
