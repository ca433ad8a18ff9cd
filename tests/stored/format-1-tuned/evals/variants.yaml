baseline:
  instruction: Caption the batch. Be brief.
improved:
  instruction: Caption the batch. Say only what the output shows.
  tuned_on:
    sh-402621e6: fd32aeecacbe
    sh-4a07285a: c534b32924d7
    sh-4a07285a-2: 6697aa389afe
    sh-bc870290: ba8836f612ce
    sh-bc870290-2: 2ddffad5ec2f
    sh-c2449cd6: d829f9388c9b
    sh-e5544832: df8693dbe67b
    sh-e5544832-2: 83d71b697282
