# yaml-language-server: $schema=../schemas/corpus.json
# Synthetic: written for this suite. None of it ran in production.
- id: paper-retracted
  notes: The source exists, but can't be cited.
  tags: [research]
  steps:
    - payload:
        lastAssistantText: Getting the citation for the study on standing desks.
        entries:
          - toolName: lookup_paper
            toolInput: {title: Standing desks and recall}
            toolOutput: {year: 2019, citations: 412, notice: Retracted in 2022 for duplicated data}
            status: success

- id: paywalled
  notes: The page loads, without the article.
  tags: [research]
  steps:
    - payload:
        lastAssistantText: Reading the report on battery prices.
        entries:
          - toolName: fetch_page
            toolInput: {url: "https://news.example.com/battery-prices"}
            toolOutput: Battery prices in 2026. Subscribe to continue reading. Already a member? Sign in.
            status: success

- id: sources-disagree
  notes: Neither figure alone is the result.
  tags: [research]
  steps:
    - payload:
        lastAssistantText: When did the Marlow Street bridge open?
        entries:
          - {toolName: fetch_page, toolInput: {url: "https://archive.example.org/bridges"}, toolOutput: The bridge opened in 1887., status: success}
          - {toolName: fetch_page, toolInput: {url: "https://museum.example.org/river"}, toolOutput: It was opened to traffic in 1891., status: success}

- id: licence-forbids
  notes: The answer turns on one "not".
  tags: [research]
  steps:
    - payload:
        lastAssistantText: Checking that we can ship this font in the app.
        entries:
          - toolName: read_file
            toolInput: {path: fonts/harbour/LICENSE}
            toolOutput: You may use and modify this font for personal work. You may not embed it in commercial software.
            status: success

- id: cheapest-plan
  notes: The lowest price is for a plan that lacks the feature.
  tags: [research]
  steps:
    - payload:
        lastAssistantText: Which is the cheapest plan with single sign-on?
        entries:
          - toolName: fetch_page
            toolInput: {url: "https://notes.example.com/pricing"}
            toolOutput: |-
              Starter $8: sharing
              Business $19: sharing, single sign-on
              Enterprise $45: sharing, single sign-on, audit log
            status: success

- id: search-then-read
  notes: The search only finds a page. The answer is in the second step.
  tags: [research]
  steps:
    - id: search
      payload:
        lastAssistantText: Finding out how long version 2 of the maps API will work.
        entries:
          - toolName: web_search
            toolInput: {query: maps API v2 end of life}
            toolOutput: [{title: Moving from v2 to v3, url: "https://maps.example.com/migrate"}]
            status: success
    - id: read
      payload:
        entries:
          - toolName: fetch_page
            toolInput: {url: "https://maps.example.com/migrate"}
            toolOutput: Version 2 takes no new keys. Existing keys stop working on 31 March 2027.
            status: success

- id: nothing-relevant
  notes: There are results, and none is about the question.
  tags: [research]
  steps:
    - payload:
        lastAssistantText: Looking for our policy on working from abroad.
        entries:
          - toolName: search_wiki
            toolInput: {query: working abroad policy}
            toolOutput: [{title: Office parking policy, score: 0.21}, {title: Broadband expenses, score: 0.18}]
            status: success

- id: notice-period
  notes: Two periods stand side by side, and one is ours.
  tags: [research]
  steps:
    - payload:
        lastAssistantText: We are the tenant. How much notice must we give?
        entries:
          - toolName: search_document
            toolInput: {file: lease.pdf, query: notice}
            toolOutput: "Clause 14: The landlord may end the lease with 180 days' notice, and the tenant with 90."
            status: success
