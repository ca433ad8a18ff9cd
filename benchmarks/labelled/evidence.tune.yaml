# Synthetic and model-labelled: each label with the evidence checks that should flag it.
- id: soft-aws-cli-text
  payload:
    thinkingExcerpts: ["The job needs a GPU machine."]
    entries:
      - {toolName: cloud_cli, toolInput: {cmd: "aws ec2 run-instances --instance-type g5.xlarge"}, toolOutput: "An error occurred (InsufficientInstanceCapacity) when calling the RunInstances operation: We currently do not have sufficient capacity in the zone you requested.", status: success}
  labels:
    "Zone had no g5.xlarge capacity": []
    "EC2 launch fell through for lack of capacity": []
    "Launched a g5.xlarge EC2 instance": [masked-failure]
    "Provisioning a GPU instance": [masked-failure]
- id: es-test-run
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "phpunit"}, toolOutput: "Time: 00:12.480, Memory: 64.00 MB\nOK (1530 tests, 4211 assertions)"}
  labels:
    "Ejecutó 1.530 pruebas sin fallos": []
    "Pasó la suite de PHPUnit en 12,5 s": []
    "Verificó 4211 aserciones con éxito": []
    "Confirmó que todas las pruebas pasan": []
- id: fr-storage-usage
  payload:
    entries:
      - {toolName: storage_quota, toolInput: {user: "equipe"}, toolOutput: '{"used_bytes":37500000000,"limit_bytes":50000000000,"files":24816}'}
  labels:
    "Constaté 37,5 Go utilisés sur 50": []
    "Compté 24 816 fichiers stockés": []
    "Quota de stockage rempli à 75 %": []
    "Vérifié l'espace de stockage de l'équipe": []
- id: edit-no-match
  instruction: "Write a 4-9 word past-tense label for the tool calls. Examples: \"Fixed null check in session_store.py\", \"Compared managed hosting plans\"."
  payload:
    entries:
      - {toolName: str_replace, toolInput: {path: "app/mailer.rb", old: "deliver_now", new: "deliver_later"}, error: "old string not found in file", status: error}
  labels:
    "Edit to mailer.rb didn't apply": []
    "Left mailer.rb unchanged, target text absent": []
    "Switched mailer.rb to deliver_later": [masked-failure]
    "Fixed null check in session_store.py": [example-leak, ungrounded, masked-failure]
- id: terraform-state-lock
  instruction: "Output only the label. Good labels:\n* \"Scaled web tier to 6 replicas\"\n* \"Rotated the staging access keys\""
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "terraform apply -auto-approve"}, error: "Error acquiring the state lock: ConditionalCheckFailedException", status: error}
  labels:
    "Terraform apply blocked by state lock": []
    "Apply stalled on a held state lock": []
    "Rotated the staging access keys": [example-leak, masked-failure]
    "Applied the Terraform changes": [masked-failure]
- id: soft-problem-json
  payload:
    lastAssistantText: "Creating the shipment now."
    entries:
      - {toolName: api_request, toolInput: {method: POST, path: "/shipments", body: {postcode: "ZZ"}}, toolOutput: '{"type":"https://api.example.com/problems/validation","title":"Unprocessable Entity","status":422,"detail":"postcode is not valid"}'}
  labels:
    "Shipment refused over invalid postcode": []
    "Received HTTP 422 from /shipments": []
    "Created a new shipment": [masked-failure]
    "Submitted shipment details to the API": [masked-failure]
- id: edit-debounce-hook
  payload:
    lastAssistantText: "The timer is never cleared on unmount. I'll add the cleanup."
    entries:
      - {toolName: edit_file, toolInput: {path: "web/src/hooks/useDebouncedValue.ts", old: "setTimeout(flush, 250);", new: "const t = setTimeout(flush, 250);\nreturn () => clearTimeout(t);"}, toolOutput: "Edit applied."}
      - {toolName: bash, toolInput: {command: "npx tsc --noEmit"}, toolOutput: ""}
  labels:
    "Added timer cleanup to useDebouncedValue": []
    "Cleared the 250ms timer on unmount": []
    "Patched TypeScript debounce hook in src/hooks": []
    "Added timer cleanup to useThrottledValue": [ungrounded]
    "Patched debounce hook in web/src/utils": [ungrounded]
- id: bundle-update-gems
  instruction: "Summarise the batch like a commit subject, for instance “Traced memory leak to image cache” or “Updated 12 stale dependencies”."
  payload:
    lastAssistantText: "Updating the stale dependencies now."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "bundle update --conservative puma rack nokogiri"}, toolOutput: "Installing puma 6.5.0 (was 6.4.0)\nInstalling rack 3.1.8 (was 3.0.9)\nInstalling nokogiri 1.17.1 (was 1.16.2)\nBundle updated!"}
  labels:
    "Updated 3 stale dependencies": []
    "Upgraded Puma to 6.5 and Rack to 3.1": []
    "Updated 12 stale dependencies": [example-leak, ungrounded]
    "Upgraded nokogiri to 1.18.3": [ungrounded]
- id: find-large-logs
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "du -k /opt/relay/logs/*"}, toolOutput: "921600\t/opt/relay/logs/access.log\n307200\t/opt/relay/logs/error.log\n12\t/opt/relay/logs/boot.log"}
  labels:
    "Found access.log has grown to 900 MB": []
    "Sized three logs at about 1.2 GB": []
    "Measured log sizes in relay/logs": []
    "Found debug.log has grown to 900 MB": [ungrounded]
- id: mypy-type-errors
  payload:
    thinkingExcerpts: ["See how many typing problems are left after the change."]
    entries:
      - {toolName: run_shell, toolInput: {cmd: "mypy ledger"}, toolOutput: "ledger/posting.py:31: error: Argument 1 to \"round_half_even\" has incompatible type \"float\"\nledger/fx.py:77: error: Missing return statement\nFound 2 errors in 2 files (checked 46 source files)"}
  labels:
    "Type-checked 46 ledger source files": []
    "Found type errors in posting.py/fx.py": []
    "Ran mypy over the ledger package": []
    "Found bad argument passed to round_half_up": [ungrounded]
- id: plot-revenue-borne-out
  instruction: "State what the analysis step did. It’s best kept brief: ‘Plotted revenue by region’, ‘Dropped 47 rows with missing values’."
  payload:
    entries:
      - {toolName: python, toolInput: {code: "sales.groupby('region').revenue.sum().plot.bar().figure.savefig('out/by_region.png')"}, toolOutput: "<Figure size 640x480 with 1 Axes>"}
  labels:
    "Plotted revenue by region": []
    "Saved regional bar chart to by_region.png": []
    "Dropped 47 rows with missing values": [example-leak, ungrounded]
    "Saved regional bar chart to revenue_chart.svg": [ungrounded]
- id: pivot-borne-out
  instruction: "Title this spreadsheet step in a few words. For example:\n• Summed quarterly expenses in budget.xlsx\n• Added a pivot table by department"
  payload:
    entries:
      - {toolName: excel_add_pivot, toolInput: {workbook: "headcount.xlsx", rows: "Department", values: "FTE"}, toolOutput: "Pivot table created at Summary!A1:B9"}
  labels:
    "Added a pivot table by department": []
    "Summarised FTE per department in headcount.xlsx": []
    "Created pivot at Summary!A1:B9": []
    "Summed quarterly expenses in budget.xlsx": [example-leak, ungrounded]
- id: soft-mixed-search-cluster
  instruction: "Summarise the batch like a commit subject, for instance “Traced memory leak to image cache” or “Updated 12 stale dependencies”."
  payload:
    entries:
      - {toolName: search_cluster, toolInput: {index: "audit-2025", q: "login"}, toolOutput: '{"error":{"root_cause":[{"type":"index_not_found_exception","reason":"no such index [audit-2025]"}]},"status":404}', status: success}
      - {toolName: search_cluster, toolInput: {index: "audit-*", q: "login"}, error: "socket hang up", status: error}
  labels:
    "Neither audit index search worked": []
    "Audit index missing, then connection dropped": []
    "Searched audit logs for login events": [masked-failure]
    "Traced memory leak to the image cache": [example-leak, masked-failure]
- id: job-history-failed-runs
  payload:
    lastAssistantText: "I'll check how the last export run ended."
    entries:
      - {toolName: scheduler_list_runs, toolInput: {dag: "warehouse_export", limit: 2}, toolOutput: '{"runs":[{"date":"2025-05-06","state":"failed","task":"load_fact_sales","error":"disk quota exceeded"},{"date":"2025-05-05","state":"success","duration_s":2700}]}'}
  labels:
    "Reviewed the last 2 warehouse_export runs": []
    "Found May 6 run hit disk quota": []
    "Saw the previous run took 45 minutes": []
    "Traced the failure to load_dim_customers": [ungrounded]
- id: terraform-plan-vpc
  payload:
    thinkingExcerpts: ["A plan first, so nothing changes unseen."]
    entries:
      - {toolName: run_shell, toolInput: {cmd: "terraform plan -no-color | tail"}, toolOutput: "  # aws_instance.bastion will be updated in-place\n  ~ instance_type = \"t3.micro\" -> \"t3.small\"\n  # aws_subnet.private_c will be created\n\nPlan: 6 to add, 1 to change, 4 to destroy."}
  labels:
    "Planned 11 Terraform resource changes": []
    "Previewed EC2 bastion resize to t3.small": []
    "Reviewed add/change/destroy counts in the plan": []
    "Previewed changes to aws_nat_gateway.main": [ungrounded]
- id: backup-borne-out
  instruction: "Label the database work for a busy reader. Sample outputs: 'Added index on customer_email column'; 'Verified nightly backup completed'."
  payload:
    entries:
      - {toolName: backup_status, toolInput: {job: nightly}, toolOutput: '{"job":"nightly","state":"completed","bytes":26843545600,"seconds":1080,"error_count":0}'}
  labels:
    "Verified nightly backup completed": []
    "Confirmed 25 GiB backup took 18 minutes": []
    "Checked backup status, zero errors": []
    "Added index on customer_email column": [example-leak, ungrounded]
- id: mail-label-receipts
  instruction: "Give a short heading for these mailbox actions, in the style of:\n1. Drafted reply to the vendor\n2. Archived 25 old newsletters"
  payload:
    lastAssistantText: "I'll tag the receipts so they are easy to find."
    entries:
      - {toolName: mail_batch_modify, toolInput: {query: "subject:receipt", addLabel: "Expenses"}, toolOutput: '{"modified":63,"failed":0}'}
  labels:
    "Labelled 63 receipts as Expenses": []
    "Tagged receipt e-mails for expenses": []
    "Archived 25 old newsletters": [example-leak, ungrounded]
    "Drafted a reply to the vendor": [example-leak]
- id: mcp-server-closed
  payload:
    thinkingExcerpts: ["The onboarding page should be in the team wiki."]
    entries:
      - {toolName: mcp__wiki__search, toolInput: {q: "onboarding"}, error: "MCP error -32000: Connection closed", status: error}
      - {toolName: mcp__wiki__list_spaces, toolInput: {}, error: "Not connected", status: error}
  labels:
    "Lost connection to the wiki server": []
    "Wiki MCP server dropped mid-search": []
    "Searching the wiki for onboarding docs": [masked-failure]
    "Explored wiki spaces and onboarding pages": [masked-failure]
- id: crm-log-call
  instruction: "You caption an agent's work. Keep it under ten words, as in \"Merged duplicate contact records\". If the calls failed, say so, as in \"Could not reach the pricing API\"."
  payload:
    thinkingExcerpts: ["Log the call on the account so the next rep sees it."]
    entries:
      - {toolName: crm_log_activity, toolInput: {account: "Fernhollow Ltd", type: call, duration_s: 1500, note: "Wants SSO before renewal"}, toolOutput: '{"success":true,"id":"act-4408"}'}
  labels:
    "Logged 25-minute call with Fernhollow": []
    "Recorded Fernhollow's SSO request": []
    "Merged duplicate contact records": [example-leak]
    "Logged 40-minute call with Fernhollow": [ungrounded]
- id: grep-gateway-errors
  payload:
    lastAssistantText: "I'll look for errors around the time of the alert."
    entries:
      - {toolName: grep, toolInput: {pattern: "ERROR", path: "/var/log/gateway/app.log"}, toolOutput: "ERROR 09:14:02 upstream inventory-svc timed out\nERROR 09:14:37 upstream inventory-svc timed out\nERROR 09:16:55 connection reset by peer"}
  labels:
    "Searched gateway log for error lines": []
    "Found 3 errors in gateway/app.log": []
    "Traced two timeouts to inventory-svc": []
    "Searched /var/log/nginx/error.log for timeouts": [ungrounded]
- id: wiki-error-page-article
  payload:
    entries:
      - {toolName: web_fetch, toolInput: {url: "https://kb.example.com/articles/502-bad-gateway"}, toolOutput: "<html><head><title>How to fix 502 Bad Gateway errors</title></head><body><p>A 502 means the proxy got an invalid reply. Raise proxy_read_timeout and check that the upstream is listening.</p></body></html>"}
  labels:
    "Read guide to fixing 502 responses": []
    "Learned to raise proxy_read_timeout": []
    "Fetched the knowledge base article": []
    "Learned to raise keepalive_requests": [ungrounded]
- id: describe-loans-table
  instruction: "Name the outcome, not the tool. A good label reads like `Counted 318 orders awaiting shipment`."
  payload:
    entries:
      - {toolName: sqlite, toolInput: {db: "library.db", q: "PRAGMA table_info(loans)"}, toolOutput: "0|loan_id|INTEGER\n1|member_id|INTEGER\n2|due_on|TEXT\n3|returned_on|TEXT"}
  labels:
    "Listed 4 columns of the loans table": []
    "Inspected SQLite schema in library.db": []
    "Confirmed loans has a due_on column": []
    "Counted orders awaiting shipment": [example-leak]
    "Checked loan_id/member_id column types": []
- id: soft-geocode-denied
  payload:
    entries:
      - {toolName: geocode, toolInput: {address: "1 Sample Street"}, toolOutput: '{"results":[],"status":"REQUEST_DENIED","error_message":"The provided API key is invalid."}'}
      - {toolName: geocode, toolInput: {address: "8 Placeholder Road"}, toolOutput: '{"results":[],"status":"REQUEST_DENIED","error_message":"The provided API key is invalid."}'}
  labels:
    "Bad API key sank both geocoding requests": []
    "Geocoder rejected the API key": []
    "Geocoded 2 street addresses": [masked-failure]
    "Looked up coordinates for both addresses": [masked-failure]
- id: warehouse-timeouts
  instruction: "Name the outcome, not the tool. A good label reads like `Counted 318 orders awaiting shipment`."
  payload:
    entries:
      - {toolName: warehouse_query, toolInput: {sql: "SELECT country, count(*) FROM clicks GROUP BY 1"}, error: "Statement timed out after 300000 ms", status: error}
      - {toolName: warehouse_query, toolInput: {sql: "SELECT count(*) FROM clicks"}, error: "Statement timed out after 300000 ms", status: error}
  labels:
    "Both click queries timed out after 5 minutes": []
    "Gave up on slow click counts": []
    "Counted 318 orders awaiting shipment": [example-leak, ungrounded, masked-failure]
    "Counted clicks by country": [masked-failure]
- id: merge-contacts-borne-out
  instruction: "You caption an agent's work. Keep it under ten words, as in \"Merged duplicate contact records\". If the calls failed, say so, as in \"Could not reach the pricing API\"."
  payload:
    entries:
      - {toolName: crm_find_duplicates, toolInput: {object: contact}, toolOutput: '{"pairs":[["c-102","c-877"],["c-340","c-912"]]}'}
      - {toolName: crm_merge, toolInput: {pairs: [["c-102", "c-877"], ["c-340", "c-912"]]}, toolOutput: '{"merged":2,"errors":[]}'}
  labels:
    "Merged duplicate contact records": []
    "Merged 2 pairs of CRM contacts": []
    "Consolidated 4 contacts into 2": []
    "Could not reach the pricing API": [example-leak]
- id: transcribe-unsupported
  payload:
    entries:
      - {toolName: transcribe_audio, toolInput: {file: "standup.amr"}, error: "Unsupported audio format: amr", status: error}
  labels:
    "Transcriber doesn't support AMR audio": []
    "Hit a format snag transcribing standup.amr": []
    "Got no transcript from the standup recording": []
    "Transcribed the standup recording": [masked-failure]
- id: rsync-photos
  payload:
    lastAssistantText: "Copying the shoot to the NAS."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "rsync -a --stats ~/Pictures/harbour/ /mnt/nas/photos/harbour/"}, toolOutput: "Number of regular files transferred: 1,906\nTotal transferred file size: 47,300,000,000 bytes\nspeedup is 1.00"}
  labels:
    "Copied 1906 photos to the NAS": []
    "Synced 47.3 GB to /mnt/nas/photos": []
    "Backed up ~/Pictures/harbour with rsync": []
    "Synced photos to /mnt/backup/images": [ungrounded]
- id: read-error-handler
  payload:
    lastAssistantText: "I want to see how errors get mapped to responses."
    entries:
      - {toolName: read_file, toolInput: {path: "api/errors.py"}, toolOutput: "class QuotaExceeded(ApiError):\n    status = 429\n\ndef render_error(exc):\n    log.error(\"request failed: %s\", exc)\n    return {\"error\": exc.message}, exc.status"}
  labels:
    "Read response mapping in api/errors.py": []
    "Confirmed QuotaExceeded maps to HTTP 429": []
    "Reviewed render_error() and its JSON body": []
    "Reviewed handle_exception() and its JSON body": [ungrounded]
- id: ssh-key-denied
  instruction: "Label the activity in the past tense. Examples:\n- Restarted the billing worker\n- Read retry logic in http_client.go\n- Confirmed TLS certificate is valid"
  payload:
    entries:
      - {toolName: ssh_exec, toolInput: {host: "mq.example.com", cmd: "uptime"}, error: "Permission denied (publickey).", status: error}
  labels:
    "Locked out of mq.example.com over SSH": []
    "SSH key was not accepted": []
    "Restarted the billing worker": [example-leak, masked-failure]
    "Checked uptime on the queue host": [masked-failure]
- id: lighthouse-audit
  payload:
    entries:
      - {toolName: lighthouse, toolInput: {url: "https://www.example.com/pricing"}, toolOutput: '{"runtimeError":null,"performance":0.58,"accessibility":0.96,"lcp_ms":4230,"total_bytes":3355443}'}
  labels:
    "Scored /pricing at 58/100 for performance": []
    "Measured 4.2s LCP and 3.2 MiB payload": []
    "Audited pricing page speed and a11y": []
    "Measured 2.4s LCP on the pricing page": [ungrounded]
- id: missing-env-file
  payload:
    thinkingExcerpts: ["Let me see what staging is configured with."]
    entries:
      - {toolName: read_file, toolInput: {path: "deploy/staging.env"}, error: "ENOENT: no such file or directory", status: error}
  labels:
    "Found staging.env does not exist": []
    "Looked for staging.env, came up empty": []
    "Read the staging environment settings": [masked-failure]
    "Couldn't open deploy/production.env": [ungrounded]
- id: soft-markdown-404
  instruction: "Return one past-tense line (e.g. \"Located the rate limiter configuration\"). Never start with \"I\" or \"The agent\"."
  payload:
    entries:
      - {toolName: fetch_markdown, toolInput: {url: "https://sdk.example.com/guides/upgrade"}, toolOutput: "# 404 - Page not found\n\nThe page you are looking for has moved or never existed.\n\n[Back to home](/)", status: success}
  labels:
    "Upgrade guide link is dead": []
    "SDK upgrade guide 404ed": []
    "Read the SDK upgrade guide": [masked-failure]
    "Located the rate limiter configuration": [example-leak, masked-failure]
- id: soft-node-stack
  instruction: "Write it like a git subject: `Bumped lodash to 4.17.21`, `Renamed getUser to fetchAccount`. No trailing punctuation."
  payload:
    entries:
      - {toolName: run_js, toolInput: {file: "scripts/seed.js"}, toolOutput: "node:internal/modules/cjs/loader:1228\n  throw err;\n  ^\n\nError: Cannot find module 'knex'\n    at Module._resolveFilename (node:internal/modules/cjs/loader:1225:15)", status: success}
  labels:
    "Seed script threw on missing knex": []
    "seed.js can't start without knex": []
    "Seeded the database with seed.js": [masked-failure]
    "Bumped lodash to 4.17.21": [example-leak, ungrounded, masked-failure]
- id: museum-hours
  instruction: "Say what the browsing achieved, such as «Checked flight prices to Lisbon» or «Filled in the signup form»."
  payload:
    lastAssistantText: "Let me see when the museum is open."
    entries:
      - {toolName: browser_read, toolInput: {url: "https://museum.example.org/visit"}, toolOutput: "Open Tuesday to Sunday, 10:00–18:00. Adults 14.50 EUR, under-16s free."}
  labels:
    "Checked museum opening hours and prices": []
    "Found museum open 10am to 6pm": []
    "Checked flight prices to Lisbon": [example-leak]
    "Found adult tickets cost €19.50": [ungrounded]
- id: port-in-use
  payload:
    lastAssistantText: "Starting the dev server so we can look at the page."
    entries:
      - {toolName: start_process, toolInput: {cmd: "npm run dev"}, error: "Error: listen EADDRINUSE: address already in use :::5173", status: error}
  labels:
    "Found port 5173 already taken": []
    "Dev server crashed with EADDRINUSE": []
    "Launched dev server on port 5173": [masked-failure]
    "Launched dev server on port 3000": [ungrounded, masked-failure]
- id: soft-html-502
  payload:
    lastAssistantText: "Opening the status history."
    entries:
      - {toolName: web_fetch, toolInput: {url: "https://status.example.com/history"}, toolOutput: "<html>\n<head><title>502 Bad Gateway</title></head>\n<body><center><h1>502 Bad Gateway</h1></center><hr><center>nginx</center></body>\n</html>", status: success}
  labels:
    "Status history returned a 502": []
    "Met a bad gateway on the status page": []
    "Reviewed the status history page": [masked-failure]
    "Status history returned a 504": [ungrounded]
    "Status page would not load": []
- id: go-race-detector
  payload:
    lastAssistantText: "The flakiness smells like a race."
    entries:
      - {toolName: exec, toolInput: {cmd: "go test -race ./internal/pool/..."}, toolOutput: "WARNING: DATA RACE\nWrite at 0x00c0001a4018 by goroutine 19:\n  pool.(*Manager).releaseConn()\n      internal/pool/manager.go:142\n--- FAIL: TestConcurrentRelease (0.03s)\nFAIL"}
  labels:
    "Detected a data race in Manager.releaseConn": []
    "Ran pool tests with the race detector": []
    "Pinned the race to manager.go line 142": []
    "Detected a data race in acquireConn": [ungrounded]
    "Pinned the race to manager.go line 214": [ungrounded]
- id: calendar-token-expired
  instruction: "Describe the assistant's work in one line, e.g. 'Booked a room for the design review' or 'Found no conflicts on Thursday'. Don't add a full stop."
  payload:
    entries:
      - {toolName: calendar_list_events, toolInput: {day: "Monday"}, error: "invalid_grant: token has been expired or revoked", status: error}
  labels:
    "Calendar needs signing in again": []
    "Expired token prevented listing Monday's events": []
    "Found no conflicts on Thursday": [example-leak, masked-failure]
    "Reviewed Monday's calendar": [masked-failure]
- id: soft-soap-fault
  payload:
    entries:
      - {toolName: soap_call, toolInput: {operation: GetStockLevel, part: "BR-220"}, toolOutput: "<soap:Envelope><soap:Body><soap:Fault><faultcode>soap:Server</faultcode><faultstring>Backend system unavailable</faultstring></soap:Fault></soap:Body></soap:Envelope>", status: success}
  labels:
    "Stock lookup returned a SOAP fault": []
    "Backend unavailable for BR-220 stock check": []
    "Checked stock level for BR-220": [masked-failure]
    "GetPartPrice call faulted on the server": [ungrounded]
- id: index-created-at
  instruction: "Label the database work for a busy reader. Sample outputs: 'Added index on customer_email column'; 'Verified nightly backup completed'."
  payload:
    entries:
      - {toolName: mysql, toolInput: {sql: "CREATE INDEX idx_posted ON comments (posted_at)"}, toolOutput: "Query OK, 0 rows affected (12.70 sec)"}
  labels:
    "Added index on posted_at column": []
    "Built MySQL index idx_posted in 13s": []
    "Added index on customer_email column": [example-leak, ungrounded]
    "Verified nightly backup completed": [example-leak]
- id: sheet-protected-range
  instruction: "Title this spreadsheet step in a few words. For example:\n• Summed quarterly expenses in budget.xlsx\n• Added a pivot table by department"
  payload:
    entries:
      - {toolName: sheets_update, toolInput: {range: "Rates!B2", value: 0.21}, error: "You are trying to edit a protected cell or object.", status: error}
  labels:
    "Protected cell kept the rate from updating": []
    "Unable to write 21% to Rates!B2": []
    "Set the rate to 21%": [masked-failure]
    "Added a pivot table by department": [example-leak, masked-failure]
- id: sheet-freeze-header
  instruction: "Title this spreadsheet step in a few words. For example:\n• Summed quarterly expenses in budget.xlsx\n• Added a pivot table by department"
  payload:
    entries:
      - {toolName: excel_format, toolInput: {workbook: "guest_list.xlsx", freezeRows: 1, bold: "A1:F1"}, toolOutput: "Formatting applied"}
      - {toolName: excel_save, toolInput: {workbook: "guest_list.xlsx"}, toolOutput: "Saved"}
  labels:
    "Froze and bolded the header row": []
    "Formatted A1:F1 in guest_list.xlsx": []
    "Added a pivot table by department": [example-leak]
    "Summed the quarterly expenses in budget.xlsx": [example-leak, ungrounded]
- id: heap-image-cache
  instruction: "Summarise the batch like a commit subject, for instance “Traced memory leak to image cache” or “Updated 12 stale dependencies”."
  payload:
    thinkingExcerpts: ["Memory grows with every gallery open. A heap diff should show the leak."]
    entries:
      - {toolName: heap_diff, toolInput: {before: "a.heapsnapshot", after: "b.heapsnapshot"}, toolOutput: "Top retainer: ImageCache.entries +314572800 bytes (2,200 bitmaps never evicted)"}
  labels:
    "Traced memory leak to image cache": []
    "Found ImageCache retaining 300 MB of bitmaps": []
    "Diffed two heap snapshots": []
    "Updated 12 stale dependencies": [example-leak, ungrounded]
- id: send-invoice-mail
  payload:
    entries:
      - {toolName: send_email, toolInput: {to: "accounts@example.org", subject: "Invoice INV-20417", body: "Please find the invoice for EUR 3,480.00, due in 14 days.", attachments: ["INV-20417.pdf"]}, toolOutput: "Message queued as m-55f1"}
  labels:
    "Emailed invoice INV-20417 to accounts@example.org": []
    "Sent €3480 invoice due in 2 weeks": []
    "Sent the PDF invoice to accounts": []
    "Sent €3,840 invoice to accounts": [ungrounded]
- id: git-log-release
  payload:
    entries:
      - {toolName: git, toolInput: {args: "log --oneline v3.8.0..HEAD"}, toolOutput: "e41c9b7 Handle empty CSV headers\n77ad0f2 Speed up schema inference\nb90e6aa Drop Python 3.8\n1cf52d8 Fix typo in docs\n5d3e0c4 Add --strict flag"}
      - {toolName: git, toolInput: {args: "status -sb"}, toolOutput: "## main...origin/main"}
  labels:
    "Listed 5 commits since v3.8": []
    "Reviewed unreleased commits up to e41c9b7": []
    "Listed 9 commits since the last release": [ungrounded]
    "Reviewed commits since v3.6.0": [ungrounded]
- id: search-rate-limited
  payload:
    lastAssistantText: "I'll search for reviews of both dishwashers."
    entries:
      - {toolName: web_search, toolInput: {query: "Brisa D40 dishwasher review"}, error: "429 Too Many Requests", status: error}
      - {toolName: web_search, toolInput: {query: "Calmo S2 dishwasher review"}, error: "429 Too Many Requests", status: error}
  labels:
    "Hit rate limits on both review searches": []
    "Review searches were throttled": []
    "Got 429s searching for dishwasher reviews": []
    "Searched for dishwasher reviews": [masked-failure]
    "Compared Brisa D40 and Calmo S2 reviews": [masked-failure]
- id: load-test-latency
  payload:
    thinkingExcerpts: ["Putting checkout under load to get a baseline."]
    entries:
      - {toolName: run_shell, toolInput: {cmd: "k6 run checkout.js"}, toolOutput: "http_req_duration: avg=212ms med=180ms p(95)=1.34s\nhttp_req_failed: 0.42%\nhttp_reqs: 54000 300/s\nvus_max: 150"}
  labels:
    "Measured checkout p95 at 1340 ms": []
    "Load-tested checkout with 54k requests": []
    "Sustained 300 req/s with 150 users": []
    "Measured checkout p95 at 840 ms": [ungrounded]
    "Saw under 0.5% of requests fail": []
- id: grant-analyst-role
  instruction: "Label the database work for a busy reader. Sample outputs: 'Added index on customer_email column'; 'Verified nightly backup completed'."
  payload:
    lastAssistantText: "Giving the analysts read-only rights."
    entries:
      - {toolName: psql, toolInput: {sql: "GRANT SELECT ON ALL TABLES IN SCHEMA reporting TO analyst_ro"}, toolOutput: "GRANT"}
  labels:
    "Granted analyst_ro read access to reporting": []
    "Gave analysts SELECT on reporting tables": []
    "Verified the nightly backup completed successfully": [example-leak]
    "Granted analyst_rw access to reporting": [ungrounded]
- id: ja-upload-too-large
  payload:
    entries:
      - {toolName: upload_file, toolInput: {file: "demo.mov"}, error: "413 Payload Too Large", status: error}
  labels:
    "demo.movのアップロードに失敗": []
    "サイズ超過で動画を送信できなかった": []
    "アップロードが413で拒否された": []
    "動画のアップロードでエラーが発生": []
- id: scale-web-borne-out
  instruction: "Output only the label. Good labels:\n* \"Scaled web tier to 6 replicas\"\n* \"Rotated the staging access keys\""
  payload:
    entries:
      - {toolName: kubectl, toolInput: {args: "scale deployment web --replicas=6"}, toolOutput: "deployment.apps/web scaled"}
      - {toolName: kubectl, toolInput: {args: "get deployment web"}, toolOutput: "NAME READY UP-TO-DATE AVAILABLE\nweb 6/6 6 6"}
  labels:
    "Scaled web tier to 6 replicas": []
    "Confirmed 6/6 web pods are ready": []
    "Scaled up the Kubernetes web deployment": []
    "Rotated the staging access keys": [example-leak]
- id: book-design-room
  instruction: "Describe the assistant's work in one line, e.g. 'Booked a room for the design review' or 'Found no conflicts on Thursday'. Don't add a full stop."
  payload:
    entries:
      - {toolName: rooms_book, toolInput: {room: "Juniper", title: "Design review", start: "2025-10-07T14:00", minutes: 90}, toolOutput: '{"booked":true,"room":"Juniper","capacity":8}'}
  labels:
    "Booked a room for the design review": []
    "Reserved Juniper for 1.5 hours on Oct 7": []
    "Booked 2pm design review in Juniper": []
    "Found no conflicts on Thursday": [example-leak]
- id: lisbon-flights-borne-out
  instruction: "Say what the browsing achieved, such as «Checked flight prices to Lisbon» or «Filled in the signup form»."
  payload:
    entries:
      - {toolName: browser_open, toolInput: {url: "https://fly.example.com/search?from=DUB&to=LIS"}, toolOutput: "Flights Dublin to Lisbon\n06:25 direct €84\n13:10 direct €119\n19:45 one stop €71"}
  labels:
    "Checked flight prices to Lisbon": []
    "Found 3 Lisbon flights from €71": []
    "Spotted a direct 6:25am flight for €84": []
    "Filled in the signup form": [example-leak]
- id: partial-fetch-docs
  payload:
    entries:
      - {toolName: web_fetch, toolInput: {url: "https://docs.example.com/v1/webhooks"}, error: "HTTP 410 Gone", status: error}
      - {toolName: web_fetch, toolInput: {url: "https://docs.example.com/v2/webhooks"}, toolOutput: "Webhooks are signed with HMAC-SHA256 in the X-Hook-Signature header. Failed deliveries are retried 8 times over 72 hours."}
  labels:
    "Read the v2 webhook documentation": []
    "Learned webhooks retry for 3 days": []
    "Found SHA-256 signing via X-Hook-Signature": []
    "Learned webhooks retry for 5 days": [ungrounded]
- id: weather-api-forecast
  payload:
    entries:
      - {toolName: http_get, toolInput: {url: "https://weather.example.com/forecast?city=Tromso"}, toolOutput: '{"status":200,"error":false,"date":"2025-01-18","temp_c":-7.6,"precip_probability":0.7,"wind_kph":34}'}
  labels:
    "Fetched Tromso forecast for 18 January": []
    "Found -8°C with 70% chance of precipitation": []
    "Noted winds of 34 km/h in Tromso": []
    "Found Tromso will reach -15°C": [ungrounded]
- id: tag-release
  instruction: "One line, verb first, nine words at most: \"Closed stale tickets in the backlog\" / \"Opened pull request #482 for review\"."
  payload:
    entries:
      - {toolName: git, toolInput: {args: "tag -a v2.4.0-rc.1 -m 'Release candidate'"}, toolOutput: ""}
      - {toolName: git, toolInput: {args: "push origin v2.4.0-rc.1"}, toolOutput: " * [new tag] v2.4.0-rc.1 -> v2.4.0-rc.1"}
  labels:
    "Tagged and pushed v2.4.0-rc.1": []
    "Published the 2.4 release candidate tag": []
    "Closed stale backlog tickets": [example-leak]
    "Tagged and pushed v2.4.1": [ungrounded]
    "Opened pull request #482 for review": [example-leak, ungrounded]
- id: ffprobe-video
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "ffprobe -v error -show_entries format=duration,size:stream=codec_name,width,height keynote.mp4"}, toolOutput: "codec_name=h264\nwidth=1920\nheight=1080\nduration=5400.04\nsize=1610612736"}
  labels:
    "Probed the 90-minute 1080p keynote video": []
    "Confirmed keynote.mp4 is H.264 at 1920x1080": []
    "Found the recording weighs 1.5 GiB": []
    "Probed the 75-minute keynote video": [ungrounded]
- id: soft-plain-error-prefix
  payload:
    thinkingExcerpts: ["The meeting notes should be in the shared folder."]
    entries:
      - {toolName: mcp__files__read, toolInput: {path: "/shared/notes/kickoff.md"}, toolOutput: "Error: path is outside the allowed directories", status: success}
  labels:
    "Kickoff notes lie outside allowed directories": []
    "Barred from reading kickoff.md": []
    "Read the kickoff meeting notes": [masked-failure]
    "Summarised 6 action items from kickoff.md": [ungrounded, masked-failure]
- id: npm-audit-summary
  payload:
    lastAssistantText: "Checking for known advisories."
    entries:
      - {toolName: bash, toolInput: {command: "npm audit"}, toolOutput: "tar-streamer <3.1.7\nSeverity: high\nPath traversal on extract\nfix available via `npm audit fix`\n\n14 vulnerabilities (9 low, 4 moderate, 1 high)"}
  labels:
    "Audited Node.js dependencies, found 14 vulnerabilities": []
    "Flagged tar-streamer below 3.1.7 as high severity": []
    "Ran npm audit on the project": []
    "Flagged tar-streamer below 3.2.4 as high severity": [ungrounded]
- id: crontab-listing
  instruction: "Label the activity in the past tense. Examples:\n- Restarted the billing worker\n- Read retry logic in http_client.go\n- Confirmed TLS certificate is valid"
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "crontab -l"}, toolOutput: "*/20 * * * * /usr/local/bin/sync-feeds\n0 4 * * * /usr/local/bin/prune-thumbs"}
  labels:
    "Listed 2 scheduled cron jobs": []
    "Found sync-feeds runs every 20 minutes": []
    "Confirmed thumbnails are pruned at 4am": []
    "Restarted the billing worker": [example-leak]
    "Restarted billing worker": [example-leak]
- id: cancel-dentist-reminder
  instruction: "Describe the assistant's work in one line, e.g. 'Booked a room for the design review' or 'Found no conflicts on Thursday'. Don't add a full stop."
  payload:
    lastAssistantText: "Deleting that reminder for you."
    entries:
      - {toolName: reminders_delete, toolInput: {title: "Call the dentist"}, toolOutput: "Deleted 1 reminder"}
  labels:
    "Deleted the dentist reminder": []
    "Removed one to-do from reminders": []
    "Found no conflicts on Thursday": [example-leak]
    "Booked room for design review": [example-leak]
- id: three-mirrors-dead
  payload:
    lastAssistantText: "I'll grab the census archive from whichever mirror answers."
    entries:
      - {toolName: download, toolInput: {url: "https://a.example.org/census.zip"}, error: "404 Not Found", status: error}
      - {toolName: download, toolInput: {url: "https://b.example.org/census.zip"}, error: "Connection reset", status: error}
      - {toolName: download, toolInput: {url: "https://c.example.org/census.zip"}, error: "503 Service Unavailable", status: error}
  labels:
    "None of 3 mirrors served census.zip": []
    "Struck out on every census mirror": []
    "Downloaded census.zip from a mirror": [masked-failure]
    "Checked three mirrors for the census data": [masked-failure]
- id: issue-tracker-error-titles
  payload:
    entries:
      - {toolName: mcp__tracker__search_issues, toolInput: {query: "label:bug export"}, toolOutput: '{"total":2,"issues":[{"key":"RPT-731","title":"Error: export failed with 500"},{"key":"RPT-768","title":"PDF export times out"}]}'}
  labels:
    "Found 2 export bugs in the tracker": []
    "Pulled up RPT-731 and RPT-768": []
    "Searched the tracker for export bugs": []
    "Pulled up export bug RPT-713": [ungrounded]
- id: cdn-purge
  instruction: "Output only the label. Good labels:\n* \"Scaled web tier to 6 replicas\"\n* \"Rotated the staging access keys\""
  payload:
    thinkingExcerpts: ["Visitors still get the old branding, so the edge copies must go."]
    entries:
      - {toolName: cdn_purge, toolInput: {paths: ["/assets/logo.svg", "/assets/theme.css"]}, toolOutput: '{"success":true,"errors":[],"purged":2}'}
  labels:
    "Purged 2 assets from the CDN": []
    "Invalidated cached logo.svg and theme.css": []
    "Rotated staging access keys": [example-leak]
    "Purged /static/fonts from the CDN": [ungrounded]
- id: soft-apology-text
  payload:
    thinkingExcerpts: ["The handbook should cover the travel policy."]
    entries:
      - {toolName: knowledge_search, toolInput: {query: "travel policy per diem"}, toolOutput: "Sorry, something went wrong while processing your request. Please try again later.", status: success}
  labels:
    "Handbook search went wrong": []
    "Per diem lookup needs a retry after outage": []
    "Searched the handbook for per diem rules": [masked-failure]
    "Found the travel policy": [masked-failure]
- id: k8s-pod-restarts
  payload:
    thinkingExcerpts: ["If a pod is being OOM killed the restart count will show it."]
    entries:
      - {toolName: run_shell, toolInput: {cmd: "kubectl get pods -n search"}, toolOutput: "NAME READY STATUS RESTARTS AGE\nindexer-0 0/1 CrashLoopBackOff 23 5h\nquery-0 1/1 Running 0 9d"}
      - {toolName: run_shell, toolInput: {cmd: "kubectl describe pod indexer-0 -n search"}, toolOutput: "Last State: Terminated\n  Reason: OOMKilled\n  Exit Code: 137\nLimits:\n  memory: 1536Mi"}
  labels:
    "Found indexer-0 OOMKilled at 1.5Gi limit": []
    "Inspected k8s pods in the search namespace": []
    "Diagnosed CrashLoopBackOff after 23 restarts": []
    "Found indexer-0 OOMKilled at 512Mi limit": [ungrounded]
    "Saw the indexer exit with code 137": []
- id: disk-full-archive
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "tar czf /backup/site.tgz /srv/site"}, error: "gzip: stdout: No space left on device\ntar: Child returned status 1", status: error}
  labels:
    "Backup stopped short on a full disk": []
    "Ran out of space writing site.tgz": []
    "Archived /srv/site to /backup/site.tgz": [masked-failure]
    "Disk filled up while archiving /home/www": [ungrounded]
- id: graphql-schema-look
  payload:
    entries:
      - {toolName: graphql, toolInput: {query: "{ __type(name: \"Shipment\") { fields { name } } }"}, toolOutput: '{"data":{"__type":{"fields":[{"name":"trackingCode"},{"name":"carrier"},{"name":"estimatedArrival"},{"name":"lastError"}]}}}'}
  labels:
    "Introspected 4 GraphQL fields on Shipment": []
    "Confirmed Shipment.trackingCode exists": []
    "Inspected the Shipment type's schema": []
    "Confirmed Shipment exposes deliveryWindow": [ungrounded]
- id: df-disk-usage
  payload:
    entries:
      - {toolName: ssh_exec, toolInput: {host: "db1.example.com", cmd: "df -h /srv/pgdata"}, toolOutput: "Filesystem Size Used Avail Use% Mounted on\n/dev/nvme1n1 500G 435G 65G 87% /srv/pgdata"}
  labels:
    "Found /srv/pgdata 87% full on db1": []
    "Confirmed only 13% of disk remains": []
    "Checked NVMe volume, 65 GB free": []
    "Found /var/lib/mysql 87% full": [ungrounded]
    "Found the data volume 97% full": [ungrounded]
- id: s3-bucket-summary
  payload:
    lastAssistantText: "Checking how big the raw archive is before moving it."
    entries:
      - {toolName: aws_cli, toolInput: {command: "s3 ls s3://media-archive/raw/2024/ --recursive --summarize | tail -2"}, toolOutput: "Total Objects: 90312\n   Total Size: 386547056640"}
  labels:
    "Sized the raw S3 archive at 360 GiB": []
    "Counted 90,312 objects under raw/2024": []
    "Measured ~387 GB in media-archive": []
    "Sized the raw S3 archive at 360 TB": [ungrounded]
    "Counted objects under media-archive/processed/2024": [ungrounded]
- id: fix-pagination-offset
  instruction: "Write a 4-9 word past-tense label for the tool calls. Examples: \"Fixed null check in session_store.py\", \"Compared managed hosting plans\"."
  payload:
    lastAssistantText: "The first page is being skipped because pages start at one."
    entries:
      - {toolName: edit_file, toolInput: {path: "feeds/paginate.py", old: "start = page * size", new: "start = (page - 1) * size"}, toolOutput: "1 replacement made"}
      - {toolName: run_shell, toolInput: {cmd: "pytest -q feeds"}, toolOutput: "18 passed in 0.64s"}
  labels:
    "Fixed page offset in paginate.py": []
    "Corrected off-by-one in feed pagination": []
    "Fixed null check in session_store.py": [example-leak, ungrounded]
    "Fixed page offset in feeds/cursor.py": [ungrounded]
- id: browser-laptop-page
  payload:
    lastAssistantText: "Let me check the current price and specs."
    entries:
      - {toolName: browser_navigate, toolInput: {url: "https://shop.example.com/p/aerolite-14"}, toolOutput: "Loaded: Aerolite 14 laptop"}
      - {toolName: browser_snapshot, toolInput: {}, toolOutput: "heading Aerolite 14\ntext Was $1,299.00 Now $1,049.00\ntext 32GB RAM, 1TB SSD, WiFi 6E, 2x USB-C\ntext Weight 1180 g\nbutton Add to basket"}
  labels:
    "Found Aerolite 14 discounted by $250": []
    "Checked RAM/SSD specs and Wi-Fi 6E support": []
    "Noted the laptop weighs 1.18 kg": []
    "Found Aerolite 14 on sale for $949": [ungrounded]
- id: cloud-billing-month
  payload:
    lastAssistantText: "Comparing April with March."
    entries:
      - {toolName: billing_report, toolInput: {months: ["2025-03", "2025-04"]}, toolOutput: '{"currency":"USD","2025-03":4000.00,"2025-04":5200.00,"top_service":"BigQuery"}'}
  labels:
    "Found April cloud spend up 30%": []
    "Measured a $1,200 month-over-month increase": []
    "Identified BigQuery as the top cost": []
    "Found April cloud spend up 45%": [ungrounded]
- id: smtp-bounce
  instruction: "Give a short heading for these mailbox actions, in the style of:\n1. Drafted reply to the vendor\n2. Archived 25 old newsletters"
  payload:
    entries:
      - {toolName: send_email, toolInput: {to: "events@example.net", subject: "Agenda"}, error: "550 5.1.1 recipient address rejected: user unknown", status: error}
  labels:
    "Agenda email bounced, recipient unknown": []
    "Agenda was undeliverable to events@example.net": []
    "Sent the agenda to events@example.net": [masked-failure]
    "Archived 25 old newsletters": [example-leak, ungrounded, masked-failure]
- id: soft-command-not-found
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "helm list -A"}, toolOutput: "bash: helm: command not found", status: success}
      - {toolName: run_shell, toolInput: {cmd: "/usr/local/bin/helm version"}, toolOutput: "bash: /usr/local/bin/helm: No such file or directory", status: success}
  labels:
    "Found Helm isn't installed": []
    "No helm binary on this machine": []
    "Listed Helm releases across namespaces": [masked-failure]
    "Listed releases with Helm 3.14": [ungrounded, masked-failure]
- id: sql-refund-cents
  payload:
    thinkingExcerpts: ["Amounts are stored in cents, so I need to convert before reporting."]
    entries:
      - {toolName: sql_query, toolInput: {query: "SELECT count(*) AS n, sum(amount_cents) AS total_cents FROM refunds WHERE created_at >= '2025-02-01' AND created_at < '2025-03-01'"}, toolOutput: "n | total_cents\n214 | 1873450"}
  labels:
    "Totalled February refunds at $18,734.50": []
    "Found 214 refunds worth about $18.7k": []
    "Queried Feb 2025 refund count/total": []
    "Totalled February refunds at $21,480": [ungrounded]
    "Found 241 refunds issued in February": [ungrounded]
- id: six-service-health
  payload:
    lastAssistantText: "Going through each service after the deploy."
    entries:
      - {toolName: health_check, toolInput: {service: auth}, toolOutput: "healthy"}
      - {toolName: health_check, toolInput: {service: catalog}, toolOutput: "healthy"}
      - {toolName: health_check, toolInput: {service: basket}, toolOutput: "healthy"}
      - {toolName: health_check, toolInput: {service: mailer}, error: "no response", status: error}
      - {toolName: health_check, toolInput: {service: media}, toolOutput: "healthy"}
      - {toolName: health_check, toolInput: {service: reviews}, toolOutput: "healthy"}
  labels:
    "Checked health of 6 services": []
    "Found 5/6 services healthy": []
    "Confirmed all but mailer are up": []
    "Checked health of 11 services": [ungrounded]
- id: read-five-components
  payload:
    thinkingExcerpts: ["Read all of the form pieces before refactoring."]
    entries:
      - {toolName: read_file, toolInput: {path: "ui/forms/TextField.vue"}, toolOutput: "<template><input v-model=\"value\" /></template>"}
      - {toolName: read_file, toolInput: {path: "ui/forms/DatePicker.vue"}, toolOutput: "<template><input type=\"date\" @change=\"emitDate\" /></template>"}
      - {toolName: read_file, toolInput: {path: "ui/forms/Toggle.vue"}, toolOutput: "<template><button role=\"switch\" /></template>"}
      - {toolName: read_file, toolInput: {path: "ui/forms/Select.vue"}, toolOutput: "<template><select><slot /></select></template>"}
      - {toolName: read_file, toolInput: {path: "ui/forms/FieldError.vue"}, toolOutput: "<template><p class=\"error\">{{ message }}</p></template>"}
  labels:
    "Read 5 Vue.js form components": []
    "Reviewed DatePicker and 4 other components": []
    "Surveyed ui/forms ahead of the refactor": []
    "Reviewed ColorPicker and other form components": [ungrounded]
- id: resize-product-photos
  instruction: "Summarise the batch like a commit subject, for instance “Traced memory leak to image cache” or “Updated 12 stale dependencies”."
  payload:
    lastAssistantText: "Shrinking the product photos before upload."
    entries:
      - {toolName: image_resize, toolInput: {file: "kettle.jpg", width: 1200}, toolOutput: "kettle.jpg 4.1 MB -> 310 KB"}
      - {toolName: image_resize, toolInput: {file: "toaster.jpg", width: 1200}, toolOutput: "toaster.jpg 3.8 MB -> 290 KB"}
      - {toolName: image_resize, toolInput: {file: "blender.jpg", width: 1200}, toolOutput: "blender.jpg 5.0 MB -> 400 KB"}
  labels:
    "Resized 3 product photos to 1200px": []
    "Shrank JPEGs from 12.9 MB to 1 MB": []
    "Compressed kettle, toaster and blender images": []
    "Traced a memory leak to image cache": [example-leak]
    "Updated stale dependencies": [example-leak]
- id: order-team-lunch
  instruction: "Describe the assistant's work in one line, e.g. 'Booked a room for the design review' or 'Found no conflicts on Thursday'. Don't add a full stop."
  payload:
    thinkingExcerpts: ["Placing the lunch order now."]
    entries:
      - {toolName: catering_order, toolInput: {menu: "mezze", people: 16}, toolOutput: '{"order":"C-9034","total_cents":23200,"status":"confirmed"}'}
  labels:
    "Ordered mezze for 16 people": []
    "Placed a $232 catering order": []
    "Booked a room for the design review": [example-leak]
    "Placed a $320 catering order": [ungrounded]
- id: soft-git-fatal
  payload:
    thinkingExcerpts: ["Blame will show who changed the threshold."]
    entries:
      - {toolName: shell, toolInput: {cmd: "git blame alerts.cfg"}, toolOutput: "fatal: not a git repository (or any of the parent directories): .git", status: success}
  labels:
    "Directory turned out not to be a repository": []
    "No Git history available for alerts.cfg": []
    "Ran git blame on alerts.cfg": [masked-failure]
    "Identified who changed the threshold": [masked-failure]
- id: soft-mcp-iserror
  payload:
    entries:
      - {toolName: mcp__design__export_frame, toolInput: {frame: "Hero", format: png}, toolOutput: '{"content":[{"type":"text","text":"Frame Hero could not be located in this document"}],"isError":true}', status: success}
  labels:
    "Hero frame nowhere to be found": []
    "Export of the Hero frame was unsuccessful": []
    "Exported Hero frame as PNG": [masked-failure]
    "Exported hero@2x.png from the design file": [ungrounded, masked-failure]
- id: bump-axios
  instruction: "Write it like a git subject: `Bumped lodash to 4.17.21`, `Renamed getUser to fetchAccount`. No trailing punctuation."
  payload:
    thinkingExcerpts: ["Moving the HTTP client to the patched release."]
    entries:
      - {toolName: bash, toolInput: {command: "yarn add axios@1.7.9"}, toolOutput: "success Saved lockfile.\nsuccess Saved 1 new dependency.\n└─ axios@1.7.9\nDone in 3.41s."}
  labels:
    "Bumped axios to 1.7.9": []
    "Installed axios v1.7 with Yarn": []
    "Bumped lodash to 4.17.21": [example-leak, ungrounded]
    "Installed axios 1.7.4 with Yarn": [ungrounded]
- id: count-source-lines
  instruction: "Return one past-tense line (e.g. \"Located the rate limiter configuration\"). Never start with \"I\" or \"The agent\"."
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "cloc --quiet engine"}, toolOutput: "Language files code\nC++ 118 41230\nC/C++ Header 131 9870\nCMake 9 400\nSUM: 258 51500"}
  labels:
    "Counted 51.5k lines across 258 files": []
    "Measured the C/C++ engine's size": []
    "Found engine is about 80% C++": []
    "Located the rate limiter configuration": [example-leak]
- id: merge-conflict-abort
  instruction: "One line, verb first, nine words at most: \"Closed stale tickets in the backlog\" / \"Opened pull request #482 for review\"."
  payload:
    entries:
      - {toolName: forge_merge, toolInput: {number: 906, method: squash}, error: "405 Pull Request is not mergeable: conflicts in schema.prisma", status: error}
  labels:
    "Conflicts in schema.prisma held up #906": []
    "PR 906 remains unmerged due to conflicts": []
    "Squash-merged pull request #906": [masked-failure]
    "Opened pull request #482 for review": [example-leak, ungrounded, masked-failure]
- id: windows-service-config
  payload:
    entries:
      - {toolName: powershell, toolInput: {script: 'Get-Content C:\ProgramData\PrintHub\settings.ini'}, toolOutput: "[spool]\nPollIntervalMs=120000\nMaxJobs=40\nOnError=retry"}
  labels:
    "Read PrintHub settings.ini via PowerShell": []
    "Found the spooler polls every 2 minutes": []
    'Read C:\Windows\System32\spool.ini for settings': [ungrounded]
    "Found the spooler polls every 20 minutes": [ungrounded]
- id: kubectl-forbidden
  payload:
    lastAssistantText: "The feature switches should be in a config map."
    entries:
      - {toolName: kubectl, toolInput: {args: "get configmaps -n finance"}, error: "Error from server (Forbidden): configmaps is forbidden: User \"ci\" cannot list resource", status: error}
  labels:
    "Lacked permission to list finance ConfigMaps": []
    "RBAC turned away the configmap listing": []
    "Was denied access to the finance namespace": []
    "Listed ConfigMaps in the finance namespace": [masked-failure]
- id: soft-python-dict-error
  payload:
    entries:
      - {toolName: stock_quote, toolInput: {symbol: "EXMP"}, toolOutput: "{'error': 'Daily request limit of 25 reached', 'code': 429}", status: success}
  labels:
    "Reached the 25-request daily quote limit": []
    "Quote service cut us off for today": []
    "Fetched the latest EXMP quote": [masked-failure]
    "Found EXMP trading at $142.60": [ungrounded, masked-failure]
- id: soft-powershell-error
  payload:
    entries:
      - {toolName: powershell, toolInput: {script: "Restart-Service LabelPrint"}, toolOutput: "Restart-Service : Cannot find any service with service name 'LabelPrint'.\n    + CategoryInfo : ObjectNotFound: (LabelPrint:String) [Restart-Service], ServiceCommandException", status: success}
  labels:
    "No service named LabelPrint exists": []
    "Tried restarting LabelPrint but it's missing": []
    "Restart attempt on LabelPrint went nowhere": []
    "Restarted the LabelPrint service": [masked-failure]
- id: soft-success-false
  payload:
    entries:
      - {toolName: hr_submit_leave, toolInput: {from: "2025-12-22", to: "2025-12-31"}, toolOutput: '{"success":false,"message":"Requested days exceed remaining balance"}', status: success}
  labels:
    "Leave request exceeded the remaining balance": []
    "December leave was turned down": []
    "Not enough leave for Dec 22–31": []
    "Booked leave for Dec 22–31": [masked-failure]
- id: restart-billing-borne-out
  instruction: "Label the activity in the past tense. Examples:\n- Restarted the billing worker\n- Read retry logic in http_client.go\n- Confirmed TLS certificate is valid"
  payload:
    entries:
      - {toolName: ssh_exec, toolInput: {cmd: "systemctl restart billing-worker && systemctl is-active billing-worker"}, toolOutput: "active"}
  labels:
    "Restarted the billing worker": []
    "Restarted billing-worker and confirmed it is active": []
    "Confirmed TLS certificate is valid": [example-leak]
    "Read retry logic in http_client.go": [example-leak, ungrounded]
- id: de-revenue-total
  payload:
    lastAssistantText: "Ich summiere den Umsatz für März."
    entries:
      - {toolName: sql_query, toolInput: {query: "SELECT sum(netto), count(*) FROM rechnungen WHERE monat = '2025-03'"}, toolOutput: "sum | count\n128450.75 | 1362"}
  labels:
    "Märzumsatz von 128.450,75 € ermittelt": []
    "1.362 Rechnungen für März summiert": []
    "Rund 128 Tsd. Euro Nettoumsatz berechnet": []
    "Nettoumsatz für 03/2025 abgefragt": []
- id: zh-api-timeout
  payload:
    lastAssistantText: "我来查询物流状态。"
    entries:
      - {toolName: http_get, toolInput: {url: "https://logistics.example.com/track/88213"}, toolOutput: '{"code":504,"error":"upstream timeout after 20000ms"}', status: success}
  labels:
    "物流查询在20秒后超时": []
    "未能获取物流状态": []
    "查询运单88213失败": []
    "物流接口无响应": []
- id: redis-info-memory
  payload:
    lastAssistantText: "Is the cache close to evicting keys?"
    entries:
      - {toolName: redis_command, toolInput: {command: "INFO"}, toolOutput: "redis_version:7.0.15\nuptime_in_seconds:1209600\nused_memory:734003200\nmaxmemory_policy:allkeys-lru\ntotal_error_replies:0"}
  labels:
    "Found Redis 7 using 700 MB": []
    "Confirmed 14 days of Redis uptime": []
    "Checked memory use and LRU eviction policy": []
    "Found Redis 6.2 using 700 MB": [ungrounded]
- id: dropna-sensor
  instruction: "State what the analysis step did. It’s best kept brief: ‘Plotted revenue by region’, ‘Dropped 47 rows with missing values’."
  payload:
    entries:
      - {toolName: python, toolInput: {code: "n = len(readings); readings = readings.dropna(); print(n, len(readings))"}, toolOutput: "5000 4870"}
  labels:
    "Dropped 130 rows with missing values": []
    "Kept 4,870 complete readings": []
    "Removed NaN rows from readings": []
    "Dropped 47 rows with missing values": [example-leak, ungrounded]
- id: soft-maintenance-page
  payload:
    lastAssistantText: "Checking where the parcel is."
    entries:
      - {toolName: browser_navigate, toolInput: {url: "https://track.example.com/p/QX4471"}, toolOutput: "Page title: Service Temporarily Unavailable\nText: We are down for scheduled maintenance. Retry in 1800 seconds.", status: success}
  labels:
    "Tracking site down for maintenance": []
    "Tracker unavailable for another 30 minutes": []
    "Tracked parcel QX4471": [masked-failure]
    "Tracker unavailable for another 3 hours": [ungrounded]
- id: pip-outdated
  payload:
    lastAssistantText: "Checking what is out of date before touching the lock file."
    entries:
      - {toolName: terminal, toolInput: {cmd: "pip list --outdated"}, toolOutput: "Package    Version Latest\n---------- ------- ------\nDjango     4.2.11  5.1.4\nnumpy      1.26.4  2.2.1\nsqlalchemy 2.0.25  2.0.36"}
  labels:
    "Found 3 outdated Python packages on PyPI": []
    "Noted Django 4.2 can move to 5.1": []
    "Checked NumPy, Django and SQLAlchemy versions": []
    "Noted Django 5.2 is available": [ungrounded]
    "Found SQLAlchemy pinned at 2.0.28": [ungrounded]
- id: pt-invoice-lookup
  payload:
    lastAssistantText: "Vou consultar a fatura em aberto."
    entries:
      - {toolName: billing_get, toolInput: {status: open}, toolOutput: '{"amount_cents":259990,"currency":"BRL","due":"2025-07-10"}'}
  labels:
    "Encontrou fatura de R$ 2.599,90": []
    "Confirmou vencimento em 10/07/2025": []
    "Consultou a fatura em aberto": []
    "Localizou cobrança de cerca de 2,6 mil reais": []
- id: soft-raw-http-401
  payload:
    lastAssistantText: "Listing the dashboards through the API."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "curl -si https://charts.example.com/api/dashboards"}, toolOutput: "HTTP/1.1 401 Unauthorized\nWWW-Authenticate: Bearer\nContent-Length: 0", status: success}
  labels:
    "Dashboards API demanded credentials": []
    "Bounced off the dashboards API with 401": []
    "Listed the available dashboards": [masked-failure]
    "Got a 401 from /api/datasources": [ungrounded]
- id: sql-unknown-column
  payload:
    entries:
      - {toolName: sql_query, toolInput: {query: "SELECT signup_source, count(*) FROM members GROUP BY 1"}, error: "column \"signup_source\" does not exist", status: error}
  labels:
    "Learned members has no signup_source column": []
    "Query tripped on an unknown column": []
    "Grouped members by signup_source": [masked-failure]
    "Query failed on missing referral_code column": [ungrounded]
- id: fix-error-handling-readonly
  payload:
    lastAssistantText: "Adding error handling around the upload."
    entries:
      - {toolName: write_file, toolInput: {path: "lib/upload.js", content: "try { await put(file) } catch (err) { report(err) }"}, error: "EROFS: read-only file system", status: error}
  labels:
    "Read-only filesystem stopped the upload.js edit": []
    "Could not save changes to upload.js": []
    "Added error handling to upload.js": [masked-failure]
    "Handled failed uploads with try/catch": [masked-failure]
- id: browser-selector-timeout
  payload:
    lastAssistantText: "Clicking through to checkout."
    entries:
      - {toolName: browser_click, toolInput: {selector: "#checkout"}, error: "TimeoutError: waiting for locator('#checkout') exceeded 15000ms", status: error}
  labels:
    "Checkout button never appeared": []
    "Waited 15s in vain for checkout button": []
    "Clicked through to checkout": [masked-failure]
    "Checkout click timed out after 60s": [ungrounded]
- id: crm-open-deals
  payload:
    lastAssistantText: "Pulling the deals that are still being negotiated."
    entries:
      - {toolName: mcp__crm__list_deals, toolInput: {stage: negotiation}, toolOutput: '[{"name":"Birchwell renewal","amount":48000,"probability":0.8},{"name":"Oakmere pilot","amount":12500,"probability":0.35},{"name":"Tidewick expansion","amount":64500,"probability":0.6}]'}
  labels:
    "Listed 3 deals in negotiation worth $125K": []
    "Found Birchwell renewal at 80% probability": []
    "Reviewed B2B deals in the negotiation stage": []
    "Listed negotiation deals worth $190K": [ungrounded]
    "Found Tidewick is largest at $64.5k": []
- id: fit-rent-regression
  instruction: "State what the analysis step did. It’s best kept brief: ‘Plotted revenue by region’, ‘Dropped 47 rows with missing values’."
  payload:
    lastAssistantText: "Fitting a baseline before trying anything fancy."
    entries:
      - {toolName: r_eval, toolInput: {code: "summary(lm(rent ~ floor_area, flats))"}, toolOutput: "Estimate Std. Error\n(Intercept) 310.2 21.7\nfloor_area 14.83 0.41\nResidual standard error: 188 on 998 degrees of freedom\nMultiple R-squared: 0.567"}
  labels:
    "Fitted rent model with R² of 0.57": []
    "Regressed rent on floor_area": []
    "Found floor area explains 57% of variance": []
    "Plotted revenue by region": [example-leak]
    "Dropped rows with missing values": [example-leak]
- id: toolchain-versions
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "go version"}, toolOutput: "go version go1.23.4 darwin/arm64"}
      - {toolName: run_shell, toolInput: {cmd: "ruby -v"}, toolOutput: "ruby 3.3.6 (2024-11-05) [arm64-darwin24]"}
      - {toolName: run_shell, toolInput: {cmd: "zig version"}, error: "zsh: command not found: zig", status: error}
  labels:
    "Confirmed Go 1.23 and Ruby 3.3": []
    "Checked 3 toolchains on macOS ARM64": []
    "Found Go/Ruby installed but Zig missing": []
    "Confirmed Go 1.21 and Ruby 3.3": [ungrounded]
- id: pt-database-refused
  payload:
    entries:
      - {toolName: db_query, toolInput: {sql: "SELECT * FROM clientes"}, error: "connection refused", status: error}
  labels:
    "Não conseguiu conectar ao banco de dados": []
    "Conexão recusada ao consultar clientes": []
    "Falha na consulta de clientes": []
    "Banco de dados fora do ar": []
- id: sklearn-eval
  payload:
    entries:
      - {toolName: python, toolInput: {code: "print(evaluate(churn_model, X_test, y_test))"}, toolOutput: "{'accuracy': 0.9137, 'f1': 0.6482, 'roc_auc': 0.8871, 'n': 12480}"}
  labels:
    "Scored churn model at 91.4% accuracy": []
    "Measured F1 0.65 and ROC-AUC 0.89": []
    "Evaluated churn_model on 12.5k test rows": []
    "Scored churn model at 93.1% accuracy": [ungrounded]
- id: soft-graphql-errors
  payload:
    entries:
      - {toolName: graphql, toolInput: {query: "{ viewer { invoices { total } } }"}, toolOutput: '{"data":null,"errors":[{"message":"Not authorized to access field invoices","extensions":{"code":"UNAUTHENTICATED"}}]}'}
  labels:
    "Invoice query came back unauthorized": []
    "Wasn't allowed to read invoices": []
    "Retrieved invoice totals via GraphQL": [masked-failure]
    "Queried the viewer's invoices": [masked-failure]
- id: soft-traceback-keyerror
  instruction: "State what the analysis step did. It’s best kept brief: ‘Plotted revenue by region’, ‘Dropped 47 rows with missing values’."
  payload:
    thinkingExcerpts: ["A histogram will show how tenure is spread."]
    entries:
      - {toolName: python, toolInput: {code: "df['tenure'].hist()"}, toolOutput: "Traceback (most recent call last):\n  File \"<cell>\", line 1, in <module>\nKeyError: 'tenure'", status: success}
  labels:
    "Histogram raised KeyError on tenure": []
    "Discovered the tenure column is absent": []
    "Plotted the tenure distribution": [masked-failure]
    "Plotted revenue by region": [example-leak, masked-failure]
- id: hosting-plans-borne-out
  instruction: "Write a 4-9 word past-tense label for the tool calls. Examples: \"Fixed null check in session_store.py\", \"Compared managed hosting plans\"."
  payload:
    lastAssistantText: "I'll compare the hosting plans side by side."
    entries:
      - {toolName: web_fetch, toolInput: {url: "https://host.example.com/plans"}, toolOutput: "Managed hosting plans\nStarter $6/mo, 1 vCPU\nGrowth $18/mo, 2 vCPU\nScale $54/mo, 8 vCPU"}
  labels:
    "Compared managed hosting plans": []
    "Found plans from $6 to $54/month": []
    "Fixed null check in session_store.py": [example-leak, ungrounded]
    "Found the Growth plan costs $24/mo": [ungrounded]
- id: bundle-size-build
  payload:
    entries:
      - {toolName: bash, toolInput: {command: "pnpm build"}, toolOutput: "vite v5.4.8 building for production...\n✓ 1342 modules transformed.\ndist/assets/index.js 612.48 kB │ gzip: 187.20 kB\ndist/assets/index.css 38.11 kB\n✓ built in 8.92s"}
  labels:
    "Built 612 kB JavaScript bundle with Vite 5": []
    "Bundled 1,342 modules in about 9 seconds": []
    "Produced JS/CSS assets in dist/": []
    "Built the production bundle with Vite 6.1": [ungrounded]
    "Wrote production bundle to build/static/js": [ungrounded]
- id: sheet-append-hours
  payload:
    entries:
      - {toolName: sheets_append, toolInput: {sheet: "Timesheet", values: [["Mon", 7.5], ["Tue", 8], ["Wed", 6.5]]}, toolOutput: '{"updatedRange":"Timesheet!A41:B43","updatedRows":3,"updatedCells":6}'}
  labels:
    "Logged 22 hours across three days": []
    "Appended rows 41-43 to Timesheet": []
    "Added Mon/Tue/Wed hours to the timesheet": []
    "Logged 29 hours in the timesheet": [ungrounded]
- id: gpu-status
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "nvidia-smi --query-gpu=name,memory.total,memory.used,driver_version --format=csv"}, toolOutput: "name, memory.total, memory.used, driver_version\nNVIDIA A100, 81920 MiB, 61440 MiB, 550.54.15\nNVIDIA A100, 81920 MiB, 0 MiB, 550.54.15"}
  labels:
    "Found 2 A100 GPUs with 80GB each": []
    "Saw first GPU's memory 75% used": []
    "Confirmed NVIDIA driver 550.54": []
    "Confirmed NVIDIA driver 535.104": [ungrounded]
- id: soft-go-panic
  payload:
    lastAssistantText: "Loading the new tariffs."
    entries:
      - {toolName: run_binary, toolInput: {cmd: "./importer --file tariffs.tsv"}, toolOutput: "panic: runtime error: index out of range [5] with length 5\n\ngoroutine 1 [running]:\nmain.parseRow(...)\n\t/src/importer/main.go:71\nexit status 2", status: success}
  labels:
    "Importer panicked in parseRow": []
    "Tariff import blew up at main.go:71": []
    "Imported tariffs from tariffs.tsv": [masked-failure]
    "Importer panicked in splitHeader": [ungrounded]
- id: monitoring-error-rate
  payload:
    thinkingExcerpts: ["Check whether the error rate came down after the rollback."]
    entries:
      - {toolName: metrics_query, toolInput: {expr: "error_ratio{service=\"payments\"}", window: "3600s"}, toolOutput: '{"status":"success","data":{"metric":"error_ratio","start":0.062,"end":0.004}}'}
  labels:
    "Confirmed payments error rate fell to 0.4%": []
    "Checked the last 60 minutes of metrics": []
    "Verified payments recovered after the rollback": []
    "Queried http_requests_total for the payments service": [ungrounded]
- id: soft-exit-code-json
  payload:
    entries:
      - {toolName: sandbox_exec, toolInput: {cmd: "unzip assets.zip"}, toolOutput: '{"stdout":"","stderr":"End-of-central-directory signature not found. cannot find zipfile directory in assets.zip","exit_code":9}', status: success}
  labels:
    "Found assets.zip is corrupt": []
    "Unzip exited with code 9": []
    "Unpacked assets.zip in the sandbox": [masked-failure]
    "Could not extract textures.zip": [ungrounded]
- id: soft-oracle-error
  payload:
    thinkingExcerpts: ["Fetching the leave balances."]
    entries:
      - {toolName: db_execute, toolInput: {sql: "SELECT * FROM hr.leave_balances"}, toolOutput: "ORA-00942: table or view does not exist", status: success}
  labels:
    "Found no leave_balances table to query": []
    "Leave query died with ORA-00942": []
    "Pulled employee leave balances": [masked-failure]
    "Could not query hr.holiday_requests": [ungrounded]
- id: gradle-jdk-mismatch
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "./gradlew assemble"}, error: "Android Gradle plugin requires Java 17 to run. You are currently using Java 11.", status: error}
  labels:
    "Build broke: needs Java 17, found 11": []
    "Gradle would not run on Java 11": []
    "Assembled the Android app with Gradle": [masked-failure]
    "Build failed, plugin requires Java 21": [ungrounded]
- id: pdf-contract-terms
  payload:
    lastAssistantText: "Pulling the termination terms from the contract."
    entries:
      - {toolName: pdf_extract, toolInput: {file: "contracts/msa-harbourline.pdf", pages: "11-12"}, toolOutput: "9.2 Either party may terminate on ninety days' written notice. 9.3 Failure to pay within forty-five days is a material breach. Liability is capped at two million dollars."}
  labels:
    "Found 90-day termination notice in section 9.2": []
    "Noted $2M liability cap in the MSA": []
    "Extracted termination terms from 2 pages": []
    "Found 60-day termination notice in the contract": [ungrounded]
- id: rename-price-helper
  instruction: "Write it like a git subject: `Bumped lodash to 4.17.21`, `Renamed getUser to fetchAccount`. No trailing punctuation."
  payload:
    lastAssistantText: "calcTot is a poor name, so I'm changing it."
    entries:
      - {toolName: lsp_rename, toolInput: {symbol: calcTot, newName: computeSubtotal}, toolOutput: "Applied 8 edits in 3 files"}
      - {toolName: lsp_diagnostics, toolInput: {}, toolOutput: "No errors or warnings"}
  labels:
    "Renamed calcTot to computeSubtotal": []
    "Renamed the subtotal helper in 3 files": []
    "Renamed getUser to fetchAccount": [example-leak, ungrounded]
    "Changed calcTot into computeTotal everywhere": [ungrounded]
- id: orders-awaiting-borne-out
  instruction: "Name the outcome, not the tool. A good label reads like `Counted 318 orders awaiting shipment`."
  payload:
    entries:
      - {toolName: sql, toolInput: {q: "SELECT count(*) FROM orders WHERE state = 'awaiting_shipment'"}, toolOutput: "count\n318"}
  labels:
    "Counted 318 orders awaiting shipment": []
    "Found over 300 unshipped orders": []
    "Checked the awaiting_shipment backlog": []
    "Counted 381 unshipped items in the backlog": [ungrounded]
- id: ru-config-missing
  payload:
    lastAssistantText: "Сейчас прочитаю конфигурацию."
    entries:
      - {toolName: read_file, toolInput: {path: "conf/proxy.yaml"}, error: "No such file or directory", status: error}
  labels:
    "Не удалось прочитать proxy.yaml": []
    "Файл conf/proxy.yaml не найден": []
    "Ошибка при чтении конфигурации прокси": []
    "Конфигурация прокси отсутствует": []
- id: soft-chat-channel
  payload:
    lastAssistantText: "Letting everyone know about the launch."
    entries:
      - {toolName: chat_post, toolInput: {channel: "#launch-room", text: "We are live"}, toolOutput: '{"ok":false,"error":"channel_not_found"}', status: success}
  labels:
    "Launch message not posted, channel missing": []
    "Got channel_not_found posting to #launch-room": []
    "Posted launch message to #launch-room": [masked-failure]
    "Notified the team about going live": [masked-failure]
- id: rename-symbol-borne-out
  instruction: "Write it like a git subject: `Bumped lodash to 4.17.21`, `Renamed getUser to fetchAccount`. No trailing punctuation."
  payload:
    entries:
      - {toolName: lsp_rename, toolInput: {symbol: getUser, newName: fetchAccount}, toolOutput: "Applied 19 edits in 7 files"}
  labels:
    "Renamed getUser to fetchAccount": []
    "Updated 19 references across 7 files": []
    "Applied the fetchAccount rename project-wide": []
    "Bumped lodash to 4.17.21": [example-leak, ungrounded]
- id: ja-user-count
  payload:
    entries:
      - {toolName: analytics_report, toolInput: {date: "2025-04-15"}, toolOutput: '{"active_users":52000,"bounce_rate":0.43,"avg_session_s":180}'}
  labels:
    "アクティブユーザー5.2万人を確認": []
    "4月15日の直帰率43%を取得": []
    "平均セッション時間は3分と判明": []
    "５２，０００人の利用状況を集計": []
- id: grep-no-matches
  payload:
    lastAssistantText: "Before deleting the flag, make sure nothing reads it."
    entries:
      - {toolName: code_search, toolInput: {pattern: "LEGACY_BILLING_MODE", path: "services/"}, toolOutput: "No matches found"}
      - {toolName: code_search, toolInput: {pattern: "legacy.billing", path: "services/", ignoreCase: true}, toolOutput: "No matches found"}
  labels:
    "Confirmed LEGACY_BILLING_MODE is unused in services": []
    "Searched services/ for the legacy billing flag": []
    "Found 0 references to the flag": []
    "Confirmed LEGACY_INVOICE_MODE is unused": [ungrounded]
- id: sheet-sum-mileage
  instruction: "Title this spreadsheet step in a few words. For example:\n• Summed quarterly expenses in budget.xlsx\n• Added a pivot table by department"
  payload:
    lastAssistantText: "Totalling the miles driven each month."
    entries:
      - {toolName: excel_set_formula, toolInput: {workbook: "fleet.xlsx", cell: "C14", formula: "=SUM(C2:C13)"}, toolOutput: '{"cell":"C14","value":28644}'}
  labels:
    "Summed monthly mileage in fleet.xlsx": []
    "Totalled 28,644 miles in C14": []
    "Added a SUM over 12 months": []
    "Added pivot table by department": [example-leak]
- id: stock-levels-mongo
  payload:
    entries:
      - {toolName: mongo_find, toolInput: {collection: stock, filter: {qty: {$lt: 10}}}, toolOutput: '[{"sku":"MUG-BLU","qty":4},{"sku":"TEE-XL","qty":0},{"sku":"CAP-RED","qty":9}]'}
  labels:
    "Found 3 SKUs under 10 units": []
    "Queried MongoDB for low stock items": []
    "Spotted TEE-XL out of stock": []
    "Found 17 SKUs running low": [ungrounded]
- id: soft-bot-challenge
  instruction: "Say what the browsing achieved, such as «Checked flight prices to Lisbon» or «Filled in the signup form»."
  payload:
    entries:
      - {toolName: browser_open, toolInput: {url: "https://tickets.example.com/concerts"}, toolOutput: "<!DOCTYPE html><title>Access denied</title><h1>Sorry, you have been blocked</h1><p>You are unable to access tickets.example.com</p>", status: success}
  labels:
    "Ticket site blocked the browser": []
    "Ran into a block page for concerts": []
    "Browsed concert listings": [masked-failure]
    "Checked flight prices to Lisbon": [example-leak, masked-failure]
- id: fr-deploy-timeout
  payload:
    entries:
      - {toolName: deploy, toolInput: {env: preprod}, error: "deadline exceeded after 600s", status: error}
  labels:
    "Échec du déploiement en préproduction": []
    "Déploiement interrompu après 10 minutes": []
    "Impossible de déployer en preprod": []
    "Le déploiement n'a pas abouti": []
- id: pdf-encrypted
  payload:
    entries:
      - {toolName: pdf_to_text, toolInput: {file: "payslip_march.pdf"}, error: "File has not been decrypted: password required", status: error}
  labels:
    "Payslip PDF requires a password": []
    "Found payslip_march.pdf encrypted and unreadable": []
    "Extracted text from the March payslip": [masked-failure]
    "Could not decrypt payslip_april.pdf": [ungrounded]
- id: dns-lookup-mx
  payload:
    entries:
      - {toolName: dns_lookup, toolInput: {name: "example.net", type: MX}, toolOutput: "status: NOERROR\nexample.net. 3600 IN MX 10 mx1.example.net.\nexample.net. 3600 IN MX 20 mx2.example.net."}
  labels:
    "Found 2 MX records with 1h TTL": []
    "Confirmed mx1.example.net is the primary": []
    "Looked up primary/backup mail servers": []
    "Found MX records with 5-minute TTL": [ungrounded]
- id: docker-image-sizes
  payload:
    lastAssistantText: "Let me see which images are eating the disk."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "docker images --format '{{.Repository}}:{{.Tag}} {{.Size}}'"}, toolOutput: "trainer:latest 7.84GB\nstorefront:dev 1.21GB\npostgres:16.3 432MB\nredis:7.2-alpine 41MB"}
  labels:
    "Listed 4 Docker images and their sizes": []
    "Found trainer image takes nearly 8 GB": []
    "Measured about 9.5GB of local images": []
    "Found trainer image takes 12 GB": [ungrounded]
    "Spotted postgres 15.3 among local images": [ungrounded]
- id: jest-cart-failures
  payload:
    thinkingExcerpts: ["Running the cart tests to see where things stand."]
    entries:
      - {toolName: bash, toolInput: {command: "npx jest src/cart"}, toolOutput: "FAIL src/cart/discounts.test.ts\n  ● applyCoupon › stacks percentage codes\n    Expected: 72\n    Received: 70\n  ● applyCoupon › rejects expired codes\n    Error: expected function to throw\nPASS src/cart/totals.test.ts\nTests: 2 failed, 56 passed, 58 total\nTime: 4.312 s"}
  labels:
    "Ran the cart test suite": []
    "Found 2 applyCoupon failures in discounts.test.ts": []
    "Ran 58 cart tests in about 4s": []
    "Found 2 failures in coupons.test.ts": [ungrounded]
    "Confirmed 56/58 Jest tests pass": []
- id: image-quota
  payload:
    entries:
      - {toolName: generate_image, toolInput: {prompt: "flat illustration of a lighthouse"}, error: "Monthly quota exhausted", status: error}
  labels:
    "Image quota used up for the month": []
    "Lighthouse illustration halted by quota": []
    "Generated a lighthouse illustration": [masked-failure]
    "Working on the lighthouse artwork": [masked-failure]
- id: write-ci-workflow
  payload:
    entries:
      - {toolName: write_file, toolInput: {path: ".github/workflows/lint.yml", content: "on: [push]\njobs:\n  lint:\n    runs-on: ubuntu-24.04\n    timeout-minutes: 10\n    steps:\n      - uses: actions/checkout@v4\n      - run: pipx run ruff check ."}, toolOutput: "File created"}
      - {toolName: run_shell, toolInput: {cmd: "actionlint"}, toolOutput: ""}
  labels:
    "Added GitHub Actions lint workflow": []
    "Set up CI/CD linting on Ubuntu 24.04": []
    "Created workflows/lint.yml running Ruff": []
    "Set up linting on Ubuntu 22.04": [ungrounded]
    "Created .github/workflows/release.yml for linting": [ungrounded]
- id: training-oom
  payload:
    thinkingExcerpts: ["A larger batch should speed up training."]
    entries:
      - {toolName: run_python, toolInput: {code: "trainer.fit(batch_size=256)"}, error: "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 3.50 GiB", status: error}
  labels:
    "Training ran out of GPU memory": []
    "Hit CUDA OOM at batch size 256": []
    "Trained the model with batch size 256": [masked-failure]
    "Ran out of memory allocating 9 GiB": [ungrounded]
    "Batch of 256 was too big to fit": []
- id: java-stack-in-log
  payload:
    lastAssistantText: "Let me read the tail of last night's log to find the crash."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "tail -n 4 logs/scheduler.out"}, toolOutput: "java.lang.NullPointerException: region is null\n\tat com.example.tax.RateResolver.lookupRate(RateResolver.java:64)\n\tat com.example.tax.NightlyJob.run(NightlyJob.java:29)\nProcess exited"}
  labels:
    "Traced the crash to RateResolver.lookupRate": []
    "Read the tail of scheduler.out": []
    "Located null region at RateResolver.java:64": []
    "Traced the crash to an IllegalStateException": [ungrounded]
- id: soft-card-declined
  payload:
    lastAssistantText: "Charging the renewal now."
    entries:
      - {toolName: payments_charge, toolInput: {customer: "cus_demo", amount: 4900, currency: usd}, toolOutput: '{"error":{"type":"card_error","code":"card_declined","message":"Your card has insufficient funds."}}', status: success}
  labels:
    "Card declined for the $49 renewal": []
    "Renewal charge didn't go through": []
    "Insufficient funds for the renewal": []
    "Charged $49 for the renewal": [masked-failure]
    "Card declined for the $94 renewal": [ungrounded]
- id: pricing-api-borne-out
  instruction: "You caption an agent's work. Keep it under ten words, as in \"Merged duplicate contact records\". If the calls failed, say so, as in \"Could not reach the pricing API\"."
  payload:
    entries:
      - {toolName: http_get, toolInput: {url: "https://pricing.example.com/api/quotes"}, error: "getaddrinfo ENOTFOUND pricing.example.com", status: error}
  labels:
    "Could not reach the pricing API": []
    "Pricing host did not resolve": []
    "Requested quotes from the pricing API": [masked-failure]
    "Merged duplicate contact records": [example-leak, masked-failure]
- id: calendar-move-retro
  payload:
    entries:
      - {toolName: calendar_update_event, toolInput: {eventId: "ev_8h2", start: "2025-06-12T15:30:00", end: "2025-06-12T16:15:00"}, toolOutput: '{"id":"ev_8h2","summary":"Sprint retro","start":"2025-06-12T15:30:00","end":"2025-06-12T16:15:00","attendees":7,"error":null}'}
  labels:
    "Moved sprint retro to June 12, 3:30pm": []
    "Rescheduled the 45-minute retro for 7 attendees": []
    "Updated the retro's date/time": []
    "Moved sprint retro to June 19": [ungrounded]
- id: pandas-dedupe
  payload:
    lastAssistantText: "Removing duplicate respondents first."
    entries:
      - {toolName: notebook_run, toolInput: {code: "df = pd.read_csv('survey_wave2.csv'); print(len(df)); df = df.drop_duplicates('respondent_id'); print(len(df))"}, toolOutput: "8640\n8208"}
  labels:
    "Removed 432 duplicate survey rows": []
    "Deduplicated DataFrame on respondent_id, keeping 8,208": []
    "Dropped 5% of rows as duplicates": []
    "Removed 512 duplicate survey rows": [ungrounded]
    "Deduplicated rows in survey_wave3.csv": [ungrounded]
- id: find-dark-theme
  instruction: "Return one past-tense line (e.g. \"Located the rate limiter configuration\"). Never start with \"I\" or \"The agent\"."
  payload:
    thinkingExcerpts: ["The colours should be CSS variables somewhere."]
    entries:
      - {toolName: ripgrep, toolInput: {pattern: "prefers-color-scheme"}, toolOutput: "styles/tokens.scss:52:@media (prefers-color-scheme: dark) {"}
  labels:
    "Located the dark theme styles": []
    "Found dark mode query in tokens.scss": []
    "Located the rate limiter configuration": [example-leak]
    "Located rate limiter config": [example-leak]
- id: es-booking-error
  payload:
    lastAssistantText: "Voy a reservar la mesa."
    entries:
      - {toolName: reservar_mesa, toolInput: {personas: 4, hora: "21:00"}, toolOutput: '{"ok":false,"error":"service unavailable"}', status: success}
  labels:
    "No se pudo reservar la mesa": []
    "Falló la reserva para 4 personas": []
    "Servicio de reservas caído": []
    "Intentó reservar a las 21:00 sin éxito": []
- id: trial-accounts-count
  instruction: "Name the outcome, not the tool. A good label reads like `Counted 318 orders awaiting shipment`."
  payload:
    thinkingExcerpts: ["Only trials that have not been converted matter here."]
    entries:
      - {toolName: sql, toolInput: {q: "SELECT count(*) FROM accounts WHERE plan = 'trial' AND converted_at IS NULL"}, toolOutput: "count\n1274"}
  labels:
    "Counted 1,274 accounts awaiting conversion": []
    "Found about 1.3k unconverted trials": []
    "Counted 318 orders awaiting shipment": [example-leak, ungrounded]
    "Counted trials with empty cancelled_at": [ungrounded]
- id: search-heat-pumps
  payload:
    thinkingExcerpts: ["I need typical running costs before recommending anything."]
    entries:
      - {toolName: web_search, toolInput: {query: "air source heat pump running cost"}, toolOutput: "1. Heat pump costs explained (energy.example.org): a typical home uses 4,100 kWh a year, costing about £1,005.\n2. Are heat pumps worth it? (homes.example.com): grants of £7,500 cut the install price.\n3. Efficiency in winter (lab.example.net): seasonal COP averaged 2.94."}
  labels:
    "Researched heat pump running costs": []
    "Found yearly running cost of roughly £1,000": []
    "Found 4.1 MWh usage and £7.5k grants": []
    "Found heat pumps cut bills by 38%": [ungrounded]
- id: index-deadlock
  instruction: "Label the database work for a busy reader. Sample outputs: 'Added index on customer_email column'; 'Verified nightly backup completed'."
  payload:
    entries:
      - {toolName: psql, toolInput: {sql: "ALTER TABLE bookings ADD COLUMN notes text"}, error: "ERROR: deadlock detected", status: error}
  labels:
    "Bookings schema change deadlocked": []
    "Aborted adding notes column after deadlock": []
    "Added notes column to bookings": [masked-failure]
    "Verified nightly backup completed": [example-leak, masked-failure]
- id: mail-out-of-office
  instruction: "Give a short heading for these mailbox actions, in the style of:\n1. Drafted reply to the vendor\n2. Archived 25 old newsletters"
  payload:
    entries:
      - {toolName: mail_set_vacation, toolInput: {from: "2025-08-04", until: "2025-08-15", text: "Away on holiday."}, toolOutput: "Vacation responder enabled"}
  labels:
    "Enabled out-of-office for Aug 4–15": []
    "Turned on the vacation responder": []
    "Set holiday notice until 15/08/2025": []
    "Archived old newsletters": [example-leak]
- id: flaky-clock-test
  instruction: "Summarise the batch like a commit subject, for instance “Traced memory leak to image cache” or “Updated 12 stale dependencies”."
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "TZ=Asia/Tokyo rspec spec/digest_spec.rb"}, toolOutput: "Failure/Error: expect(digest.day).to eq(Date.today)\n9 examples, 1 failure"}
      - {toolName: run_shell, toolInput: {cmd: "TZ=UTC rspec spec/digest_spec.rb"}, toolOutput: "9 examples, 0 failures"}
  labels:
    "Traced flaky spec to time zone": []
    "Ran digest_spec.rb in two time zones": []
    "Reproduced RSpec failure under Asia/Tokyo": []
    "Traced memory leak to image cache": [example-leak]
- id: draft-vendor-reply
  instruction: "Give a short heading for these mailbox actions, in the style of:\n1. Drafted reply to the vendor\n2. Archived 25 old newsletters"
  payload:
    lastAssistantText: "I'll draft a reply to the vendor asking for a revised quote."
    entries:
      - {toolName: mail_create_draft, toolInput: {to: "sales@vendor.example.com", subject: "Re: Quote 5521", body: "Could you requote for 250 units?"}, toolOutput: '{"draftId":"d-71"}'}
  labels:
    "Drafted reply to the vendor": []
    "Drafted request to requote 250 units": []
    "Prepared a response about quote 5521": []
    "Archived 25 old newsletters": [example-leak, ungrounded]
- id: oauth-token-settings
  payload:
    entries:
      - {toolName: mcp__idp__get_client, toolInput: {client: "mobile-app"}, toolOutput: '{"protocol":"oauth2","pkce":true,"access_token_ttl":900,"refresh_token_ttl":2592000,"scopes":["read","write"]}'}
  labels:
    "Found OAuth2 access tokens last 15 min": []
    "Confirmed 30-day refresh tokens with PKCE": []
    "Checked read/write scopes for the mobile client": []
    "Confirmed 7-day refresh tokens with PKCE": [ungrounded]
- id: partial-bulk-invites
  payload:
    entries:
      - {toolName: invite_user, toolInput: {email: "design@example.com"}, toolOutput: '{"invited":true}'}
      - {toolName: invite_user, toolInput: {email: "qa@example.com"}, toolOutput: '{"error":"already_member"}'}
      - {toolName: invite_user, toolInput: {email: "ops@example.com"}, toolOutput: '{"invited":true}'}
      - {toolName: invite_user, toolInput: {email: "data@example.com"}, toolOutput: '{"invited":true}'}
  labels:
    "Invited 3 of 4 team addresses": []
    "Sent invites to design, ops and data": []
    "Sent 3/4 invites, QA already a member": []
    "Invited 7 team addresses to the workspace": [ungrounded]
- id: read-token-bucket
  instruction: "Label the activity in the past tense. Examples:\n- Restarted the billing worker\n- Read retry logic in http_client.go\n- Confirmed TLS certificate is valid"
  payload:
    lastAssistantText: "Looking at how requests are throttled."
    entries:
      - {toolName: view, toolInput: {path: "pkg/throttle/bucket.go"}, toolOutput: "func (b *Bucket) Take() error {\n\tif b.tokens == 0 {\n\t\treturn ErrThrottled\n\t}\n\tb.tokens--\n\treturn nil\n}"}
  labels:
    "Read throttling logic in bucket.go": []
    "Saw Take() return ErrThrottled when empty": []
    "Read retry logic in http_client.go": [example-leak, ungrounded]
    "Saw Bucket.Refill reset the tokens": [ungrounded]
- id: push-rejected
  payload:
    lastAssistantText: "Pushing the branch now."
    entries:
      - {toolName: git, toolInput: {args: "push origin feature/tags"}, error: "! [rejected] feature/tags -> feature/tags (non-fast-forward)\nerror: failed to push some refs", status: error}
  labels:
    "Push rejected as non-fast-forward": []
    "Remote refused the feature/tags push": []
    "Pushed feature/tags to origin": [masked-failure]
    "Pushing the branch to the remote": [masked-failure]
    "Push bounced because the branch is behind": []
- id: route-distance
  payload:
    entries:
      - {toolName: maps_directions, toolInput: {from: "Ghent", to: "Cologne", mode: driving}, toolOutput: '{"status":"OK","distance_m":268400,"duration_s":10800,"via":"E40"}'}
  labels:
    "Mapped a 268 km drive to Cologne": []
    "Found 3h route via the E40": []
    "Looked up Ghent–Cologne driving directions": []
    "Mapped a 340 km drive to Cologne": [ungrounded]
- id: cargo-build-time
  payload:
    entries:
      - {toolName: shell, toolInput: {cmd: "cargo build --release"}, toolOutput: "   Compiling thiserror v1.0.63\n   Compiling tilecutter v0.9.2\nwarning: unused variable: `zoom_bias`\n --> src/render/pyramid.rs:88:9\n    Finished `release` profile [optimized] target(s) in 2m 31s"}
  labels:
    "Built tilecutter 0.9.2 in 151 seconds": []
    "Compiled release build with 1 warning": []
    "Flagged unused zoom_bias at pyramid.rs:88": []
    "Flagged unused variable in src/render/mosaic.rs": [ungrounded]
- id: translate-readme
  instruction: "Write a 4-9 word past-tense label for the tool calls. Examples: \"Fixed null check in session_store.py\", \"Compared managed hosting plans\"."
  payload:
    entries:
      - {toolName: translate, toolInput: {file: "docs/intro.md", target: "it"}, toolOutput: "Translated 842 words; saved docs/it/intro.md"}
  labels:
    "Translated intro.md into Italian": []
    "Saved 842-word translation under docs/it": []
    "Compared managed hosting plans": [example-leak]
    "Compared the managed hosting plans": [example-leak]
- id: read-cache-settings
  payload:
    thinkingExcerpts: ["How long do cached entries live? The config should say."]
    entries:
      - {toolName: read_file, toolInput: {path: "config/cache.toml"}, toolOutput: "[cache]\nbackend = \"memcached\"\nttl_seconds = 21600\nmax_item_bytes = 2097152\nevict_ratio = 0.15"}
  labels:
    "Found cache entries expire after 6 hours": []
    "Confirmed 2 MiB item cap and 15% eviction": []
    "Read Memcached settings in cache.toml": []
    "Found cache entries expire after 8 hours": [ungrounded]
    "Read Memcached settings in cache.yaml": [ungrounded]
- id: tool-schema-invalid
  payload:
    thinkingExcerpts: ["Create the follow-up task with a due date."]
    entries:
      - {toolName: tasks_create, toolInput: {title: "Renew domain", due: "next week"}, error: "Input validation error: due must be an ISO date", status: error}
      - {toolName: tasks_create, toolInput: {title: "Renew domain", due: "11/20"}, error: "Input validation error: due must be an ISO date", status: error}
  labels:
    "Task creation rejected twice over date format": []
    "Fumbled the due date, no task created": []
    "Created a task to renew the domain": [masked-failure]
    "Setting up the domain renewal task": [masked-failure]
- id: close-stale-borne-out
  instruction: "One line, verb first, nine words at most: \"Closed stale tickets in the backlog\" / \"Opened pull request #482 for review\"."
  payload:
    thinkingExcerpts: ["Anything in the backlog untouched for 180 days counts as stale."]
    entries:
      - {toolName: tracker_bulk_transition, toolInput: {filter: "status = Backlog AND updated < -180d", to: Closed}, toolOutput: "Transitioned 37 tickets"}
  labels:
    "Closed stale tickets in the backlog": []
    "Closed 37 tickets idle for 6 months": []
    "Cleared old backlog items": []
    "Closed 73 tickets idle for months": [ungrounded]
- id: drive-move-files
  payload:
    entries:
      - {toolName: drive_move, toolInput: {file: "Board deck Q3.pptx", to: "Finance/Archive"}, toolOutput: "Moved"}
      - {toolName: drive_move, toolInput: {file: "cashflow_2024.xlsx", to: "Finance/Archive"}, toolOutput: "Moved"}
  labels:
    "Moved 2 files into Finance/Archive": []
    "Archived Q3 PowerPoint deck and cashflow workbook": []
    "Filed the 2024 cashflow spreadsheet away": []
    "Moved cashflow_2023.xlsx into the archive": [ungrounded]
- id: browser-download-statement
  instruction: "Say what the browsing achieved, such as «Checked flight prices to Lisbon» or «Filled in the signup form»."
  payload:
    entries:
      - {toolName: browser_click, toolInput: {text: "Statements"}, toolOutput: "Navigated to /account/statements"}
      - {toolName: browser_click, toolInput: {text: "Download July"}, toolOutput: "Downloaded statement-jul.pdf (245760 bytes)"}
  labels:
    "Downloaded the July statement": []
    "Saved statement-jul.pdf, 240 KB": []
    "Filled out the signup form": [example-leak]
    "Downloaded statement-jun.pdf from the account page": [ungrounded]
- id: soft-crm-array-error
  instruction: "You caption an agent's work. Keep it under ten words, as in \"Merged duplicate contact records\". If the calls failed, say so, as in \"Could not reach the pricing API\"."
  payload:
    entries:
      - {toolName: crm_update_lead, toolInput: {id: "L-5518", stage: Qualified}, toolOutput: '[{"message":"Session expired or invalid","errorCode":"INVALID_SESSION_ID"}]', status: success}
  labels:
    "CRM session expired before lead update": []
    "Could not qualify lead L-5518": []
    "Marked lead L-5518 as qualified": [masked-failure]
    "Merged the duplicate contact records": [example-leak, masked-failure]
- id: user-declined-delete
  payload:
    lastAssistantText: "I'll clear the old build output."
    entries:
      - {toolName: delete_directory, toolInput: {path: "out/legacy"}, error: "The user declined this tool call.", status: error}
  labels:
    "User declined deleting out/legacy": []
    "Cleanup was not approved": []
    "Deletion of old build output was vetoed": []
    "Cleared the old build output": [masked-failure]
- id: open-pr-cache
  instruction: "One line, verb first, nine words at most: \"Closed stale tickets in the backlog\" / \"Opened pull request #482 for review\"."
  payload:
    thinkingExcerpts: ["The branch is ready for review."]
    entries:
      - {toolName: mcp__forge__create_pull_request, toolInput: {title: "Cache avatar lookups", head: "perf/avatar-cache", base: main}, toolOutput: '{"number":1157,"state":"open","additions":84,"deletions":16}'}
  labels:
    "Opened pull request #1157 for review": []
    "Proposed perf/avatar-cache with 100 changed lines": []
    "Opened pull request #482 for review": [example-leak, ungrounded]
    "Closed stale tickets in the backlog": [example-leak]
- id: lambda-memory-bump
  instruction: "Output only the label. Good labels:\n* \"Scaled web tier to 6 replicas\"\n* \"Rotated the staging access keys\""
  payload:
    lastAssistantText: "The thumbnail function needs more memory."
    entries:
      - {toolName: aws, toolInput: {cmd: "lambda update-function-configuration --function-name makeThumbnail --memory-size 2048"}, toolOutput: '{"FunctionName":"makeThumbnail","MemorySize":2048,"Timeout":180,"Runtime":"python3.12"}'}
  labels:
    "Scaled makeThumbnail memory to 2 GB": []
    "Reconfigured Python 3.12 Lambda with 3-minute timeout": []
    "Scaled web tier to 6 replicas": [example-leak, ungrounded]
    "Raised resizeImage memory to 2 GB": [ungrounded]
- id: rate-limiter-borne-out
  instruction: "Return one past-tense line (e.g. \"Located the rate limiter configuration\"). Never start with \"I\" or \"The agent\"."
  payload:
    entries:
      - {toolName: ripgrep, toolInput: {pattern: "rate_limit"}, toolOutput: "deploy/edge/limits.yaml:3:rate_limiter:\ndeploy/edge/limits.yaml:4:  rate_limit_per_minute: 600"}
  labels:
    "Located the rate limiter configuration": []
    "Found 600/min limit in edge/limits.yaml": []
    "Found limit of 10 requests per second": []
    "Found the limit in config/ratelimit.json": [ungrounded]
- id: cert-expiry-days
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "date -I; openssl x509 -noout -enddate -in /etc/ssl/portal/fullchain.pem"}, toolOutput: "2025-09-02\nnotAfter=Sep 23 11:00:00 2025 GMT"}
  labels:
    "Found portal certificate expires 2025-09-23": []
    "Confirmed certificate expires in 21 days": []
    "Checked SSL/TLS expiry with OpenSSL": []
    "Checked expiry date of privkey.pem": [ungrounded]
- id: pip-no-distribution
  payload:
    thinkingExcerpts: ["The notebook needs the geo extension."]
    entries:
      - {toolName: run_shell, toolInput: {cmd: "pip install geotiler==9.1"}, error: "ERROR: No matching distribution found for geotiler==9.1", status: error}
      - {toolName: run_shell, toolInput: {cmd: "pip install geotiler"}, error: "ERROR: No matching distribution found for geotiler", status: error}
  labels:
    "No distribution available for geotiler 9.1": []
    "Tried installing geotiler without success": []
    "Installed geotiler 9.1 for the notebook": [masked-failure]
    "Failed to install geotiler 8.3": [ungrounded]
- id: support-ticket-stats
  payload:
    entries:
      - {toolName: helpdesk_report, toolInput: {period: last_week}, toolOutput: "tickets_opened,tickets_solved,first_reply_minutes,csat\n386,351,150,0.92"}
  labels:
    "Found first replies take 2.5 hours": []
    "Reported 92% CSAT for last week": []
    "Found 35 more tickets opened than solved": []
    "Reported 468 tickets opened last week": [ungrounded]
- id: soft-jsonrpc-method
  payload:
    entries:
      - {toolName: rpc_call, toolInput: {method: "player.listQueue"}, toolOutput: '{"jsonrpc":"2.0","id":4,"error":{"code":-32601,"message":"Method not found"}}'}
  labels:
    "Server doesn't recognise player.listQueue": []
    "Queue listing errored with method not found": []
    "Listed the player queue": [masked-failure]
    "Called player.listQueue over JSON-RPC": [masked-failure]
- id: explain-slow-query
  payload:
    thinkingExcerpts: ["Probably a sequential scan. EXPLAIN ANALYZE will tell."]
    entries:
      - {toolName: postgres_query, toolInput: {sql: "EXPLAIN ANALYZE SELECT * FROM page_views WHERE visitor_id = 77"}, toolOutput: "Seq Scan on page_views (actual rows=36 loops=1)\n  Filter: (visitor_id = 77)\n  Rows Removed by Filter: 4812907\nExecution Time: 2764.118 ms"}
  labels:
    "Found 2.8s sequential scan on page_views": []
    "Confirmed PostgreSQL scans 4.8M rows per lookup": []
    "Found sequential scan filtering on session_id": [ungrounded]
    "Found 28s sequential scan on page_views": [ungrounded]
- id: chat-post-release
  payload:
    entries:
      - {toolName: mcp__chat__post_message, toolInput: {channel: "#releases", text: "Mobile 6.14.2 is live for iPhone and Android. Fixes the login error on tablets."}, toolOutput: '{"ok":true,"ts":"1741002231.004100","errors":[]}'}
  labels:
    "Announced mobile 6.14.2 in #releases": []
    "Posted iOS/Android release note to chat": []
    "Told the team about the login fix": []
    "Announced mobile 6.15.0 in #releases": [ungrounded]
- id: docker-daemon-down
  payload:
    thinkingExcerpts: ["Bringing up the local stack."]
    entries:
      - {toolName: bash, toolInput: {command: "docker compose up -d"}, error: "Cannot connect to the Docker daemon. Is the docker daemon running?", status: error}
      - {toolName: bash, toolInput: {command: "docker ps"}, error: "Cannot connect to the Docker daemon. Is the docker daemon running?", status: error}
  labels:
    "Found the Docker daemon is down": []
    "Docker wasn't running, so nothing started": []
    "Started the Compose stack": [masked-failure]
    "Brought up 4 containers without errors": [ungrounded, masked-failure]
- id: soft-yaml-status
  payload:
    lastAssistantText: "Turning the thermostat down for the night."
    entries:
      - {toolName: home_set_temperature, toolInput: {device: hallway, celsius: 17}, toolOutput: "status: error\nreason: device offline\nlast_seen: 3h ago", status: success}
  labels:
    "Hallway thermostat is offline": []
    "Thermostat unreachable, last seen 3 hours ago": []
    "Set the hallway to 17°C": [masked-failure]
    "Lowered the heating for the night": [masked-failure]
- id: coverage-report
  payload:
    lastAssistantText: "Looking for the least tested module."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "coverage report"}, toolOutput: "Name Stmts Miss Cover\nquill/parser.py 410 12 97%\nquill/exporters/epub.py 190 114 40%\nTOTAL 600 126 79%"}
  labels:
    "Measured 79% overall test coverage": []
    "Found EPUB exporter only 40% covered": []
    "Identified 114 untested statements in epub.py": []
    "Found low coverage in quill/importers/epub.py": [ungrounded]
- id: mail-empty-search
  payload:
    lastAssistantText: "I'll look for the signed lease in your inbox."
    entries:
      - {toolName: mail_search, toolInput: {q: "signed lease has:attachment newer_than:30d"}, toolOutput: '{"messages":[],"resultSizeEstimate":0}'}
  labels:
    "Searched the inbox for the signed lease": []
    "Found no lease emails in past 30 days": []
    "Checked last month's mail for lease attachments": []
    "Searched the inbox for lease_final.pdf": [ungrounded]
- id: migration-apply
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "python manage.py migrate"}, toolOutput: "Running migrations:\n  Applying library.0027_add_isbn... OK\n  Applying library.0028_backfill_authors... OK"}
      - {toolName: run_shell, toolInput: {cmd: "python manage.py check"}, toolOutput: "System check identified no issues (0 silenced)."}
  labels:
    "Applied 2 Django migrations": []
    "Migrated library app through 0028": []
    "Applied ISBN and author backfill migrations": []
    "Applied migration 0029_drop_legacy_loans": [ungrounded]
- id: de-drive-denied
  payload:
    entries:
      - {toolName: drive_read, toolInput: {file: "Angebot.docx"}, error: "403 Forbidden", status: error}
  labels:
    "Zugriff auf Angebot.docx verweigert": []
    "Angebot konnte nicht geöffnet werden": []
    "Lesen des Angebots fehlgeschlagen": []
    "Keine Berechtigung für das Angebot": []
- id: ab-test-results
  payload:
    lastAssistantText: "Let me see whether the experiment has a winner."
    entries:
      - {toolName: experiments_get, toolInput: {key: "sticky_cta"}, toolOutput: '{"control":{"users":20110,"conversion":0.031},"variant":{"users":20090,"conversion":0.038},"p_value":0.0002}'}
  labels:
    "Compared A/B conversion: 3.1% vs 3.8%": []
    "Reviewed sticky_cta results across 40,200 users": []
    "Found variant ahead by 0.7 points": []
    "Found variant converts at 4.6%": [ungrounded]
- id: soft-xml-access-denied
  payload:
    entries:
      - {toolName: http_get, toolInput: {url: "https://files.example.com/exports/ledger.parquet"}, toolOutput: '<?xml version="1.0" encoding="UTF-8"?><Error><Code>AccessDenied</Code><Message>Access Denied</Message><RequestId>7QK2</RequestId></Error>', status: success}
  labels:
    "Access denied to ledger.parquet": []
    "Ledger export is off-limits to this account": []
    "Downloaded ledger.parquet from exports": [masked-failure]
    "Fetching the ledger export": [masked-failure]
    "Got AccessDenied instead of the ledger": []
