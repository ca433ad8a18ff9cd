baseline:
  file: baseline.txt

ordered:
  from: baseline
  previous_labels: none
  edits:
    - remove: If previous headers are listed, say only what is new.
