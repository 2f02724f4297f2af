<script lang="ts">
  /** Boxes that are ticked from the left. */
  interface Props {
    /** Of one, such as "Tier 1 slot". */
    label: string
    count: number
    ticked: number
    onchange: (ticked: number) => unknown
  }

  let { label, count, ticked, onchange }: Props = $props()

  /** An overruled figure can be any number. */
  const MOST = 40
</script>

<span class="row wrap" style:--gap="0">
  {#each { length: Math.min(count, MOST) }, n (n)}
    <button
      type="button"
      role="checkbox"
      aria-checked={n < ticked}
      aria-label="{label} {n + 1} spent"
      onclick={() => onchange(n < ticked ? n : n + 1)}
    ></button>
  {/each}
</span>

<style>
  button {
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: 50%;
    outline-offset: -2px;
  }
  button::before {
    width: 15px;
    height: 15px;
    border: 1.5px solid var(--line-strong);
    border-radius: 50%;
    background: var(--card);
    content: '';
  }
  button:hover::before {
    border-color: var(--accent);
  }
  [aria-checked='true']::before {
    border-color: var(--accent);
    background: var(--accent);
    box-shadow: inset 0 0 0 2px var(--card);
  }
</style>
