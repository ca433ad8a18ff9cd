# Blind votes from `activity-labels review`. Keep each on one line, so that git can merge them.
# `vote` is first, second, tie or both-bad. Delete a line to be asked about that pair again.
- {case: "a", step: "a-1", vote: first, first: "Saw Deltafjordbirch groveemberinlet birchnorthheron", second: "Found Deltafjordbirch groveemberinlet birchnorthheron", batch: "39ab4ac88a08", round: "612381", pairs: 7}
- {case: "b", step: "b-1", vote: first, first: "Saw Grovegroveotter cedarlarchgrove grovemaplemaple", second: "Found Grovegroveotter cedarlarchgrove grovemaplemaple", batch: "e0bc8dd8a579", round: "612381", pairs: 7}
- {case: "c", step: "c-1", vote: first, first: "Saw Pearllarchpearl otterlarchpearl heronfjordgrove", second: "Found Pearllarchpearl otterlarchpearl heronfjordgrove", batch: "2642788cde6b", round: "612381", pairs: 7}
- {case: "d", step: "d-1", vote: first, first: "Saw Inletemberbirch larchottercedar emberambercedar", second: "Found Inletemberbirch larchottercedar emberambercedar", batch: "ab7c8f903d04", round: "612381", pairs: 7}
- {case: "e", step: "e-1", vote: first, first: "Saw Fjordlarchdelta emberlarchnorth inletdeltaamber", second: "Found Fjordlarchdelta emberlarchnorth inletdeltaamber", batch: "d81d33e94b76", round: "612381", pairs: 7}
- {case: "long", step: "long-1", vote: first, first: "Saw Cedarcedarbirch fjordherongrove ambercedarbirch", second: "Found Cedarcedarbirch fjordherongrove ambercedarbirch", batch: "e19fe7ac9d5a", round: "612381", pairs: 7}
- {case: "long", step: "long-2", vote: first, first: "Saw Fjordheronbirch fjordinletlarch otterpearlmaple", second: "Found Fjordheronbirch fjordinletlarch otterpearlmaple", batch: "83a1e3a551b0", round: "612381", pairs: 7}
