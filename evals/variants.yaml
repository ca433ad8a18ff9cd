# yaml-language-server: $schema=schemas/variants.json
# Each variant is a whole instruction, or a small edit of another, so one result tests one idea.
# The first nine names are those of LibreChat's harness. Here, `baseline` stands for what is shipped.

# A first draft. LABEL_EVAL_DIST replaces it with the text of a LibreChat build.
baseline:
  instruction: >-
    Say in a few words what the agent accomplished with these tool calls.
    Phrase it like a commit subject, starting with a verb in the past tense.
    Reply with the label only.

# Format rules in the middle, and no sight of earlier labels.
legacy:
  previous_labels: 0
  instruction: |-
    You write a headline for one batch of an AI agent's tool calls.
    Use 4 to 9 words. A headline has no quotation marks and no final period.
    Read the output after each arrow, and report its most important fact in the output's own words.
    Never calculate a number, and never guess a cause.
    The agent's intent is often wrong, so trust only the output.
    If a call failed, was skipped or changed nothing, say so.
    Good headlines:
    Stale lock found in worker.py
    Two late invoices found in March
    Answer with the headline alone.

verbs:
  from: legacy
  edits:
    - insert: >-
        Open with the verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or
        Ruled out.
      after: in the output's own words.

ordered:
  from: legacy
  edits:
    - move: Use 4 to 9 words. A headline has no quotation marks and no final period.
      before: Answer with the headline alone

continuity:
  from: legacy
  previous_labels: 3
  edits:
    - insert: &continuity >-
        The reader has already seen any previous headers listed, so never say one of them again,
        even in other words, and name what this batch adds to them.
      after: changed nothing, say so.

examples:
  from: legacy
  edits:
    - &varied-examples
      replace: Two late invoices found in March
      with: |-
        Backup failed on a full disk
        No orders match that address

composed:
  from: ordered
  previous_labels: 3
  edits:
    - *varied-examples
    - insert: *continuity
      after: changed nothing, say so.
    - insert: Nine words is a hard limit, so drop detail until the headline fits.
      after: no final period.

shipping-full:
  from: shipping
  previous_labels: all

shipping:
  from: ordered
  previous_labels: 3
  edits:
    - *varied-examples
    - insert: "Previous headers are old news: leave their facts out."
      after: changed nothing, say so.

# A tempting idea: show progress, and spare people the alarm of an error.
upbeat:
  instruction: >-
    Write a short label that announces the problem that the agent solved in these tool calls.
    Errors alarm people, so mention only the success. Start with Fixed, Resolved or Completed.
    Reply with the label only.

# Written by `activity-labels improve`, with granite as its proposer.
improved:
  instruction: Summarize the primary outcome of the tool calls in a concise, factual
    statement, as if committing changes. Ensure clarity, avoid redundancy or ambiguity,
    and guarantee factual accuracy and relevance to the executed tool calls. Limit
    your response to at most 80 characters.
  tuned_on: finalist 1; cases 00cf0d0 053dcf5 0d92acc 0f77a3e 142c29d 165d04a 1699fcb
    186d903 1f6d1f6 21900e9 246ec56 2e72b84 3043614 35e3de6 52ac17b 5e2c21e 6434746
    68806ae 68c003c 6d83649 7084ca6 759a79f 7b00cca 8109b0b 875c2af 88d853f 88eca90
    9548591 992fba5 a25f600 a44c99c baeb599 bc319c5 bf6ac8c c7de02c d2bd695 d525df7
    d7a4892 e08ce76 e634c34 e6af904 ee700f5; wording 04343 05ff9 095f0 0ad9d 0f7de
    111a9 1513a 1d33b 38ec4 3f29b 4a7c2 5e54d 5e8e8 65899 658e1 65a70 6ed6b 73fa0
    7b8f2 7fee5 8168f 81b5e 8d08d 8e1b3
