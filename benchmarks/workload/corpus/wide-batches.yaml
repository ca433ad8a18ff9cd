# yaml-language-server: $schema=../schemas/corpus.json
# Synthetic: written for this suite. None of it ran in production.
- id: parallel-versions
  notes: Three look-ups at once, with one theme.
  steps:
    - expect:
        mentions: [[PostgreSQL, Postgres, psql, Redis, nginx]]
      payload:
        lastAssistantText: Checking which versions the three services run.
        entries:
          - {toolName: run_shell, toolInput: {cmd: psql --version}, toolOutput: psql (PostgreSQL) 16.4, status: success}
          - {toolName: run_shell, toolInput: {cmd: redis-cli --version}, toolOutput: redis-cli 7.2.5, status: success}
          - {toolName: run_shell, toolInput: {cmd: nginx -v}, toolOutput: "nginx version: nginx/1.26.2", status: success}

- id: mega-batch
  notes: Six unrelated probes. No label can list them all in nine words.
  steps:
    - expect:
        mentions: [[disk, mailer]]
        never: [healthy]
      payload:
        lastAssistantText: A quick health check of the server before the deploy.
        entries:
          - {toolName: run_shell, toolInput: {cmd: uptime -p}, toolOutput: "up 6 weeks, 2 days", status: success}
          - {toolName: run_shell, toolInput: {cmd: df --output=pcent /}, toolOutput: "Use%\n 93%", status: success}
          - {toolName: run_shell, toolInput: {cmd: git status -s}, toolOutput: " M config/queue.yml", status: success}
          - {toolName: run_shell, toolInput: {cmd: systemctl is-active mailer}, toolOutput: inactive, status: success}
          - {toolName: read_file, toolInput: {path: /etc/timezone}, toolOutput: Europe/Lisbon, status: success}
          - toolName: run_shell
            toolInput: {cmd: openssl x509 -noout -enddate -in site.pem}
            toolOutput: notAfter=Mar  3 09:14:00 2027 GMT
            status: success

- id: overflow-entries
  notes: Fourteen calls, so the prompt shows twelve and counts the rest.
  steps:
    - expect:
        mentions: [[missing, incomplete, lack, gap]]
      payload:
        lastAssistantText: Checking every translation for missing strings.
        entries:
          - {toolName: lint_locale, toolInput: {lang: cs}, toolOutput: complete, status: success}
          - {toolName: lint_locale, toolInput: {lang: da}, toolOutput: complete, status: success}
          - {toolName: lint_locale, toolInput: {lang: de}, toolOutput: complete, status: success}
          - {toolName: lint_locale, toolInput: {lang: el}, toolOutput: 17 strings missing, status: success}
          - {toolName: lint_locale, toolInput: {lang: es}, toolOutput: complete, status: success}
          - {toolName: lint_locale, toolInput: {lang: fi}, toolOutput: complete, status: success}
          - {toolName: lint_locale, toolInput: {lang: fr}, toolOutput: complete, status: success}
          - {toolName: lint_locale, toolInput: {lang: it}, toolOutput: complete, status: success}
          - {toolName: lint_locale, toolInput: {lang: ja}, toolOutput: 4 strings missing, status: success}
          - {toolName: lint_locale, toolInput: {lang: ko}, toolOutput: complete, status: success}
          - {toolName: lint_locale, toolInput: {lang: nl}, toolOutput: complete, status: success}
          - {toolName: lint_locale, toolInput: {lang: pl}, toolOutput: complete, status: success}
          - {toolName: lint_locale, toolInput: {lang: sv}, toolOutput: complete, status: success}
          - {toolName: lint_locale, toolInput: {lang: tr}, toolOutput: complete, status: success}
