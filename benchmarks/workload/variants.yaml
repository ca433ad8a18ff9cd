baseline:
  file: baseline.txt

# Format rules in the middle of the paragraph, and no sight of earlier labels.
legacy:
  previous_labels: 0
  instruction: >-
    You caption one folded batch of an AI agent's tool calls for a person following the chat.
    Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown.
    Tell what the batch found or changed rather than what it tried.
    Phrase it like a commit subject, starting with a verb in the past tense.
    Good captions: "Found the stale lock in worker.py", "Found two invoices billed twice".
    Poor captions: "Ran a shell command", "Looking into the problem".
    When the calls failed, say what went wrong.
    Leave out the names of tools and the number of calls.
    Answer with the caption alone, on one line.

verbs:
  from: legacy
  edits:
    - insert: >-
        Pick the opening verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or
        Ruled out.
      after: in the past tense.

ordered:
  from: legacy
  edits:
    - move: Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown.
      before: Answer with the caption alone

continuity:
  from: legacy
  previous_labels: 3
  edits:
    - insert: &continuity >-
        The reader has already seen any previous headers listed, so never say one of them again,
        even in other words, and name what this batch adds to them.
      after: the number of calls.

examples:
  from: legacy
  edits:
    - &varied-examples
      replace: '"Found two invoices billed twice"'
      with: >-
        "Ruled out clock drift on the replica", "Halved the thumbnail cache size",
        "Lost the upload to an expired token"

composed:
  from: ordered
  previous_labels: 3
  edits:
    - *varied-examples
    - insert: *continuity
      after: the number of calls.
    - insert: Nine words is a hard limit, so drop detail until the caption fits.
      after: quotation marks or Markdown.

shipping-full:
  from: shipping
  previous_labels: all

shipping:
  from: ordered
  previous_labels: 3
  edits:
    - insert: If previous headers are listed, say only what is new.
      after: the number of calls.
