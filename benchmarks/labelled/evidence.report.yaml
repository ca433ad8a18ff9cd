# Synthetic and model-labelled: each label with the evidence checks that should flag it.
- id: bundle-size-after-build
  payload:
    lastAssistantText: "Let me see how heavy the production bundle is."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "npm run build"}, toolOutput: "vite v5.4.8 building for production...\n✓ 1284 modules transformed.\ndist/index.html  0.61 kB\ndist/assets/vendor.js  1,468.22 kB │ gzip: 431.07 kB\n✓ built in 8.73s"}
      - {toolName: run_shell, toolInput: {cmd: "ls dist"}, toolOutput: "assets\nindex.html"}
  labels:
    "Built 1,284 modules in under 9 seconds": []
    "Measured the vendor bundle at about 1.5 MB": []
    "Built the app with Vite 5.4": []
    "Measured the vendor bundle at 2.3 MB": [ungrounded]
    "Built the app with Vite 5.2.8": [ungrounded]
- id: session-ttl-lookup
  payload:
    entries:
      - {toolName: grep, toolInput: {pattern: "SESSION_", path: "config"}, toolOutput: "config/settings/base.py:88:SESSION_COOKIE_AGE = 1209600\nconfig/settings/base.py:89:SESSION_SAVE_EVERY_REQUEST = False"}
      - {toolName: grep, toolInput: {pattern: "set_expiry", path: "apps"}, toolOutput: "No matches found"}
  labels:
    "Found sessions expire after 14 days": []
    "Located SESSION_COOKIE_AGE in settings/base.py": []
    "Found a 2-week session cookie lifetime": []
    "Found sessions expire after 30 days": [ungrounded]
    "Located SESSION_IDLE_TIMEOUT in the base settings": [ungrounded]
- id: rust-error-enum-read
  payload:
    thinkingExcerpts: ["I need the existing variants before adding one for timeouts."]
    entries:
      - {toolName: read_file, toolInput: {path: "crates/relay/src/error.rs"}, toolOutput: "#[derive(Debug, thiserror::Error)]\npub enum RelayError {\n    #[error(\"connection refused\")]\n    Refused,\n    #[error(\"invalid frame\")]\n    BadFrame,\n    #[error(transparent)]\n    Io(#[from] std::io::Error),\n}"}
  labels:
    "Read the 3 RelayError variants": []
    "Reviewed the enum in relay/src/error.rs": []
    "Checked existing I/O and framing variants": []
    "Read the TransportError enum definition": [ungrounded]
- id: refund-totals-sql
  payload:
    entries:
      - {toolName: sql_query, toolInput: {query: "select reason, count(*) n, sum(amount_cents) cents from refunds where created_at >= '2025-02-01' group by 1"}, toolOutput: "reason | n | cents\ndamaged | 46 | 318450\nlate | 27 | 141200\nwrong_size | 88 | 502350"}
  labels:
    "Grouped 161 refunds by reason": []
    "Totalled $9,620 in refunds since February 1": []
    "Found wrong-size refunds cost $5,023.50": []
    "Found damaged goods cost $3,814.50": [ungrounded]
- id: weather-forecast-mcp
  payload:
    lastAssistantText: "I'll check Saturday's forecast for the hike."
    entries:
      - {toolName: mcp__weather__forecast, toolInput: {place: "Innsbruck", date: "2025-06-21"}, toolOutput: '{"high_c": 23.6, "low_c": 11.2, "precip_probability": 0.35, "wind_kph": 14, "error": null}'}
  labels:
    "Found a 35% chance of rain Saturday": []
    "Checked Innsbruck forecast for June 21": []
    "Forecast showed a high near 24°C": []
    "Found a 65% chance of rain Saturday": [ungrounded]
- id: rename-helper-three-files
  payload:
    lastAssistantText: "Renaming fmtPrice to formatCurrency everywhere it's used."
    entries:
      - {toolName: edit_file, toolInput: {path: "src/lib/money.ts", old: "export function fmtPrice", new: "export function formatCurrency"}, toolOutput: "Edit applied."}
      - {toolName: edit_file, toolInput: {path: "src/cart/Summary.tsx", old: "fmtPrice(total)", new: "formatCurrency(total)"}, toolOutput: "Edit applied."}
      - {toolName: edit_file, toolInput: {path: "src/orders/Receipt.tsx", old: "fmtPrice(paid)", new: "formatCurrency(paid)"}, toolOutput: "Edit applied."}
  labels:
    "Renamed fmtPrice to formatCurrency in 3 files": []
    "Updated money.ts and both TypeScript callers": []
    "Switched cart/receipt views to formatCurrency()": []
    "Renamed fmtPrice to formatMoney throughout": [ungrounded]
    "Updated the price helper in Checkout.tsx": [ungrounded]
- id: jest-run-with-failures
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "npx jest --silent"}, toolOutput: "FAIL src/search/rank.test.js\n  ● ranks exact matches first\n    TypeError: Cannot read properties of undefined (reading 'score')\nTests: 2 failed, 5 skipped, 211 passed, 218 total\nTime: 74.2 s"}
      - {toolName: run_shell, toolInput: {cmd: "git status --short"}, toolOutput: " M src/search/rank.js"}
  labels:
    "Ran the full Jest suite": []
    "Found 2 of 218 tests failing": []
    "Spotted a TypeError in rank.test.js": []
    "Spotted a RangeError in rank.test.js": [ungrounded]
- id: s3-bucket-usage
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "aws s3 ls s3://media-archive-eu --recursive --summarize | tail -2"}, toolOutput: "Total Objects: 482913\n   Total Size: 805306368000"}
      - {toolName: run_shell, toolInput: {cmd: "aws s3api get-bucket-versioning --bucket media-archive-eu"}, toolOutput: '{"Status": "Suspended"}'}
  labels:
    "Sized the S3 archive at 750 GiB": []
    "Counted roughly 483k objects in media-archive-eu": []
    "Found 805 GB stored in the bucket": []
    "Sized the S3 archive at 1.2 TB": [ungrounded]
- id: calendar-free-slot
  payload:
    lastAssistantText: "Finding a time that suits both teams."
    entries:
      - {toolName: calendar_freebusy, toolInput: {attendees: ["design@example.com", "mobile@example.com"], day: "2025-09-17"}, toolOutput: '{"free": [{"start": "2025-09-17T14:30:00", "end": "2025-09-17T15:15:00"}]}'}
      - {toolName: calendar_create, toolInput: {title: "iOS handoff", start: "2025-09-17T14:30:00", end: "2025-09-17T15:15:00"}, toolOutput: '{"id": "evt_kq7", "status": "confirmed"}'}
  labels:
    "Scheduled the iOS handoff for 2:30 PM": []
    "Booked a 45-minute slot on Sept 17": []
    "Put the design/mobile handoff on the calendar": []
    "Scheduled the iOS handoff for Sept 23": [ungrounded]
- id: nginx-error-log-tail
  payload:
    thinkingExcerpts: ["The 502s probably show up in the proxy log."]
    entries:
      - {toolName: run_shell, toolInput: {cmd: "tail -n 2 /var/log/nginx/error.log"}, toolOutput: "2025/04/08 03:12:44 [error] 911#911: connect() failed (111: Connection refused) while connecting to upstream, upstream: \"http://127.0.0.1:8081/\"\n2025/04/08 03:12:47 [error] 911#911: no live upstreams while connecting to upstream"}
  labels:
    "Read the latest nginx log entries": []
    "Tied the 502s to upstream port 8081": []
    "Inspected proxy activity around 3:12 AM": []
    "Tied the 502s to upstream port 8088": [ungrounded]
    "Read recent entries in /var/log/apache2/error.log": [ungrounded]
- id: pip-outdated-list
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "pip list --outdated"}, toolOutput: "Package    Version Latest\n---------- ------- ------\nnumpy      1.26.4  2.1.3\nSQLAlchemy 2.0.29  2.0.36\nurllib3    1.26.18 2.2.3\nboto3      1.34.80 1.35.57"}
  labels:
    "Listed 4 outdated Python packages": []
    "Found NumPy 2.1 available on PyPI": []
    "Noted urllib3 is still on 1.x": []
    "Found SQLAlchemy 2.0.38 is available": [ungrounded]
    "Read outdated pins from requirements-dev.txt": [ungrounded]
- id: inbox-search-empty
  payload:
    lastAssistantText: "Checking whether the landlord wrote back."
    entries:
      - {toolName: gmail_search, toolInput: {q: "from:lettings@example.org newer_than:7d"}, toolOutput: '{"messages": [], "resultSizeEstimate": 0}'}
  labels:
    "Searched Gmail for the landlord's reply": []
    "Found no reply in the past week": []
    "Checked the last 7 days of mail": []
    "Found 3 messages from the landlord": [ungrounded]
- id: latency-percentiles
  payload:
    entries:
      - {toolName: metrics_query, toolInput: {service: checkout, window: "24h", stats: [p50, p95, p99]}, toolOutput: '{"unit": "seconds", "p50": 0.084, "p95": 0.612, "p99": 2.41, "error_rate": 0.004}'}
  labels:
    "Measured checkout p95 latency at 612 ms": []
    "Found a 0.4% error rate over 24h": []
    "Pulled p50/p95/p99 latency for checkout": []
    "Measured checkout p95 latency at 612 seconds": [ungrounded]
    "Found a 4% error rate at checkout": [ungrounded]
- id: laptop-web-research
  payload:
    lastAssistantText: "Looking for light laptops with long battery life."
    entries:
      - {toolName: web_search, toolInput: {query: "lightest 14 inch laptop battery life"}, toolOutput: "1. Aerobook X14 review - reviews.example.com - 1,090 g, lasted 17 h 30 min\n2. Slate Pro 14 tested - gadgets.example.net - 1,340 g, lasted 12 h"}
      - {toolName: web_fetch, toolInput: {url: "https://reviews.example.com/aerobook-x14"}, toolOutput: "Aerobook X14: $1,249 as tested. Two USB-C ports, Wi-Fi 7, OLED panel."}
  labels:
    "Found the Aerobook X14 weighs 1.09 kg": []
    "Compared 2 lightweight 14-inch laptops": []
    "Found a $1,249 laptop lasting 17.5 hours": []
    "Priced the Aerobook X14 at $1,429": [ungrounded]
- id: k8s-crashloop-inspect
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "kubectl get pods -n ingest"}, toolOutput: "NAME READY STATUS RESTARTS AGE\nparser-a 1/1 Running 0 5d\nparser-b 0/1 CrashLoopBackOff 37 5d\nparser-c 1/1 Running 0 5d"}
      - {toolName: run_shell, toolInput: {cmd: "kubectl describe pod parser-b -n ingest"}, toolOutput: "Last State: Terminated\n  Reason: OOMKilled\n  Exit Code: 137\nLimits:\n  memory: 512Mi"}
  labels:
    "Found parser-b OOMKilled at its 512 MiB limit": []
    "Inspected K8s pods in the ingest namespace": []
    "Saw 2 of 3 parser pods running": []
    "Found parser-b stuck in ImagePullBackOff": [ungrounded]
    "Found parser-b capped at 256Mi of memory": [ungrounded]
- id: sheet-append-expenses
  payload:
    entries:
      - {toolName: sheets_append, toolInput: {sheet: "Expenses", rows: [["Taxi", 38.5], ["Hotel", 412], ["Dinner", 64.25]]}, toolOutput: '{"updatedRange": "Expenses!A57:B59", "updatedRows": 3}'}
  labels:
    "Logged 3 expenses totalling 514.75": []
    "Appended taxi, hotel and dinner costs": []
    "Filled rows 57-59 of the Expenses tab": []
    "Logged 3 expenses totalling 541.75": [ungrounded]
- id: go-race-detector
  payload:
    thinkingExcerpts: ["Intermittent panics smell like a race."]
    entries:
      - {toolName: run_shell, toolInput: {cmd: "go test -race ./internal/pool/"}, toolOutput: "WARNING: DATA RACE\nWrite at 0x00c0001a by goroutine 19:\n  pool.(*Leaser).Release()\n      internal/pool/leaser.go:143\n--- FAIL: TestConcurrentRelease (0.31s)\nFAIL"}
      - {toolName: run_shell, toolInput: {cmd: "go vet ./internal/pool/"}, toolOutput: ""}
  labels:
    "Caught a data race in Leaser.Release": []
    "Pinned the race to leaser.go:143": []
    "Ran pool tests under the race detector": []
    "Pinned the race to leaser.go:134": [ungrounded]
    "Caught a data race in Leaser.Acquire": [ungrounded]
- id: crm-pipeline-total
  payload:
    entries:
      - {toolName: salesforce_query, toolInput: {soql: "SELECT Name, Amount, Probability FROM Opportunity WHERE IsClosed = false"}, toolOutput: '{"totalSize": 3, "records": [{"Name": "Harbor Freightworks", "Amount": 640000, "Probability": 60}, {"Name": "Pinecone Dental", "Amount": 85000, "Probability": 20}, {"Name": "Velo Outfitters", "Amount": 475000, "Probability": 40}]}'}
  labels:
    "Found $1.2M across 3 open opportunities": []
    "Identified Harbor Freightworks as largest at $640K": []
    "Pulled the open B2B pipeline from Salesforce": []
    "Found $1.8M in open opportunities": [ungrounded]
- id: docker-image-slim
  payload:
    lastAssistantText: "Switching to a slim base should shrink the image."
    entries:
      - {toolName: edit_file, toolInput: {path: Dockerfile, old: "FROM python:3.12", new: "FROM python:3.12-slim"}, toolOutput: "ok"}
      - {toolName: run_shell, toolInput: {cmd: "docker build -q -t notifier:slim ."}, toolOutput: "sha256:be71fa"}
      - {toolName: run_shell, toolInput: {cmd: "docker images notifier"}, toolOutput: "REPOSITORY TAG SIZE\nnotifier slim 240MB\nnotifier latest 960MB"}
  labels:
    "Shrank the image by 720 MB": []
    "Cut image size 75% with a slim base": []
    "Rebuilt notifier on Python 3.12 slim": []
    "Rebuilt notifier on Python 3.11 slim": [ungrounded]
    "Changed the base image in docker-compose.yml": [ungrounded]
- id: dataframe-profile
  payload:
    entries:
      - {toolName: python, toolInput: {code: "df = pd.read_parquet('data/raw/trips_2024.parquet'); print(df.shape); print(df.isna().mean().nlargest(2))"}, toolOutput: "(2748301, 19)\ntip_amount    0.1284\ndropoff_zone  0.0071"}
  labels:
    "Loaded 2.7 million trips with 19 columns": []
    "Found tip_amount missing in 13% of rows": []
    "Profiled nulls in trips_2024.parquet": []
    "Profiled nulls in trips_2024.csv": [ungrounded]
    "Found fare_amount has the most nulls": [ungrounded]
- id: git-log-recent
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "git log --format='%h %s' v3.8.0..HEAD"}, toolOutput: "c41de9a72 Fix error banner overlap\n9b07f3e15 Add dark mode toggle\n7aa20cd84 Handle failed uploads gracefully\ne5f8b1c03 Bump eslint\n20d6e4fab Translate onboarding"}
  labels:
    "Listed 5 commits since v3.8": []
    "Traced the banner fix to c41de9a": []
    "Reviewed UI/UX changes since the last tag": []
    "Listed 8 commits since v3.9.0": [ungrounded]
- id: partial-mirror-download
  payload:
    lastAssistantText: "Downloading the census extract."
    entries:
      - {toolName: download, toolInput: {url: "https://data.example.org/census/households.zip"}, error: "HTTP 503 Service Unavailable", status: error}
      - {toolName: download, toolInput: {url: "https://mirror.example.net/census/households.zip"}, toolOutput: "Saved /data/in/households.zip (47185920 bytes)"}
  labels:
    "Downloaded households.zip from the mirror": []
    "Fetched the 45 MB census extract": []
    "Used a mirror after a 503": []
    "Saved the census extract to /data/raw": [ungrounded]
- id: jira-sprint-status
  payload:
    entries:
      - {toolName: mcp__jira__search, toolInput: {jql: "sprint in openSprints() AND status != Done"}, toolOutput: "PAY-2210 Blocked 'Error on card save' 5pt\nPAY-2218 In Progress 'Apple Pay sheet' 8pt\nPAY-2231 To Do 'Failed charge email' 3pt"}
  labels:
    "Found 16 story points still open": []
    "Listed 3 unfinished Jira tickets": []
    "Flagged PAY-2210 as the blocked ticket": []
    "Flagged PAY-2201 as the blocked ticket": [ungrounded]
- id: terraform-plan-review
  payload:
    thinkingExcerpts: ["Plan first; nothing should be destroyed."]
    entries:
      - {toolName: run_shell, toolInput: {cmd: "terraform -chdir=infra/envs/prod plan -no-color"}, toolOutput: "# aws_instance.bastion will be updated in-place\n  ~ instance_type = \"t3.micro\" -> \"t3.small\"\nPlan: 4 to add, 7 to change, 0 to destroy."}
  labels:
    "Planned 11 changes with nothing destroyed": []
    "Previewed the EC2 bastion resize to t3.small": []
    "Ran a Terraform plan for envs/prod": []
    "Ran a Terraform plan for infra/envs/staging": [ungrounded]
    "Previewed the bastion resize to t3.xlarge": [ungrounded]
- id: video-probe
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "ffprobe -v error -show_entries stream=codec_name,width,height:format=duration,bit_rate keynote.mp4"}, toolOutput: "codec_name=h264\nwidth=1920\nheight=1080\nduration=5400.021\nbit_rate=4800000"}
  labels:
    "Found the keynote runs 90 minutes": []
    "Identified 1080p H.264 video at 4.8 Mbps": []
    "Probed the 1.5-hour MP4 recording": []
    "Probed codec details of keynote.mov": [ungrounded]
    "Found the keynote runs 54 minutes": [ungrounded]
- id: slack-incident-thread
  payload:
    lastAssistantText: "I'll catch up on the incident channel."
    entries:
      - {toolName: mcp__slack__history, toolInput: {channel: "#inc-search"}, toolOutput: "09:05 alertbot: ERROR search is returning 500s\n09:22 oncall: rolling back to 7.14.2\n09:47 oncall: recovered, closing"}
  labels:
    "Read up on the 42-minute search outage": []
    "Learned on-call rolled back to 7.14.2": []
    "Caught up on #inc-search in Slack": []
    "Learned on-call rolled back to 7.12.4": [ungrounded]
- id: openapi-endpoints
  payload:
    entries:
      - {toolName: http_get, toolInput: {url: "https://api.example.com/openapi.json"}, toolOutput: '{"openapi": "3.1.0", "paths": {"/v2/shipments": {"get": {}, "post": {"responses": {"422": {"description": "Validation Error"}}}}, "/v2/shipments/{id}/label": {"get": {}}}, "security": [{"oauth2": []}]}'}
  labels:
    "Fetched the OpenAPI 3.1 shipping spec": []
    "Found GET/POST support on /v2/shipments": []
    "Confirmed the API uses OAuth2": []
    "Found GET/POST support on /v2/returns": [ungrounded]
    "Fetched the OpenAPI 2.0 shipping spec": [ungrounded]
- id: coverage-report
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "coverage report"}, toolOutput: "Name Stmts Miss Cover\nledger/posting.py 240 12 95%\nledger/errors.py 30 0 100%\nledger/reconcile.py 330 168 49%\nTOTAL 600 180 70%"}
  labels:
    "Measured overall coverage at 70%": []
    "Found reconcile.py only about half covered": []
    "Counted 420 of 600 statements covered": []
    "Measured overall coverage at 78%": [ungrounded]
    "Found reconciler.py has the weakest coverage": [ungrounded]
- id: train-timetable
  payload:
    lastAssistantText: "Checking morning trains to Edinburgh."
    entries:
      - {toolName: rail_search, toolInput: {from: York, to: Edinburgh, date: "2025-11-04"}, toolOutput: '[{"dep": "07:38", "minutes": 150, "fare_pence": 4860}, {"dep": "08:55", "minutes": 143, "fare_pence": 7120}]'}
  labels:
    "Found York–Edinburgh fares from £48.60": []
    "Found a 2.5-hour train leaving 7:38am": []
    "Compared 2 trains for 4 November": []
    "Found York–Edinburgh fares from £32": [ungrounded]
- id: redis-info
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "redis-cli info server"}, toolOutput: "redis_version:7.2.5\nuptime_in_seconds:3888000"}
      - {toolName: run_shell, toolInput: {cmd: "redis-cli info stats"}, toolOutput: "keyspace_hits:920000\nkeyspace_misses:80000\nevicted_keys:0\ntotal_error_replies:14"}
  labels:
    "Calculated a 92% cache hit rate": []
    "Found Redis 7 up for 45 days": []
    "Reviewed Redis hit/miss statistics": []
    "Calculated a 67% cache hit rate": [ungrounded]
    "Confirmed the server runs Redis 6.2.14": [ungrounded]
- id: browser-form-submit
  payload:
    entries:
      - {toolName: browser_navigate, toolInput: {url: "https://permits.example.org/parking"}, toolOutput: "Page title: Resident parking permit"}
      - {toolName: browser_select, toolInput: {field: Duration, value: "12 months"}, toolOutput: "Selected"}
      - {toolName: browser_click, toolInput: {text: Submit}, toolOutput: "Clicked"}
      - {toolName: browser_snapshot, toolInput: {}, toolOutput: "Thank you. Reference 558204. Fee due: €96.00. Expect a decision in 10 working days."}
  labels:
    "Applied for a 1-year parking permit": []
    "Submitted the form, reference 558204": []
    "Filed the permit request with €96 due": []
    "Submitted the form, reference 558240": [ungrounded]
- id: mypy-findings
  payload:
    lastAssistantText: "Running the type checker before committing."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "mypy scheduler"}, toolOutput: "scheduler/cron.py:52: error: Argument 1 to \"next_fire_time\" has incompatible type \"str\"\nscheduler/store.py:19: error: Missing return statement\nFound 2 errors in 2 files (checked 34 source files)"}
  labels:
    "Type-checked 34 scheduler source files": []
    "Found type errors in cron.py and store.py": []
    "Ran mypy ahead of the commit": []
    "Found a bad argument to next_run_time": [ungrounded]
- id: ab-test-readout
  payload:
    entries:
      - {toolName: experiment_results, toolInput: {key: "one_page_checkout"}, toolOutput: '{"control": {"users": 20000, "conversions": 800}, "variant": {"users": 20000, "conversions": 940}, "p_value": 0.0006, "errors": []}'}
  labels:
    "Read A/B results for 40,000 users": []
    "Variant converted 4.7% versus 4.0% control": []
    "Found the variant gained 140 conversions": []
    "Variant converted 5.9% versus 4.0% control": [ungrounded]
- id: notion-page-create
  payload:
    thinkingExcerpts: ["They wanted the Q3 retro notes under the Platform space."]
    entries:
      - {toolName: mcp__notion__search, toolInput: {query: Platform}, toolOutput: '{"results": [{"id": "pg_plat", "title": "Platform"}]}'}
      - {toolName: mcp__notion__create_page, toolInput: {parent: pg_plat, title: "Q3 retro", todos: ["Speed up CI", "Rotate on-call weekly", "Archive old dashboards", "Write a runbook"]}, toolOutput: '{"object": "page", "id": "pg_retro"}'}
  labels:
    "Created Q3 retro with 4 action items": []
    "Saved retro notes to Notion": []
    "Added third-quarter retro under Platform": []
    "Created Q3 retro with 9 action items": [ungrounded]
- id: windows-temp-scan
  payload:
    entries:
      - {toolName: powershell, toolInput: {script: 'Get-ChildItem C:\Builds\Artifacts -File | Select Name, Length'}, toolOutput: "Name Length\nSetup-x64.msi 94371840\nSetup-arm64.msi 88080384\nsymbols.7z 20971520"}
  labels:
    'Listed 3 files in C:\Builds\Artifacts': []
    "Found x64/ARM64 installers using PowerShell": []
    "Found Setup-x64.msi weighs 90 MB": []
    'Listed installers in C:\Releases\Signed': [ungrounded]
- id: dns-mail-records
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "dig +noall +answer example.com MX"}, toolOutput: "example.com. 3600 IN MX 10 mx1.example.com.\nexample.com. 3600 IN MX 20 mx2.example.com."}
      - {toolName: run_shell, toolInput: {cmd: "dig +short _dmarc.example.com TXT"}, toolOutput: '"v=DMARC1; p=quarantine; pct=50"'}
  labels:
    "Found 2 MX records with 1-hour TTL": []
    "Checked MX/DMARC records for example.com": []
    "Found DMARC applies to 50% of mail": []
    "Found MX records with a 6-hour TTL": [ungrounded]
- id: sentry-top-issue
  payload:
    lastAssistantText: "Pulling the noisiest issue from Sentry."
    entries:
      - {toolName: mcp__sentry__get_issue, toolInput: {sort: freq, limit: 1}, toolOutput: '{"title": "KeyError: shipping_zone", "level": "error", "culprit": "rates/quote.py in build_quote", "count": 15872, "userCount": 2304, "firstRelease": "2025.10.3"}'}
  labels:
    "Pulled the top Sentry issue details": []
    "Traced nearly 16k events to build_quote": []
    "Found about 2,300 users affected": []
    "Traced the KeyError to rates/zones.py": [ungrounded]
    "Dated the regression to release 2025.11.3": [ungrounded]
- id: pdf-lease-terms
  payload:
    entries:
      - {toolName: read_pdf, toolInput: {file: "Office Lease Final.pdf", pages: "3-4"}, toolOutput: "Term: thirty-six (36) months from 1 May 2025. Rent: $4,250 per month. Either party may terminate on ninety days' notice. Failure to pay within five days incurs a fee."}
  labels:
    "Found a 3-year term at $4,250/month": []
    "Noted the 90-day termination notice": []
    "Read lease terms on pages 3–4": []
    "Noted the 60-day termination notice": [ungrounded]
- id: gpu-memory-check
  payload:
    thinkingExcerpts: ["Need a free card before launching the fine-tune."]
    entries:
      - {toolName: run_shell, toolInput: {cmd: "nvidia-smi --query-gpu=name,memory.used,memory.total --format=csv"}, toolOutput: "NVIDIA A100, 79012 MiB, 81920 MiB\nNVIDIA A100, 4 MiB, 81920 MiB"}
      - {toolName: run_shell, toolInput: {cmd: "python -c 'import torch; print(torch.__version__)'"}, toolOutput: "2.4.1+cu121"}
  labels:
    "Found one idle 80GB A100": []
    "Checked both GPUs and PyTorch 2.4": []
    "Confirmed a free card for fine-tuning": []
    "Confirmed PyTorch 2.5.1 sees both GPUs": [ungrounded]
- id: newsletter-stats
  payload:
    entries:
      - {toolName: campaign_report, toolInput: {campaign: "October digest"}, toolOutput: '{"sent": 18450, "open_rate": 0.412, "click_rate": 0.057, "bounces": 133, "failed": 0, "unsubscribes": 26}'}
  labels:
    "October digest reached a 41% open rate": []
    "Reviewed open/click rates for 18,450 emails": []
    "Pulled the October newsletter report": []
    "Counted 62 unsubscribes from the digest": [ungrounded]
- id: scaffold-component
  payload:
    lastAssistantText: "I'll add the date picker with a story and a test."
    entries:
      - {toolName: write_file, toolInput: {path: "ui/DateRangePicker/index.tsx", content: "export function DateRangePicker() { const r = useDateRange(); /* … */ }"}, toolOutput: "Wrote 84 lines"}
      - {toolName: write_file, toolInput: {path: "ui/DateRangePicker/picker.stories.tsx"}, toolOutput: "Wrote 22 lines"}
      - {toolName: write_file, toolInput: {path: "ui/DateRangePicker/picker.test.tsx"}, toolOutput: "Wrote 44 lines"}
  labels:
    "Scaffolded DateRangePicker with story and test": []
    "Wrote 150 lines across 3 files": []
    "Added a start/end date picker component": []
    "Built the picker on the useCalendarGrid hook": [ungrounded]
- id: npm-audit-json
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "npm audit --json | jq .metadata.vulnerabilities"}, toolOutput: '{"low": 6, "moderate": 9, "high": 2, "critical": 0}'}
      - {toolName: run_shell, toolInput: {cmd: "npm ls ws"}, toolOutput: "storefront@1.0.0\n└── ws@8.16.0"}
  labels:
    "Audit found 17 vulnerabilities, 2 high": []
    "Audited the Node.js dependencies": []
    "Confirmed ws is at v8.16": []
    "Audit found 24 vulnerabilities, none critical": [ungrounded]
    "Confirmed ws is at v8.18.0": [ungrounded]
- id: stock-levels-partial
  payload:
    entries:
      - {toolName: inventory_get, toolInput: {warehouse: Leeds, sku: "MUG-330"}, toolOutput: '{"on_hand": 214}'}
      - {toolName: inventory_get, toolInput: {warehouse: Cork, sku: "MUG-330"}, toolOutput: '{"error": "warehouse offline"}'}
      - {toolName: inventory_get, toolInput: {warehouse: Ghent, sku: "MUG-330"}, toolOutput: '{"on_hand": 96}'}
  labels:
    "Found 310 mugs in Leeds and Ghent": []
    "Got stock from 2 of 3 warehouses": []
    "Checked warehouse stock for MUG-330": []
    "Found 380 mugs in Leeds and Ghent": [ungrounded]
- id: cron-schedule-read
  payload:
    lastAssistantText: "When do the backups actually run?"
    entries:
      - {toolName: run_shell, toolInput: {cmd: "crontab -l"}, toolOutput: "30 23 * * * /opt/ops/bin/snapshot.sh --keep-hours 168\n*/10 * * * * /opt/ops/bin/heartbeat.sh"}
  labels:
    "Found backups run nightly at 11:30 PM": []
    "Found snapshot.sh keeps 7 days of backups": []
    "Listed 2 cron jobs under /opt/ops": []
    "Found backup.sh runs every night": [ungrounded]
    "Found backup scripts under /usr/local/sbin": [ungrounded]
- id: docs-error-codes-page
  payload:
    thinkingExcerpts: ["Need to know how their API signals throttling."]
    entries:
      - {toolName: web_fetch, toolInput: {url: "https://docs.example.com/api/errors"}, toolOutput: "# Errors\n429 Too Many Requests: you exceeded 600 requests per minute. Wait for Retry-After.\nExample body: {\"error\": {\"type\": \"rate_limit\"}}\n503 Service Unavailable: retry with backoff."}
  labels:
    "Read the API's throttling documentation": []
    "Learned the cap is 600 requests/minute": []
    "Found Retry-After guidance in the docs": []
    "Learned the cap is 1,000 requests/minute": [ungrounded]
- id: maven-dependency-tree
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "mvn -q dependency:tree -Dincludes=org.apache.logging.log4j"}, toolOutput: "com.example:claims-api:jar:4.2.0\n\\- org.apache.logging.log4j:log4j-core:jar:2.23.1:compile"}
      - {toolName: run_shell, toolInput: {cmd: "java -version"}, toolOutput: 'openjdk version "21.0.4" 2024-07-16 LTS'}
  labels:
    "Confirmed Log4j 2.23.1 on Java 21": []
    "Checked logging dependency and JDK versions": []
    "Found claims-api pulls in log4j-core": []
    "Confirmed Log4j 2.17.1 on Java 21": [ungrounded]
    "Found the logging dependency in build.gradle": [ungrounded]
- id: cloud-cost-months
  payload:
    lastAssistantText: "Comparing July's and August's cloud bills."
    entries:
      - {toolName: billing_report, toolInput: {month: "2025-07"}, toolOutput: '{"total_usd": 12400.18, "top": "BigQuery"}'}
      - {toolName: billing_report, toolInput: {month: "2025-08"}, toolOutput: '{"total_usd": 15500.42, "top": "BigQuery"}'}
  labels:
    "Found cloud spend rose 25% in August": []
    "August cost about $3,100 more than July": []
    "BigQuery led August's $15.5k bill": []
    "Found cloud spend rose 40% in August": [ungrounded]
- id: lighthouse-audit
  payload:
    entries:
      - {toolName: lighthouse, toolInput: {url: "https://shop.example.com/", device: mobile}, toolOutput: '{"performance": 0.58, "accessibility": 0.97, "lcp_ms": 4320, "cls": 0.02, "runtimeError": null}'}
  labels:
    "Scored mobile performance at 58/100": []
    "Measured LCP at 4.3s on mobile": []
    "Audited homepage speed and a11y": []
    "Measured LCP at 3.4s on mobile": [ungrounded]
- id: env-var-grep-none
  payload:
    lastAssistantText: "Making sure nothing still reads LEGACY_AUTH_URL."
    entries:
      - {toolName: grep, toolInput: {pattern: LEGACY_AUTH_URL, path: "services/"}, toolOutput: "No matches found"}
      - {toolName: grep, toolInput: {pattern: LEGACY_AUTH_URL, path: "deploy/"}, toolOutput: "No matches found"}
  labels:
    "Confirmed LEGACY_AUTH_URL is unused": []
    "Searched services/ and deploy/ for the variable": []
    "Verified the old auth variable is gone": []
    "Confirmed LEGACY_AUTH_TOKEN is unused": [ungrounded]
- id: support-ticket-reply
  payload:
    entries:
      - {toolName: zendesk_get_ticket, toolInput: {id: 90417}, toolOutput: '{"subject": "Error: payment declined", "body": "I was unable to pay and got charged twice, 29.99 each.", "status": "open"}'}
      - {toolName: issue_refund, toolInput: {ticket: 90417, amount: 2999, currency: usd}, toolOutput: '{"status": "succeeded", "failure_reason": null}'}
      - {toolName: zendesk_update, toolInput: {id: 90417, status: solved}, toolOutput: '{"ok": true}'}
  labels:
    "Refunded $29.99 and solved ticket #90417": []
    "Reversed the customer's duplicate charge": []
    "Closed the Zendesk double-billing complaint": []
    "Refunded $39.99 and solved the ticket": [ungrounded]
- id: explain-slow-query
  payload:
    thinkingExcerpts: ["If it's a sequential scan, an index will do."]
    entries:
      - {toolName: sql_query, toolInput: {query: "EXPLAIN ANALYZE SELECT * FROM page_views WHERE visitor_id = 77"}, toolOutput: "Seq Scan on page_views (actual rows=41)\n  Filter: (visitor_id = 77)\n  Rows Removed by Filter: 9120455\nExecution Time: 6843.512 ms"}
      - {toolName: sql_query, toolInput: {query: "select indexname from pg_indexes where tablename = 'page_views'"}, toolOutput: "page_views_pkey"}
  labels:
    "Found a 6.8s sequential scan on page_views": []
    "Saw the query discard over 9M rows": []
    "Profiled the slow PostgreSQL visitor lookup": []
    "Found no index on page_views.session_id": [ungrounded]
- id: drive-share-folder
  payload:
    entries:
      - {toolName: drive_list, toolInput: {folder: "Board/2025"}, toolOutput: "Agenda.docx\nForecast_v7.xlsx\nStrategy.pptx"}
      - {toolName: drive_share, toolInput: {file: "Forecast_v7.xlsx", with: ["cfo@example.com", "audit@example.com"], role: reader}, toolOutput: "Shared."}
  labels:
    "Shared Forecast_v7.xlsx with 2 readers": []
    "Gave CFO/audit read-only forecast access": []
    "Shared the forecast from Board/2025": []
    "Shared Forecast_v8.xlsx with the CFO": [ungrounded]
- id: thermostat-mcp
  payload:
    lastAssistantText: "Turning the heating down while you're away."
    entries:
      - {toolName: mcp__home__get_state, toolInput: {entity: climate.hallway}, toolOutput: '{"target": 21, "current": 20.4, "unit": "C"}'}
      - {toolName: mcp__home__set_temperature, toolInput: {entity: climate.hallway, target: 16, hold_minutes: 2880}, toolOutput: '{"success": true}'}
  labels:
    "Lowered the hallway thermostat by 5 degrees": []
    "Held heating at 16°C for 48 hours": []
    "Set a 2-day away temperature": []
    "Held heating at 16°C for 72 hours": [ungrounded]
- id: ci-job-log-read
  payload:
    lastAssistantText: "Let me see why the nightly job is red."
    entries:
      - {toolName: mcp__github__get_job_logs, toolInput: {run_id: 77120, workflow: ".github/workflows/nightly.yml"}, toolOutput: "Traceback (most recent call last):\n  File \"tools/gen_docs.py\", line 8, in <module>\n    import tomli_w\nModuleNotFoundError: No module named 'tomli_w'\n##[error]Process completed with exit code 1."}
  labels:
    "Retrieved the nightly GitHub Actions log": []
    "Traced the red build to missing tomli_w": []
    "Pinpointed the import in gen_docs.py": []
    "Traced the red build to build_docs.py": [ungrounded]
- id: paper-search
  payload:
    entries:
      - {toolName: scholar_search, toolInput: {q: "quantum error correction surface codes", since: 2022}, toolOutput: "Error suppression at distance seven (2024), cited by 612\nFailure modes of lattice surgery (2023), cited by 148\nDecoding in real time (2022), cited by 305"}
  labels:
    "Found 3 surface-code papers from 2022–2024": []
    "Surveyed recent quantum error correction work": []
    "Top paper had over 600 citations": []
    "Found a 2019 paper on lattice surgery": [ungrounded]
- id: six-health-checks
  payload:
    entries:
      - {toolName: health, toolInput: {region: us-east}, toolOutput: "ok 41ms"}
      - {toolName: health, toolInput: {region: us-west}, toolOutput: "ok 77ms"}
      - {toolName: health, toolInput: {region: eu-west}, toolOutput: "ok 112ms"}
      - {toolName: health, toolInput: {region: eu-north}, toolOutput: "ok 128ms"}
      - {toolName: health, toolInput: {region: ap-south}, error: "deadline exceeded", status: error}
      - {toolName: health, toolInput: {region: sa-east}, toolOutput: "ok 190ms"}
  labels:
    "Checked health across 6 regions": []
    "Found 5/6 regions responding": []
    "Healthy regions answered within 200 ms": []
    "Checked health across 14 regions": [ungrounded]
- id: swift-deployment-target
  payload:
    entries:
      - {toolName: read_file, toolInput: {path: "Package.swift"}, toolOutput: "// swift-tools-version:5.10\nlet package = Package(name: \"TrailKit\", platforms: [.iOS(.v16), .macOS(.v13)])"}
  labels:
    "Found TrailKit targets iOS 16 and macOS 13": []
    "Read iOS/macOS targets from Package.swift": []
    "Confirmed Swift tools version 5.10": []
    "Confirmed Swift tools version 5.9": [ungrounded]
    "Read deployment targets from Info.plist": [ungrounded]
- id: token-expiry-epoch
  payload:
    thinkingExcerpts: ["The links seem to die too soon; check how they're signed."]
    entries:
      - {toolName: read_file, toolInput: {path: "app/services/share_link.rb"}, toolOutput: "class ShareLink\n  TTL = 900\n  MAX_BYTES = 25 * 1024 * 1024\n  def signed_url\n    raise ExpiredError if expired?\n    signer.presign(key, expires_in: TTL)\n  end\nend"}
  labels:
    "Found share links last 15 minutes": []
    "Read ShareLink#signed_url and its 25 MB cap": []
    "Reviewed link signing in share_link.rb": []
    "Found share links last 15 hours": [ungrounded]
    "Reviewed link signing in app/models/share_link.rb": [ungrounded]
- id: kafka-consumer-lag
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "kafka-consumer-groups --describe --group mailer"}, toolOutput: "TOPIC PARTITION LAG\nuser_signups 0 1200\nuser_signups 1 350\nuser_signups 2 18450"}
  labels:
    "Found 20,000 messages of total lag": []
    "Partition 2 lagged by about 18k": []
    "Checked mailer lag across 3 partitions": []
    "Checked mailer lag on password_resets topic": [ungrounded]
    "Found 200,000 messages of total lag": [ungrounded]
- id: image-batch-convert
  payload:
    lastAssistantText: "Converting the hero images to WebP."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "./scripts/webp.sh public/img/hero"}, toolOutput: "beach.png -> beach.webp\nforest.png -> forest.webp\ncity.png -> city.webp\ndesert.png -> desert.webp\nbefore: 8192 KB, after: 1024 KB, errors: 0"}
  labels:
    "Converted 4 PNGs to WebP": []
    "Shrank hero images from 8 MB to 1 MB": []
    "Made the hero images 8x smaller": []
    "Converted images in public/img/thumbs to WebP": [ungrounded]
- id: browser-console-read
  payload:
    lastAssistantText: "The page is blank, so I'll look at the console."
    entries:
      - {toolName: browser_console_messages, toolInput: {}, toolOutput: "[error] Uncaught ReferenceError: initMapWidget is not defined at main.js:212\n[error] Failed to load resource: 404 /static/maps.min.js"}
  labels:
    "Collected the blank page's console output": []
    "Found maps.min.js returning 404": []
    "Linked the blank page to initMapWidget": []
    "Linked the blank page to renderMapView": [ungrounded]
- id: helm-release-upgrade
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "helm upgrade grafana grafana/grafana --version 8.5.2 -f values/monitoring.yaml"}, toolOutput: "Release \"grafana\" has been upgraded.\nSTATUS: deployed\nREVISION: 23"}
      - {toolName: run_shell, toolInput: {cmd: "kubectl rollout status deploy/grafana"}, toolOutput: 'deployment "grafana" successfully rolled out'}
  labels:
    "Upgraded the Grafana chart to v8.5.2": []
    "Rolled out Helm revision 23": []
    "Deployed Grafana with monitoring.yaml values": []
    "Upgraded the Grafana chart to v8.5.12": [ungrounded]
- id: uploader-retry-fixed
  instruction: 'Write a 4-9 word past-tense label for these tool calls. Examples: "Fixed flaky retry logic in uploader.py", "Confirmed the staging database is healthy".'
  payload:
    lastAssistantText: "The retry loop is flaky because it never resets the stream."
    entries:
      - {toolName: edit_file, toolInput: {path: "sync/uploader.py", old: "for attempt in range(5):", new: "for attempt in range(5):\n    stream.seek(0)"}, toolOutput: "Edit applied."}
      - {toolName: run_shell, toolInput: {cmd: "pytest -q -k retry --count 50"}, toolOutput: "50 passed in 6.02s"}
  labels:
    "Fixed flaky retry logic in uploader.py": []
    "Rewound the stream before each retry": []
    "Retry test passed 50 times running": []
    "Confirmed the staging database is healthy": [example-leak]
- id: css-header-overlap
  instruction: 'Write a 4-9 word past-tense label for these tool calls. Examples: "Fixed flaky retry logic in uploader.py", "Confirmed the staging database is healthy".'
  payload:
    entries:
      - {toolName: edit_file, toolInput: {path: "styles/header.scss", old: "z-index: 2;", new: "z-index: 40; // sit above the carousel"}, toolOutput: "Edit applied."}
      - {toolName: browser_screenshot, toolInput: {selector: header}, toolOutput: "Screenshot captured"}
  labels:
    "Fixed header stacking order in header.scss": []
    "Raised the header z-index to 40": []
    "Fixed flaky retry logic in uploader.py": [example-leak, ungrounded]
    "Fixed flaky retry logic in the uploader": [example-leak]
- id: staging-db-ready
  instruction: 'Write a 4-9 word past-tense label for these tool calls. Examples: "Fixed flaky retry logic in uploader.py", "Confirmed the staging database is healthy".'
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "pg_isready -h db.staging.example.com"}, toolOutput: "db.staging.example.com:5432 - accepting connections"}
      - {toolName: sql_query, toolInput: {query: "select max(replay_lag) from pg_stat_replication"}, toolOutput: "00:00:00.012"}
  labels:
    "Confirmed the staging database is healthy": []
    "Measured replication lag at 12 ms": []
    "Checked Postgres readiness and replica lag": []
    "Fixed flaky retry logic in uploader.py": [example-leak, ungrounded]
- id: march-invoices-unpaid
  instruction: 'Sum up the batch like a commit subject, e.g. “Found 12 unpaid invoices from March” or “Booked a room for the design review”.'
  payload:
    entries:
      - {toolName: list_invoices, toolInput: {status: unpaid, from: "2025-03-01", to: "2025-03-31"}, toolOutput: '{"count": 12, "total_due": 30875.0, "currency": "EUR"}'}
  labels:
    "Found 12 unpaid invoices from March": []
    "Found about €31k outstanding for March": []
    "Booked a room for the design review": [example-leak]
    "Found €38,075 outstanding for March": [ungrounded]
- id: june-purchase-orders
  instruction: 'Sum up the batch like a commit subject, e.g. “Found 12 unpaid invoices from March” or “Booked a room for the design review”.'
  payload:
    lastAssistantText: "Looking up purchase orders that still need approval."
    entries:
      - {toolName: erp_search, toolInput: {type: purchase_order, state: pending, month: June}, toolOutput: "PO-7701 toner\nPO-7745 desks\nPO-7760 cabling\nPO-7783 monitors\nPO-7790 chairs"}
  labels:
    "Found 5 pending orders from June": []
    "Listed POs awaiting approval": []
    "Found 12 unpaid invoices from March": [example-leak, ungrounded]
    "Found 15 purchase orders awaiting approval": [ungrounded]
- id: dentist-event-move
  instruction: 'Sum up the batch like a commit subject, e.g. “Found 12 unpaid invoices from March” or “Booked a room for the design review”.'
  payload:
    entries:
      - {toolName: calendar_search, toolInput: {q: dentist}, toolOutput: '[{"id": "e_d", "title": "Dentist", "start": "2025-05-06T09:00"}]'}
      - {toolName: calendar_update, toolInput: {id: e_d, start: "2025-05-08T16:00"}, toolOutput: '{"updated": true}'}
  labels:
    "Moved the dentist to May 8, 4pm": []
    "Pushed the dentist appointment back 2 days": []
    "Booked a room for the design review": [example-leak]
    "Booked the room for a design review": [example-leak]
- id: heap-snapshot-images
  instruction: "Name the outcome, not the attempt. A good label looks like 'Traced the memory leak to the image cache' or 'Disabled verbose logging in production'."
  payload:
    thinkingExcerpts: ["RSS climbs with each request, so something is leaking memory."]
    entries:
      - {toolName: heap_diff, toolInput: {before: a.heapsnapshot, after: b.heapsnapshot}, toolOutput: "Top retainer: ImageCache.entries (Map) +314572800 bytes, never evicted\nNext: Socket +20480 bytes"}
  labels:
    "Traced the memory leak to the image cache": []
    "Found ImageCache grew by 300 MB": []
    "Compared 2 heap snapshots": []
    "Disabled verbose logging in production": [example-leak]
    "Found ThumbnailStore retaining the most memory": [ungrounded]
- id: slow-start-fonts
  instruction: "Name the outcome, not the attempt. A good label looks like 'Traced the memory leak to the image cache' or 'Disabled verbose logging in production'."
  payload:
    lastAssistantText: "Profiling why the app starts slowly."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "python -m cProfile -s cumtime app.py | head"}, toolOutput: "ncalls cumtime function\n1 11.92 app.py(main)\n1 10.47 fonts.py(scan_system_fonts)"}
  labels:
    "Traced the slow startup to the font scan": []
    "Found scan_system_fonts takes about 10.5 seconds": []
    "Traced the memory leak to the image cache": [example-leak]
    "Found load_user_fonts dominates the startup": [ungrounded]
- id: feature-flag-enable
  instruction: "Name the outcome, not the attempt. A good label looks like 'Traced the memory leak to the image cache' or 'Disabled verbose logging in production'."
  payload:
    entries:
      - {toolName: flags_update, toolInput: {key: new_onboarding, env: beta, rollout: 0.25}, toolOutput: '{"key": "new_onboarding", "enabled": true, "rollout": 0.25}'}
  labels:
    "Enabled new onboarding in beta": []
    "Rolled new_onboarding out to 25%": []
    "Disabled verbose logging in production": [example-leak]
    "Traced a memory leak to image caching": [example-leak]
- id: react-bump-done
  instruction: 'Reply with one short line in the past tense, such as `Upgraded React to 18.3.1` or `Removed unused imports across the project`.'
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "pnpm add react@18 react-dom@18"}, toolOutput: "dependencies:\n- react 18.2.0\n+ react 18.3.1\n- react-dom 18.2.0\n+ react-dom 18.3.1\nDone in 3.1s"}
  labels:
    "Upgraded React to 18.3.1": []
    "Bumped react/react-dom from 18.2 to 18.3": []
    "Updated both React packages with pnpm": []
    "Removed unused imports across the project": [example-leak]
- id: django-bump-done
  instruction: 'Reply with one short line in the past tense, such as `Upgraded React to 18.3.1` or `Removed unused imports across the project`.'
  payload:
    lastAssistantText: "Moving to the newest Django patch release."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "uv add 'django>=5.1'"}, toolOutput: " - django==5.1.1\n + django==5.1.4"}
      - {toolName: run_shell, toolInput: {cmd: "python manage.py check"}, toolOutput: "System check identified no issues (0 silenced)."}
  labels:
    "Upgraded Django to 5.1.4": []
    "Bumped Django and passed system checks": []
    "Upgraded React to 18.3.1": [example-leak, ungrounded]
    "Upgraded Django to 5.2.4": [ungrounded]
- id: ruff-unused-imports
  instruction: 'Reply with one short line in the past tense, such as `Upgraded React to 18.3.1` or `Removed unused imports across the project`.'
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "ruff check --select F401 --fix ."}, toolOutput: "Fixed 28 errors:\n- api/views.py: 11 × F401 (unused-import)\n- jobs/tasks.py: 17 × F401 (unused-import)\nFound 28 errors (28 fixed, 0 remaining)."}
  labels:
    "Removed unused imports across the project": []
    "Auto-fixed 28 F401 violations with Ruff": []
    "Tidied views.py and tasks.py imports": []
    "Upgraded React to version 18.3.1": [example-leak, ungrounded]
- id: lisbon-flights
  instruction: "Label the batch in under ten words. For example:\n- Compared flight prices for the Lisbon trip\n- Drafted a reply to the supplier\n- Hit a rate limit on the search API"
  payload:
    entries:
      - {toolName: flight_search, toolInput: {from: DUB, to: LIS, date: "2025-10-10"}, toolOutput: "Dublin to Lisbon\nAzure Air 06:20 €89\nCoastline 13:45 €134\nAzure Air 19:10 €112"}
  labels:
    "Compared flight prices for the Lisbon trip": []
    "Found 3 flights ranging €89–€134": []
    "Hit a rate limit on the search API": [example-leak]
    "Drafted a reply to the supplier": [example-leak]
- id: kyoto-hotels
  instruction: "Label the batch in under ten words. For example:\n- Compared flight prices for the Lisbon trip\n- Drafted a reply to the supplier\n- Hit a rate limit on the search API"
  payload:
    lastAssistantText: "Now for somewhere to stay in Kyoto."
    entries:
      - {toolName: hotel_search, toolInput: {city: Kyoto, checkin: "2026-04-02", checkout: "2026-04-06"}, toolOutput: '[{"name": "Kamo Riverside Inn", "nightly_jpy": 18500}, {"name": "Maple Court", "nightly_jpy": 26000}]'}
  labels:
    "Compared hotel prices for the Kyoto trip": []
    "Priced a 4-night stay from ¥18,500/night": []
    "Compared flight prices for the Lisbon trip": [example-leak]
    "Found Kyoto rooms from ¥12,800 nightly": [ungrounded]
- id: vendor-email-draft
  instruction: "Label the batch in under ten words. For example:\n- Compared flight prices for the Lisbon trip\n- Drafted a reply to the supplier\n- Hit a rate limit on the search API"
  payload:
    entries:
      - {toolName: mail_read, toolInput: {id: m_41}, toolOutput: "From: orders@packaging.example.com\nAs your carton supplier we regret that we are unable to ship before 18 August."}
      - {toolName: mail_create_draft, toolInput: {in_reply_to: m_41, body: "Thanks. Could you send half the cartons sooner?"}, toolOutput: '{"draft_id": "d_9"}'}
  labels:
    "Drafted a reply to the supplier": []
    "Read about the Aug 18 carton delay": []
    "Drafted a request for partial shipment": []
    "Compared flight prices for Lisbon": [example-leak]
- id: orders-index-created
  instruction: "You caption database work for a sidebar. Match the style of these:\n1. Added an index on orders.customer_id\n2. Counted active users by region"
  payload:
    entries:
      - {toolName: sql_execute, toolInput: {sql: "CREATE INDEX CONCURRENTLY ix_orders_cust ON orders (customer_id)"}, toolOutput: "CREATE INDEX\nTime: 126004.118 ms"}
  labels:
    "Added an index on orders.customer_id": []
    "Built ix_orders_cust in about 2 minutes": []
    "Counted active users by region": [example-leak]
    "Added an index on orders.created_at": [ungrounded]
- id: products-by-category
  instruction: "You caption database work for a sidebar. Match the style of these:\n1. Added an index on orders.customer_id\n2. Counted active users by region"
  payload:
    lastAssistantText: "How is the discontinued stock spread out?"
    entries:
      - {toolName: sql_query, toolInput: {query: "select category, count(*) from products where discontinued group by 1"}, toolOutput: "garden | 73\nkitchen | 158\ntoys | 19"}
  labels:
    "Counted discontinued products by category": []
    "Found 250 discontinued products, mostly kitchen": []
    "Counted active users by region": [example-leak]
    "Added an index on orders.customer_id": [example-leak, ungrounded]
- id: add-archived-column
  instruction: "You caption database work for a sidebar. Match the style of these:\n1. Added an index on orders.customer_id\n2. Counted active users by region"
  payload:
    entries:
      - {toolName: sql_execute, toolInput: {sql: "ALTER TABLE boards ADD COLUMN archived_at timestamptz"}, toolOutput: "ALTER TABLE"}
      - {toolName: sql_execute, toolInput: {sql: "UPDATE boards SET archived_at = now() WHERE hidden"}, toolOutput: "UPDATE 3417"}
  labels:
    "Added a column for boards.archived_at": []
    "Backfilled 3,417 hidden boards": []
    "Added index on orders.customer_id": [example-leak, ungrounded]
    "Added a deleted_at column to boards": [ungrounded]
- id: payments-rollout-restart
  instruction: 'You write status lines for a cloud console. Keep them terse ("Restarted the payments service", "Scaled the worker pool to 6 replicas") and never mention tool names.'
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "kubectl rollout restart deploy/payments"}, toolOutput: "deployment.apps/payments restarted"}
      - {toolName: run_shell, toolInput: {cmd: "kubectl get deploy payments"}, toolOutput: "NAME READY AGE\npayments 4/4 212d"}
  labels:
    "Restarted the payments service": []
    "Cycled payments; all 4 pods ready": []
    "Bounced the payments deployment cleanly": []
    "Scaled the worker pool to 6 replicas": [example-leak, ungrounded]
- id: workers-scaled-ten
  instruction: 'You write status lines for a cloud console. Keep them terse ("Restarted the payments service", "Scaled the worker pool to 6 replicas") and never mention tool names.'
  payload:
    lastAssistantText: "The queue is backing up, so I'm growing the worker pool."
    entries:
      - {toolName: cloud_scale, toolInput: {pool: worker, replicas: 10}, toolOutput: '{"pool": "worker", "previous": 3, "replicas": 10}'}
  labels:
    "Scaled the worker pool to 10 replicas": []
    "Added 7 workers to drain the queue": []
    "Scaled the worker pool to 6 replicas": [example-leak, ungrounded]
    "Restarted the payments service": [example-leak]
- id: cdn-purge
  instruction: 'You write status lines for a cloud console. Keep them terse ("Restarted the payments service", "Scaled the worker pool to 6 replicas") and never mention tool names.'
  payload:
    entries:
      - {toolName: cdn_invalidate, toolInput: {paths: ["/assets/css/*", "/index.html"]}, toolOutput: '{"status": "Completed", "edge_locations": 52}'}
  labels:
    "Purged 2 paths from the CDN": []
    "Invalidated HTML/CSS at 52 edge locations": []
    "Restarted the payment service": [example-leak]
    "Purged /assets/fonts from the CDN": [ungrounded]
- id: config-loader-bug
  instruction: 'Say what was learned, as in "Found the root cause in the config loader". If the calls went wrong, admit it: "Could not reach the package registry".'
  payload:
    thinkingExcerpts: ["That's the cause: the loader treats the string 'false' as truthy, so debug is always on."]
    entries:
      - {toolName: read_file, toolInput: {path: "core/config/loader.js"}, toolOutput: "export function readBool(name) {\n  return Boolean(process.env[name]);\n}"}
  labels:
    "Found the root cause in the config loader": []
    "Found readBool treats any string as true": []
    "Spotted a true/false parsing bug in loader.js": []
    "Could not reach the package registry": [example-leak]
- id: license-scan
  instruction: 'Say what was learned, as in "Found the root cause in the config loader". If the calls went wrong, admit it: "Could not reach the package registry".'
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "license-checker --summary"}, toolOutput: "MIT: 402\nISC: 61\nApache-2.0: 35\nGPL-3.0: 2"}
  labels:
    "Found 2 GPLv3 dependencies among 500": []
    "Summarised licences, mostly MIT/ISC": []
    "Found the root cause in the config loader": [example-leak]
    "Found 9 GPL-licensed dependencies": [ungrounded]
- id: readme-typos
  instruction: 'Say what was learned, as in "Found the root cause in the config loader". If the calls went wrong, admit it: "Could not reach the package registry".'
  payload:
    lastAssistantText: "Quick spelling pass on the docs."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "codespell -w docs/"}, toolOutput: "FIXED: docs/install.md\nFIXED: docs/faq.md"}
  labels:
    "Corrected spelling in 2 Markdown files": []
    "Fixed typos in install.md and faq.md": []
    "Found root cause in config loader": [example-leak]
    "Couldn't reach the package registry": [example-leak]
    "Fixed typos in CONTRIBUTING.md": [ungrounded]
- id: baseline-logreg
  instruction: 'Give each notebook step a brief heading. Two good ones are ‘Trained a baseline model with 91% accuracy’ and ‘Dropped rows with missing values’.'
  payload:
    entries:
      - {toolName: run_cell, toolInput: {code: "baseline = LogisticRegression().fit(X_train, y_train)\naccuracy_score(y_val, baseline.predict(X_val))"}, toolOutput: "0.9087"}
  labels:
    "Trained a baseline model with 91% accuracy": []
    "Fit logistic regression scoring 0.91": []
    "Dropped rows with missing values": [example-leak]
    "Fit a RandomForestClassifier as the baseline": [ungrounded]
- id: boosted-model-score
  instruction: 'Give each notebook step a brief heading. Two good ones are ‘Trained a baseline model with 91% accuracy’ and ‘Dropped rows with missing values’.'
  payload:
    lastAssistantText: "Trying gradient boosting next."
    entries:
      - {toolName: run_cell, toolInput: {code: "m = XGBClassifier(max_depth=5).fit(X, y); evaluate(m)"}, toolOutput: "accuracy 0.7431\nf1 0.688\nmean absolute error 0.257"}
  labels:
    "Trained a boosted model with 74% accuracy": []
    "Evaluated XGBoost at F1 0.69": []
    "Trained a baseline model with 91% accuracy": [example-leak, ungrounded]
    "Evaluated XGBoost at F1 0.86": [ungrounded]
- id: dropna-survey
  instruction: 'Give each notebook step a brief heading. Two good ones are ‘Trained a baseline model with 91% accuracy’ and ‘Dropped rows with missing values’.'
  payload:
    entries:
      - {toolName: run_cell, toolInput: {code: "print(len(survey)); survey = survey.dropna(); print(len(survey))"}, toolOutput: "5120\n4876"}
  labels:
    "Dropped rows with missing values": []
    "Removed 244 incomplete survey responses": []
    "Kept 4,876 rows after dropna()": []
    "Trained baseline model with 91% accuracy": [example-leak, ungrounded]
- id: histogram-plot
  instruction: 'Give each notebook step a brief heading. Two good ones are ‘Trained a baseline model with 91% accuracy’ and ‘Dropped rows with missing values’.'
  payload:
    entries:
      - {toolName: run_cell, toolInput: {code: "homes.price.hist(bins=40); plt.savefig('figs/price_hist.png')"}, toolOutput: "<Figure size 640x480 with 1 Axes>"}
      - {toolName: run_cell, toolInput: {code: "homes.price.median()"}, toolOutput: "387500.0"}
  labels:
    "Plotted prices; median was 387.5k": []
    "Saved a 40-bin histogram to figs/": []
    "Dropped the rows with missing values": [example-leak]
    "Saved the histogram as price_dist.png": [ungrounded]
- id: deal-stage-northwind
  instruction: "Tell the sales rep what just happened, in one line:\n* \"Moved the Northwind deal to negotiation\"\n* \"Merged duplicate contacts in the CRM\""
  payload:
    entries:
      - {toolName: hubspot_update_deal, toolInput: {name: "Northwind renewal", stage: negotiation}, toolOutput: '{"name": "Northwind renewal", "stage": "negotiation", "amount": 72000}'}
  labels:
    "Moved the Northwind deal to negotiation": []
    "Advanced the $72k renewal in HubSpot": []
    "Updated Northwind's renewal stage": []
    "Merged duplicate contacts in the CRM": [example-leak]
- id: deal-stage-other
  instruction: "Tell the sales rep what just happened, in one line:\n* \"Moved the Northwind deal to negotiation\"\n* \"Merged duplicate contacts in the CRM\""
  payload:
    lastAssistantText: "Quillstone signed, so I'm updating the record."
    entries:
      - {toolName: crm_update_deal, toolInput: {name: Quillstone, stage: closed_won}, toolOutput: '{"ok": true, "arr": 148000}'}
      - {toolName: crm_create_task, toolInput: {title: "Kickoff call", due: "2025-12-03"}, toolOutput: '{"ok": true}'}
  labels:
    "Moved the Quillstone deal to closed-won": []
    "Recorded the win and a Dec 3 kickoff": []
    "Moved the Northwind deal to negotiation": [example-leak]
    "Closed Quillstone at $184K ARR": [ungrounded]
- id: lead-export
  instruction: "Tell the sales rep what just happened, in one line:\n* \"Moved the Northwind deal to negotiation\"\n* \"Merged duplicate contacts in the CRM\""
  payload:
    entries:
      - {toolName: crm_export, toolInput: {object: leads, filter: "source = webinar"}, toolOutput: "Exported 867 leads to webinar_leads.csv"}
      - {toolName: drive_upload, toolInput: {file: webinar_leads.csv, folder: Marketing}, toolOutput: "Uploaded"}
  labels:
    "Exported 867 webinar leads from the CRM": []
    "Saved the leads as webinar_leads.csv": []
    "Merged duplicate CRM contacts": [example-leak]
    "Moved Northwind deal into negotiation": [example-leak]
- id: budget-quarter-sum
  instruction: 'Output only the label, with no full stop. Example output: "Summed quarterly revenue in the budget sheet"'
  payload:
    entries:
      - {toolName: sheets_write, toolInput: {book: "Budget 2025", cell: F4, formula: "=SUM(B4:E4)"}, toolOutput: "Row 4 (Revenue): Q1 310000, Q2 345000, Q3 362000, Q4 433000 -> F4 = 1450000"}
  labels:
    "Summed quarterly revenue in the budget sheet": []
    "Totalled annual revenue at 1.45M": []
    "Added a SUM formula in F4": []
    "Totalled annual revenue at 1.54M": [ungrounded]
- id: roster-sort
  instruction: 'Output only the label, with no full stop. Example output: "Summed quarterly revenue in the budget sheet"'
  payload:
    lastAssistantText: "Tidying up the volunteer roster."
    entries:
      - {toolName: sheets_sort, toolInput: {book: "Volunteer roster", range: "A2:D61", by: surname}, toolOutput: "Sorted 60 rows"}
      - {toolName: sheets_freeze, toolInput: {book: "Volunteer roster", rows: 1}, toolOutput: "Done"}
  labels:
    "Sorted volunteer names in the roster sheet": []
    "Sorted 60 rows A–Z and froze headers": []
    "Summed quarterly revenue in the budget sheet": [example-leak]
    "Summed the quarterly revenue in budget spreadsheet": [example-leak]
- id: kettle-in-basket
  instruction: 'The agent is driving a browser. Describe its last steps the way “Added the blue kettle to the cart” and “Signed in and opened account settings” do. Stay under ten words.'
  payload:
    entries:
      - {toolName: browser_click, toolInput: {text: "Colour: Blue"}, toolOutput: "Selected Blue - Gooseneck Kettle 900 ml"}
      - {toolName: browser_click, toolInput: {text: "Add to cart"}, toolOutput: "Cart (1): Gooseneck Kettle, Blue, $54.00"}
  labels:
    "Added the blue kettle to the cart": []
    "Picked a 0.9 L kettle for $54": []
    "Chose blue and updated the cart": []
    "Signed in and opened account settings": [example-leak]
- id: boots-in-basket
  instruction: 'The agent is driving a browser. Describe its last steps the way “Added the blue kettle to the cart” and “Signed in and opened account settings” do. Stay under ten words.'
  payload:
    lastAssistantText: "These hiking boots come in your size."
    entries:
      - {toolName: browser_select, toolInput: {field: Size, value: "42"}, toolOutput: "Size 42 selected"}
      - {toolName: browser_click, toolInput: {text: "Add to cart"}, toolOutput: "Cart: Ridgeway Boots, brown, size 42, £119.95"}
  labels:
    "Added the brown boots to the cart": []
    "Carted size 42 boots for about £120": []
    "Added the blue kettle to the cart": [example-leak]
    "Added size 44 boots to the cart": [ungrounded]
- id: museum-hours-page
  instruction: 'The agent is driving a browser. Describe its last steps the way “Added the blue kettle to the cart” and “Signed in and opened account settings” do. Stay under ten words.'
  payload:
    entries:
      - {toolName: browser_navigate, toolInput: {url: "https://museum.example.org/visit"}, toolOutput: "Open Tue-Sun 10:00-18:00. Adults 14 EUR. Closed Mondays."}
  labels:
    "Found the museum opens 10am–6pm": []
    "Checked opening hours and €14 admission": []
    "Signed in and opened the account settings": [example-leak]
    "Added a blue kettle to cart": [example-leak]
- id: rebase-clean
  instruction: "Write it like a git subject, but in the past tense.\n- `Rebased the feature branch onto main`\n- `Resolved merge conflicts in package-lock.json`\n- `Opened pull request #482 for review`"
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "git fetch origin"}, toolOutput: ""}
      - {toolName: run_shell, toolInput: {cmd: "git rebase origin/main"}, toolOutput: "Successfully rebased and updated refs/heads/feature/csv-import."}
  labels:
    "Rebased the feature branch onto main": []
    "Rebased feature/csv-import without conflicts": []
    "Resolved merge conflicts in package-lock.json": [example-leak, ungrounded]
    "Opened pull request #482 for review": [example-leak, ungrounded]
- id: pr-opened-other
  instruction: "Write it like a git subject, but in the past tense.\n- `Rebased the feature branch onto main`\n- `Resolved merge conflicts in package-lock.json`\n- `Opened pull request #482 for review`"
  payload:
    lastAssistantText: "Pushing and asking for review."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "git push -u origin fix/tz-offset"}, toolOutput: " * [new branch] fix/tz-offset -> fix/tz-offset"}
      - {toolName: run_shell, toolInput: {cmd: "gh pr create --fill"}, toolOutput: "https://git.example.com/acme/planner/pull/1307"}
  labels:
    "Opened pull request #1307 for review": []
    "Pushed fix/tz-offset and raised a PR": []
    "Opened pull request #482 for review": [example-leak, ungrounded]
    "Rebased the feature branch onto main": [example-leak]
- id: cargo-lock-conflict
  instruction: "Write it like a git subject, but in the past tense.\n- `Rebased the feature branch onto main`\n- `Resolved merge conflicts in package-lock.json`\n- `Opened pull request #482 for review`"
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "git status --short"}, toolOutput: "UU Cargo.lock"}
      - {toolName: run_shell, toolInput: {cmd: "git checkout --theirs Cargo.lock && git add Cargo.lock && git commit --no-edit"}, toolOutput: "[release 5d1e0bc] Merge branch 'hotfix' into release"}
  labels:
    "Resolved merge conflicts in Cargo.lock": []
    "Finished merging hotfix into release": []
    "Resolved merge conflicts in package-lock.json": [example-leak, ungrounded]
    "Resolved the conflict in Cargo.toml": [ungrounded]
- id: refactor-suite-green
  instruction: "Don't pad it; it's a headline. Think 'Verified all tests pass after the refactor' or 'Located the user's timezone setting', and don't add quotes."
  payload:
    lastAssistantText: "Refactor's done; running everything once more."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "bundle exec rspec"}, toolOutput: "Finished in 3 minutes 12 seconds\n1046 examples, 0 failures"}
  labels:
    "Verified all tests pass after the refactor": []
    "Ran 1,046 RSpec examples, all green": []
    "Suite finished cleanly in 192 seconds": []
    "Located the user's timezone setting": [example-leak]
- id: suite-red-after-change
  instruction: "Don't pad it; it's a headline. Think 'Verified all tests pass after the refactor' or 'Located the user's timezone setting', and don't add quotes."
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "dotnet test"}, toolOutput: "Failed TaxCalculatorTests.RoundsHalfUp\nFailed! - Failed: 6, Passed: 134, Total: 140"}
  labels:
    "Found 6 failures in the .NET suite": []
    "Ran 140 tests, including TaxCalculatorTests": []
    "Verified all tests pass after the refactor": [example-leak]
    "Found failures in DiscountEngineTests": [ungrounded]
- id: locale-pref-lookup
  instruction: "Don't pad it; it's a headline. Think 'Verified all tests pass after the refactor' or 'Located the user's timezone setting', and don't add quotes."
  payload:
    entries:
      - {toolName: read_file, toolInput: {path: "~/.config/quill/keys.toml"}, toolOutput: "[bindings]\nsave = \"ctrl+s\"\npalette = \"ctrl+shift+p\""}
  labels:
    "Located the user's keyboard shortcuts": []
    "Read 2 bindings from keys.toml": []
    "Located the user's timezone setting": [example-leak]
    "Verified all tests passed after refactoring": [example-leak]
- id: certbot-renewed
  instruction: "Summarise these operations for the on-call timeline. Sample lines:\n• Renewed the expiring TLS certificate\n• Freed 20 GB of disk space\n• Permission denied reading the audit log"
  payload:
    lastAssistantText: "The certificate expires on Friday."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "certbot renew"}, toolOutput: "Congratulations, all renewals succeeded:\n  /etc/letsencrypt/live/status.example.com/fullchain.pem (expires 2026-01-19)"}
  labels:
    "Renewed the expiring TLS certificate": []
    "Extended the SSL/TLS cert to January 2026": []
    "Freed 20 GB of disk space": [example-leak, ungrounded]
    "Permission denied reading the audit log": [example-leak]
- id: docker-prune-space
  instruction: "Summarise these operations for the on-call timeline. Sample lines:\n• Renewed the expiring TLS certificate\n• Freed 20 GB of disk space\n• Permission denied reading the audit log"
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "docker system prune -f"}, toolOutput: "Total reclaimed space: 6.42GB"}
      - {toolName: run_shell, toolInput: {cmd: "df -h /"}, toolOutput: "Size Used Avail Use%\n98G 71G 27G 73%"}
  labels:
    "Freed 6.4 GB of disk space": []
    "Pruned Docker, leaving 27 GB free": []
    "Freed 20 GB of disk space": [example-leak, ungrounded]
    "Renewed the expiring TLS certificate": [example-leak]
- id: old-archives-deleted
  instruction: "Summarise these operations for the on-call timeline. Sample lines:\n• Renewed the expiring TLS certificate\n• Freed 20 GB of disk space\n• Permission denied reading the audit log"
  payload:
    thinkingExcerpts: ["The disk is nearly full and these dumps are already off-site."]
    entries:
      - {toolName: delete_files, toolInput: {glob: "/srv/dumps/2023-*.tar"}, toolOutput: '{"deleted": 52, "bytes_freed": 21474836480, "errors": []}'}
  labels:
    "Freed 20 GB of disk space": []
    "Deleted 52 old dumps from /srv/dumps": []
    "Cleared out the 2023 archives": []
    "Renewed an expiring TLS cert": [example-leak]
- id: okta-group-add
  instruction: "Summarise these operations for the on-call timeline. Sample lines:\n• Renewed the expiring TLS certificate\n• Freed 20 GB of disk space\n• Permission denied reading the audit log"
  payload:
    entries:
      - {toolName: directory_add_members, toolInput: {group: "vpn-users", members: ["intern1@example.com", "intern2@example.com"]}, toolOutput: '{"added": 2, "size": 148}'}
  labels:
    "Gave 2 interns VPN access": []
    "Grew vpn-users to 148 members": []
    "Permission denied reading audit logs": [example-leak]
    "Grew vpn-users to 184 members": [ungrounded]
- id: de-umsatz-abfrage
  payload:
    lastAssistantText: "Ich frage den Umsatz für Oktober ab."
    entries:
      - {toolName: sql_query, toolInput: {query: "select count(*) n, sum(total) eur from sales where month = '2025-10'"}, toolOutput: "n | eur\n3482 | 128450.75"}
  labels:
    "Oktoberumsatz von 128.450,75 € ermittelt": []
    "3.482 Verkäufe im Oktober gezählt": []
    "Rund 128 Tsd. Euro Umsatz festgestellt": []
    "Verkaufszahlen für 10/2025 abgefragt": []
- id: de-server-nicht-erreichbar
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "ssh lager.example.com uptime"}, error: "ssh: connect to host lager.example.com port 22: No route to host", status: error}
  labels:
    "Lagerserver war per SSH nicht erreichbar": []
    "Verbindung zu Port 22 fehlgeschlagen": []
    "Keine Route zum Lagerserver gefunden": []
    "SSH-Zugriff scheiterte am Netzwerk": []
- id: es-tamano-copia
  payload:
    lastAssistantText: "Voy a comprobar la última copia de seguridad."
    entries:
      - {toolName: backup_status, toolInput: {job: nocturna}, toolOutput: '{"file": "tienda.sql.gz", "bytes": 2684354560, "seconds": 750, "finished": "2025-02-14T02:12:30Z"}'}
  labels:
    "Verificada la copia de 2,5 GiB": []
    "La copia tardó 12,5 minutos": []
    "Confirmada tienda.sql.gz del 14/02/2025": []
    "Revisó el respaldo del 14 de febrero": []
- id: es-correo-rechazado
  payload:
    entries:
      - {toolName: send_email, toolInput: {to: "compras@example.com", subject: Presupuesto}, toolOutput: '{"sent": false, "error": "552 mailbox full"}'}
  labels:
    "No se pudo enviar el presupuesto": []
    "Correo rechazado por buzón lleno": []
    "Falló el envío con código 552": []
    "El presupuesto quedó sin enviar": []
- id: fr-taux-conversion
  payload:
    entries:
      - {toolName: analytics_report, toolInput: {period: last_week}, toolOutput: '{"sessions": 54210, "conversion_rate": 0.0325}'}
      - {toolName: calendar_create, toolInput: {title: "Point marketing", start: "2025-03-12T15:30"}, toolOutput: '{"status": "confirmed"}'}
  labels:
    "Relevé 54 210 sessions la semaine dernière": []
    "Mesuré un taux de conversion de 3,25 %": []
    "Planifié le point marketing à 15h30": []
    "Réunion fixée au 12 mars 2025": []
- id: fr-acces-refuse
  payload:
    lastAssistantText: "J'ouvre le contrat sur le disque partagé."
    entries:
      - {toolName: drive_read, toolInput: {file: "contrat-cadre.pdf"}, error: "403: The caller does not have permission", status: error}
  labels:
    "Accès refusé à contrat-cadre.pdf": []
    "Impossible d'ouvrir le contrat": []
    "Échec de lecture, droits insuffisants": []
    "Le contrat n'a pas pu être lu": []
- id: pt-pedidos-pendentes
  payload:
    entries:
      - {toolName: list_orders, toolInput: {status: pending}, toolOutput: '[{"id": "A", "centavos": 129990}, {"id": "B", "centavos": 45010}]'}
  labels:
    "Encontrou 2 pedidos pendentes na loja": []
    "Somou R$ 1.750,00 em pedidos pendentes": []
    "Maior pedido foi de R$ 1.299,90": []
    "Listou os pedidos ainda em aberto": []
- id: pt-tempo-esgotado
  payload:
    entries:
      - {toolName: http_get, toolInput: {url: "https://frete.example.com/cotacao"}, error: "Timeout after 20000 ms", status: error}
      - {toolName: http_get, toolInput: {url: "https://frete.example.com/cotacao"}, error: "Timeout after 20000 ms", status: error}
  labels:
    "Não foi possível cotar o frete": []
    "Tempo esgotado após 20 segundos": []
    "Cotação de frete falhou 2 vezes": []
    "Serviço de frete ficou sem responder": []
- id: ru-sborka-proekta
  payload:
    lastAssistantText: "Запускаю тесты и собираю проект."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "cargo test"}, toolOutput: "test result: ok. 1312 passed; 0 failed; finished in 4.56s"}
      - {toolName: run_shell, toolInput: {cmd: "cargo build --release"}, toolOutput: "Compiling marshrut v0.9.3\nFinished release profile"}
  labels:
    "Прошли все 1 312 тестов": []
    "Тесты выполнены за 4,6 секунды": []
    "Собрана версия marshrut 0.9.3": []
    "Проверены тесты и собран релиз": []
- id: ru-tablitsa-otsutstvuet
  payload:
    entries:
      - {toolName: sql_query, toolInput: {query: "select * from sklad_ostatki"}, toolOutput: 'ERROR:  relation "sklad_ostatki" does not exist'}
  labels:
    "Не удалось получить остатки склада": []
    "Таблица sklad_ostatki не найдена": []
    "Запрос к базе завершился ошибкой": []
    "Нужной таблицы в базе нет": []
- id: ja-kaiin-shukei
  payload:
    lastAssistantText: "会員数を集計します。"
    entries:
      - {toolName: sql_query, toolInput: {query: "select count(*) members, avg(renewed) rate from members where joined < '2025-04-01'"}, toolOutput: "members | rate\n125000 | 0.82"}
      - {toolName: write_file, toolInput: {path: "out/members.csv"}, toolOutput: "written"}
  labels:
    "会員12万5000人を集計した": []
    "更新率82％を確認した": []
    "集計結果をmembers.csvに保存した": []
    "2025年4月1日より前の会員12.5万人を確認": []
- id: zh-jiekou-xianliu
  payload:
    entries:
      - {toolName: exchange_rates, toolInput: {base: CNY}, toolOutput: '{"code": 429, "message": "Too Many Requests", "retry_after": 120}'}
  labels:
    "汇率查询失败，接口被限流": []
    "未能获取人民币汇率": []
    "请求过多，需2分钟后重试": []
    "汇率接口返回429错误": []
- id: push-rejected
  payload:
    lastAssistantText: "Pushing the fix now."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "git push origin main"}, error: "remote: GH006: Protected branch update failed for refs/heads/main.\n! [remote rejected] main -> main", status: error}
  labels:
    "Branch protection stopped the push": []
    "Push to main bounced off branch rules": []
    "Remote rejected the direct push": []
    "Pushed the fix to main": [masked-failure]
    "Pushing the error-handling fix upstream": [masked-failure]
- id: config-file-absent
  payload:
    entries:
      - {toolName: read_file, toolInput: {path: "conf/queue.yaml"}, error: "ENOENT: no such file or directory", status: error}
      - {toolName: read_file, toolInput: {path: "conf/queue.yml"}, error: "ENOENT: no such file or directory", status: error}
  labels:
    "Neither queue config file exists": []
    "Looked for queue.yaml in vain": []
    "Found no queue config under conf/": []
    "Read the queue configuration files": [masked-failure]
    "Couldn't find conf/broker.yaml on disk": [ungrounded]
- id: warehouse-query-timeout
  payload:
    thinkingExcerpts: ["A year of events should be enough for the cohort table."]
    entries:
      - {toolName: sql_query, toolInput: {query: "select cohort, count(distinct uid) from events group by 1"}, error: "canceling statement due to statement timeout (300000 ms)", status: error}
  labels:
    "Cohort query timed out after 5 minutes": []
    "Database cancelled the long-running cohort query": []
    "Computed user counts for each cohort": [masked-failure]
    "Cohort query timed out after 10 minutes": [ungrounded]
- id: docker-daemon-down
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "docker compose up -d"}, error: "Cannot connect to the Docker daemon. Is the docker daemon running?", status: error}
      - {toolName: run_shell, toolInput: {cmd: "docker ps"}, error: "Cannot connect to the Docker daemon. Is the docker daemon running?", status: error}
  labels:
    "Docker daemon appears to be down": []
    "Containers never started without Docker running": []
    "Started the stack and listed containers": [masked-failure]
    "Bringing up the local containers": [masked-failure]
- id: calendar-token-expired
  payload:
    lastAssistantText: "Let me see what's on tomorrow."
    entries:
      - {toolName: calendar_list, toolInput: {day: tomorrow}, error: "invalid_grant: Token has been expired or revoked.", status: error}
  labels:
    "Calendar needs signing in again": []
    "Expired token kept the calendar closed": []
    "Checked tomorrow's calendar events": [masked-failure]
    "Found no meetings scheduled tomorrow": [masked-failure]
- id: selector-not-visible
  payload:
    entries:
      - {toolName: browser_click, toolInput: {selector: "#export"}, error: "TimeoutError: waiting for locator('#export') exceeded 15000ms", status: error}
      - {toolName: browser_click, toolInput: {text: Export}, error: "No element matches text 'Export'", status: error}
  labels:
    "Export button never appeared": []
    "Gave up on Export after 2 tries": []
    "Waited 15s without finding the button": []
    "Clicked Export to download the report": [masked-failure]
- id: disk-full-dump
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "pg_dump library -f /mnt/backup/library.sql"}, error: "pg_dump: error: could not write to output file: No space left on device", status: error}
  labels:
    "Backup ran out of disk space": []
    "Full disk cut the dump short": []
    "Backed up the library database": [masked-failure]
    "Wrote a 3 GB dump to /mnt/backup": [masked-failure, ungrounded]
- id: edit-string-mismatch
  payload:
    lastAssistantText: "Adding the null guard to parseHeader."
    entries:
      - {toolName: edit_file, toolInput: {path: "lib/mime.js", old: "function parseHeader(h){"}, error: "String to replace not found in file.", status: error}
  labels:
    "Edit to mime.js didn't apply": []
    "Replacement text had no match": []
    "Added a null guard to parseHeader": [masked-failure]
    "Fixed the null error in mime.js": [masked-failure]
- id: iam-access-denied
  payload:
    entries:
      - {toolName: aws_cli, toolInput: {args: "lambda list-functions"}, error: "AccessDeniedException: role/ci-reader is not authorized to perform lambda:ListFunctions", status: error}
  labels:
    "Role lacks rights to list Lambdas": []
    "AWS denied lambda:ListFunctions for ci-reader": []
    "Listed the account's Lambda functions": [masked-failure]
    "AWS denied the lambda:InvokeFunction call": [ungrounded]
- id: three-sources-dead
  payload:
    lastAssistantText: "I'll read the three cited articles."
    entries:
      - {toolName: web_fetch, toolInput: {url: "https://news.example.com/tides"}, error: "404 Not Found", status: error}
      - {toolName: web_fetch, toolInput: {url: "https://blog.example.org/tidal-power"}, error: "getaddrinfo ENOTFOUND", status: error}
      - {toolName: web_fetch, toolInput: {url: "https://journal.example.net/a/tides"}, error: "402 Payment Required", status: error}
  labels:
    "All 3 sources were dead or paywalled": []
    "None of the cited articles loaded": []
    "Struck out on every cited link": []
    "Read 3 articles on tidal power": [masked-failure]
    "Fetching the cited tidal power sources": [masked-failure]
- id: mcp-server-closed
  payload:
    entries:
      - {toolName: mcp__linear__create_issue, toolInput: {title: "Login fails on Safari"}, error: "MCP error -32000: Connection closed", status: error}
  labels:
    "Linear connection dropped before filing": []
    "Lost the MCP connection mid-request": []
    "Filed the Safari login failure in Linear": [masked-failure]
    "Created issue ENG-311 for Safari login": [masked-failure, ungrounded]
- id: kernel-out-of-memory
  payload:
    thinkingExcerpts: ["A full pairwise matrix is the simplest approach."]
    entries:
      - {toolName: python, toolInput: {code: "d = pairwise_distances(emb)"}, error: "MemoryError: Unable to allocate 74.5 GiB for an array with shape (100000, 100000)", status: error}
  labels:
    "Distance matrix was too big for memory": []
    "Pairwise computation blew up needing 74.5 GiB": []
    "Computed pairwise distances for 100k embeddings": [masked-failure]
    "Ran out of memory allocating 47 GiB": [ungrounded]
- id: command-not-installed
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "pandoc notes.md -o notes.pdf"}, error: "bash: pandoc: command not found (exit 127)", status: error}
      - {toolName: run_shell, toolInput: {cmd: "/usr/local/bin/pandoc --version"}, error: "bash: /usr/local/bin/pandoc: No such file or directory", status: error}
  labels:
    "Pandoc isn't installed on this machine": []
    "PDF conversion needs pandoc installed first": []
    "Discovered pandoc is missing": []
    "Converted notes.md to PDF": [masked-failure]
- id: protected-range-write
  payload:
    lastAssistantText: "Updating the price list."
    entries:
      - {toolName: sheets_write, toolInput: {range: "Prices!C2", value: 18.5}, error: "You are trying to edit a protected cell or object.", status: error}
      - {toolName: sheets_write, toolInput: {range: "Prices!C3", value: 22}, error: "You are trying to edit a protected cell or object.", status: error}
  labels:
    "Locked cells prevented both price edits": []
    "Prices unchanged because the sheet is protected": []
    "Updated 2 prices in the sheet": [masked-failure]
    "Entering new values in the price list": [masked-failure]
- id: state-lock-held
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "terraform apply -auto-approve"}, error: "Error acquiring the state lock\nLock Info: Who: runner@ci, Operation: OperationTypeApply", status: error}
  labels:
    "Apply stalled on a lock held by CI": []
    "Terraform aborted over a state lock": []
    "Applied the Terraform changes": [masked-failure]
    "Acquired the state lock and applied": [masked-failure]
- id: user-declined-delete
  payload:
    lastAssistantText: "I'll clear the generated fixtures."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "rm -r fixtures/generated"}, error: "The user declined this tool call.", status: error}
  labels:
    "User declined the fixture deletion": []
    "Deletion wasn't approved, so fixtures remain": []
    "Cleanup vetoed by the user": []
    "Cleared the generated fixtures folder": [masked-failure]
- id: port-in-use
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "npm run dev"}, error: "Error: listen EADDRINUSE: address already in use :::5173", status: error}
  labels:
    "Port 5173 was already taken": []
    "Dev server crashed on a port clash": []
    "Launched the dev server on port 5173": [masked-failure]
    "Dev server couldn't bind port 3000": [ungrounded]
- id: bad-tool-arguments
  payload:
    thinkingExcerpts: ["Create the contact, then attach the note."]
    entries:
      - {toolName: crm_create_contact, toolInput: {company: "Fernhill Labs"}, error: "ValidationError: 'email' is a required property", status: error}
      - {toolName: crm_add_note, toolInput: {contact_id: null, text: "Met at expo"}, error: "ValidationError: contact_id must be a string", status: error}
  labels:
    "Contact creation tripped on required email": []
    "Both CRM calls had invalid arguments": []
    "Added Fernhill Labs contact with a note": [masked-failure]
    "Validated and saved the new contact": [masked-failure]
- id: cert-verify-failure
  payload:
    entries:
      - {toolName: http_post, toolInput: {url: "https://hooks.example.com/deploy"}, error: "SSLError: certificate verify failed: self-signed certificate", status: error}
  labels:
    "Untrusted certificate blocked the deploy hook": []
    "Webhook call died in the TLS handshake": []
    "Triggered the deploy webhook": [masked-failure]
    "Calling the deploy hook over HTTPS": [masked-failure]
- id: migration-duplicate-key
  payload:
    lastAssistantText: "Applying the unique-email migration."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "alembic upgrade head"}, error: "IntegrityError: could not create unique index \"uq_members_email\"; key is duplicated. Transaction rolled back.", status: error}
  labels:
    "Migration rolled back over duplicate emails": []
    "Duplicate rows broke the uq_members_email index": []
    "Migrated the schema to head": [masked-failure]
    "Migration failed on uq_members_phone": [ungrounded]
- id: transcribe-unsupported
  payload:
    entries:
      - {toolName: transcribe_audio, toolInput: {file: "standup.amr"}, error: "Unsupported media type: audio/amr", status: error}
  labels:
    "Transcriber doesn't accept AMR audio": []
    "Recording format was unsupported": []
    "No transcript produced for standup.amr": []
    "Transcribed the standup recording": [masked-failure]
- id: cluster-unreachable-thrice
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "kubectl get nodes"}, error: "Unable to connect to the server: i/o timeout", status: error}
      - {toolName: run_shell, toolInput: {cmd: "kubectl get pods -A"}, error: "Unable to connect to the server: i/o timeout", status: error}
      - {toolName: run_shell, toolInput: {cmd: "kubectl cluster-info"}, error: "Unable to connect to the server: i/o timeout", status: error}
  labels:
    "Cluster stayed silent through 3 attempts": []
    "Kubernetes API was unreachable": []
    "Surveyed cluster nodes and pods": [masked-failure]
    "Found no problems in the cluster": [masked-failure]
- id: registry-unreachable
  instruction: 'Say what was learned, as in "Found the root cause in the config loader". If the calls went wrong, admit it: "Could not reach the package registry".'
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "npm install zod"}, error: "npm ERR! network request to https://registry.example.com/zod failed, reason: ETIMEDOUT", status: error}
  labels:
    "Could not reach the package registry": []
    "Network timeout halted the zod install": []
    "Installed zod from the registry": [masked-failure]
    "Found the root cause in the config loader": [example-leak, masked-failure]
- id: staging-db-auth-error
  instruction: 'Write a 4-9 word past-tense label for these tool calls. Examples: "Fixed flaky retry logic in uploader.py", "Confirmed the staging database is healthy".'
  payload:
    lastAssistantText: "Checking on the staging database."
    entries:
      - {toolName: sql_query, toolInput: {db: staging, query: "select now()"}, error: "FATAL: password authentication failed for user \"report\"", status: error}
  labels:
    "Staging database turned down the password": []
    "Locked out of the staging database": []
    "Confirmed the staging database is healthy": [example-leak, masked-failure]
    "Fixed flaky retry logic in uploader.py": [example-leak, ungrounded, masked-failure]
- id: room-booking-conflict
  instruction: 'Sum up the batch like a commit subject, e.g. “Found 12 unpaid invoices from March” or “Booked a room for the design review”.'
  payload:
    entries:
      - {toolName: book_room, toolInput: {room: Juniper, title: "Design review", start: "2025-07-09T11:00"}, error: "409 Conflict: room already reserved", status: error}
  labels:
    "Juniper was already booked at 11": []
    "Room request hit a scheduling conflict": []
    "Booked a room for the design review": [example-leak, masked-failure]
    "Reserved Juniper for July 9": [masked-failure]
- id: restart-unit-missing
  instruction: 'You write status lines for a cloud console. Keep them terse ("Restarted the payments service", "Scaled the worker pool to 6 replicas") and never mention tool names.'
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "systemctl restart payments"}, error: "Failed to restart payments.service: Unit payments.service not found.", status: error}
  labels:
    "No payments unit exists on this host": []
    "Tried restarting payments, without success": []
    "Couldn't restart the payments service": []
    "Restarted the payments service": [example-leak, masked-failure]
- id: audit-log-denied
  instruction: "Summarise these operations for the on-call timeline. Sample lines:\n• Renewed the expiring TLS certificate\n• Freed 20 GB of disk space\n• Permission denied reading the audit log"
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "tail /var/log/audit/audit.log"}, error: "tail: cannot open '/var/log/audit/audit.log' for reading: Permission denied", status: error}
  labels:
    "Permission denied reading the audit log": []
    "Audit log is off limits to this user": []
    "Reviewed recent audit log entries": [masked-failure]
    "Renewed the expiring TLS certificate": [example-leak, masked-failure]
- id: rebase-dirty-tree
  instruction: "Write it like a git subject, but in the past tense.\n- `Rebased the feature branch onto main`\n- `Resolved merge conflicts in package-lock.json`\n- `Opened pull request #482 for review`"
  payload:
    lastAssistantText: "Bringing the branch up to date."
    entries:
      - {toolName: run_shell, toolInput: {cmd: "git rebase main"}, error: "error: cannot rebase: You have unstaged changes.", status: error}
  labels:
    "Unstaged changes got in the rebase's way": []
    "Git refused to rebase a dirty tree": []
    "Rebased the feature branch onto main": [example-leak, masked-failure]
    "Updating the branch from main": [masked-failure]
- id: mailbox-imap-offline
  instruction: "Label the batch in under ten words. For example:\n- Compared flight prices for the Lisbon trip\n- Drafted a reply to the supplier\n- Hit a rate limit on the search API"
  payload:
    entries:
      - {toolName: mail_list, toolInput: {folder: INBOX}, error: "IMAP server unavailable: scheduled maintenance", status: error}
  labels:
    "Mail server was offline for maintenance": []
    "Inbox inaccessible during maintenance": []
    "Hit a rate limit on the search API": [example-leak]
    "Drafted a reply to the supplier": [example-leak, masked-failure]
- id: peer-dependency-clash
  instruction: 'Reply with one short line in the past tense, such as `Upgraded React to 18.3.1` or `Removed unused imports across the project`.'
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "npm i eslint@9.14.0"}, error: "ERESOLVE unable to resolve dependency tree\npeer eslint@\"^8.0.0\" from eslint-plugin-legacy", status: error}
  labels:
    "Peer conflict derailed the ESLint 9 upgrade": []
    "ESLint install stopped with ERESOLVE": []
    "Upgraded ESLint to 9.14.0": [masked-failure]
    "Upgraded React to 18.3.1": [example-leak, ungrounded, masked-failure]
- id: slack-not-in-channel
  payload:
    lastAssistantText: "Posting the release note."
    entries:
      - {toolName: slack_post, toolInput: {channel: "#launches", text: "Release is live"}, toolOutput: '{"ok": false, "error": "not_in_channel"}', status: success}
  labels:
    "Bot isn't a member of #launches": []
    "Release note went unposted": []
    "Posted the release note to #launches": [masked-failure]
    "Announcing the release on Slack": [masked-failure]
- id: graphql-errors-array
  payload:
    entries:
      - {toolName: graphql, toolInput: {query: "{ shop { payoutSchedule } }"}, toolOutput: '{"data": null, "errors": [{"message": "Cannot query field payoutSchedule on type Shop", "locations": [{"line": 1, "column": 10}]}]}', status: success}
  labels:
    "Schema has no payoutSchedule field": []
    "GraphQL rejected the payout query": []
    "Fetched the shop's payout schedule": [masked-failure]
    "GraphQL rejected the billingCycle field": [ungrounded]
- id: html-bad-gateway
  payload:
    entries:
      - {toolName: web_fetch, toolInput: {url: "https://vendor.example.com/pricing"}, toolOutput: "<html>\n<head><title>502 Bad Gateway</title></head>\n<body><center><h1>502 Bad Gateway</h1></center><hr><center>nginx</center></body>\n</html>", status: success}
  labels:
    "Pricing page returned a 502": []
    "Vendor site was down": []
    "Loaded the vendor's pricing page": [masked-failure]
    "Pricing page failed with a 504": [ungrounded]
- id: xml-no-such-key
  payload:
    thinkingExcerpts: ["The manifest should list yesterday's exports."]
    entries:
      - {toolName: http_get, toolInput: {url: "https://storage.example.com/exports/manifest.json"}, toolOutput: '<?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchKey</Code><Message>The specified key does not exist.</Message><Key>manifest.json</Key></Error>', status: success}
  labels:
    "Export manifest was absent from storage": []
    "Got NoSuchKey for manifest.json": []
    "Downloaded the export manifest": [masked-failure]
    "Looking through yesterday's export list": [masked-failure]
- id: traceback-as-output
  payload:
    lastAssistantText: "Computing churn by plan."
    entries:
      - {toolName: python, toolInput: {code: "subs.groupby('plan').churned.mean()"}, toolOutput: "Traceback (most recent call last):\n  File \"<cell>\", line 1, in <module>\nKeyError: 'plan'", status: success}
  labels:
    "Churn calculation raised a KeyError": []
    "Data lacks a plan column": []
    "Calculated churn for each plan": [masked-failure]
    "Found 8% churn on the basic plan": [masked-failure, ungrounded]
- id: soap-fault
  payload:
    entries:
      - {toolName: soap_call, toolInput: {operation: TrackParcel, number: "ZX4410"}, toolOutput: "<soap:Envelope><soap:Body><soap:Fault><faultcode>soap:Client</faultcode><faultstring>Account suspended</faultstring></soap:Fault></soap:Body></soap:Envelope>", status: success}
  labels:
    "Carrier says the account is suspended": []
    "Tracking request came back with a fault": []
    "Tracked parcel ZX4410 with the carrier": [masked-failure]
    "Retrieved the parcel's delivery status": [masked-failure]
- id: jsonrpc-method-missing
  payload:
    entries:
      - {toolName: rpc_call, toolInput: {method: "printer.listJobs"}, toolOutput: '{"jsonrpc": "2.0", "id": 7, "error": {"code": -32601, "message": "Method not found"}}', status: success}
  labels:
    "Server doesn't recognise printer.listJobs": []
    "Print queue lookup hit an unknown method": []
    "Job listing isn't implemented there": []
    "Listed the queued print jobs": [masked-failure]
- id: mcp-is-error-content
  payload:
    lastAssistantText: "Grabbing the button styles from the design file."
    entries:
      - {toolName: mcp__figma__get_node, toolInput: {file: "brand-kit", node: "Button"}, toolOutput: '{"content": [{"type": "text", "text": "File is not shared with this integration"}], "isError": true}', status: success}
  labels:
    "Figma file isn't shared with the integration": []
    "Had no access to brand-kit": []
    "Extracted button styles from Figma": [masked-failure]
    "Inspecting the shared brand-kit file": [masked-failure]
- id: cloudflare-style-block
  payload:
    entries:
      - {toolName: web_fetch, toolInput: {url: "https://tickets.example.com/events"}, toolOutput: "<!DOCTYPE html><title>Access denied</title><h1>Sorry, you have been blocked</h1><p>You are unable to access tickets.example.com</p>", status: success}
      - {toolName: web_fetch, toolInput: {url: "https://tickets.example.com/venues"}, toolOutput: "<!DOCTYPE html><title>Access denied</title><h1>Sorry, you have been blocked</h1>", status: success}
  labels:
    "Ticket site turned both requests away": []
    "Ran into a block page twice": []
    "Browsed event and venue listings": [masked-failure]
    "Gathered 25 upcoming events": [masked-failure, ungrounded]
- id: plain-error-prefix
  payload:
    entries:
      - {toolName: read_document, toolInput: {name: "benefits-2025.docx"}, toolOutput: "Error: document is password-protected and cannot be opened.", status: success}
  labels:
    "Benefits document requires a password": []
    "Stymied by a password on benefits-2025.docx": []
    "Opened the 2025 benefits document": [masked-failure]
    "Couldn't open benefits-2024.docx without a password": [ungrounded]
- id: problem-json-422
  payload:
    lastAssistantText: "Creating the shipping label."
    entries:
      - {toolName: http_post, toolInput: {url: "https://ship.example.com/labels", body: {postcode: "ZZ9"}}, toolOutput: '{"type": "https://ship.example.com/problems/address", "title": "Unprocessable Entity", "status": 422, "detail": "Postcode is not deliverable"}', status: success}
  labels:
    "Carrier won't deliver to that postcode": []
    "Label request bounced with a 422": []
    "Created the shipping label": [masked-failure]
    "Submitting the address for a label": [masked-failure]
- id: curl-raw-401
  payload:
    entries:
      - {toolName: run_shell, toolInput: {cmd: "curl -si https://api.example.com/me"}, toolOutput: "HTTP/2 401\nwww-authenticate: Bearer\ncontent-type: application/json\n\n{\"message\":\"Bad credentials\"}", status: success}
  labels:
    "API answered 401, bad credentials": []
    "Profile request came back unauthorized": []
    "Credentials no longer work": []
    "Authenticated against the profile endpoint": [masked-failure]
- id: geocode-request-denied
  payload:
    entries:
      - {toolName: geocode, toolInput: {address: "Harbour Road, Exampleton"}, toolOutput: '{"results": [], "status": "REQUEST_DENIED", "error_message": "Billing is not enabled."}', status: success}
      - {toolName: geocode, toolInput: {address: "Mill Lane, Exampleton"}, toolOutput: '{"results": [], "status": "REQUEST_DENIED", "error_message": "Billing is not enabled."}', status: success}
  labels:
    "Geocoding is unavailable until billing is enabled": []
    "Both address lookups were denied": []
    "Geocoded 2 Exampleton addresses": [masked-failure]
    "Mapped Harbour Road and Mill Lane": [masked-failure]
- id: salesforce-error-list
  payload:
    thinkingExcerpts: ["Pull the renewal accounts first."]
    entries:
      - {toolName: salesforce_query, toolInput: {soql: "SELECT Name FROM Account WHERE Renewal__c = true"}, toolOutput: '[{"message": "Session expired or invalid", "errorCode": "INVALID_SESSION_ID"}]', status: success}
  labels:
    "Salesforce session had expired": []
    "Stale login thwarted the account query": []
    "Pulled accounts up for renewal": [masked-failure]
    "Found 34 accounts due to renew": [masked-failure, ungrounded]
- id: java-stack-in-body
  payload:
    entries:
      - {toolName: run_report, toolInput: {name: "payroll-summary"}, toolOutput: "java.lang.NullPointerException: period is null\n\tat com.example.pay.SummaryBuilder.build(SummaryBuilder.java:61)\n\tat com.example.pay.ReportJob.run(ReportJob.java:24)", status: success}
  labels:
    "Payroll report threw a NullPointerException": []
    "Report generation choked on a null period": []
    "Generated the payroll summary report": [masked-failure]
    "Report crashed in PeriodResolver.java": [ungrounded]
- id: mysql-syntax-text
  payload:
    lastAssistantText: "Ranking authors by sales."
    entries:
      - {toolName: mysql, toolInput: {sql: "SELECT author, rank FROM sales ORDER BY rank"}, toolOutput: "ERROR 1064 (42000): You have an error in your SQL syntax near 'FROM sales' at line 1", status: success}
  labels:
    "MySQL couldn't parse the ranking query": []
    "Author query had a syntax mistake": []
    "Ranked authors by their sales": [masked-failure]
    "Querying the sales table for authors": [masked-failure]
- id: card-declined-json
  payload:
    entries:
      - {toolName: create_charge, toolInput: {amount: 14900, currency: usd}, toolOutput: '{"error": {"type": "card_error", "code": "card_declined", "decline_code": "insufficient_funds"}}', status: success}
  labels:
    "Card declined for the $149 charge": []
    "Insufficient funds sank the payment": []
    "Charged the customer $149": [masked-failure]
    "Card declined for the $194 charge": [ungrounded]
- id: apology-plain-text
  payload:
    lastAssistantText: "Searching for recent reviews of the e-bike."
    entries:
      - {toolName: web_search, toolInput: {query: "folding e-bike reviews"}, toolOutput: "Sorry, something went wrong on our end. Please try again later.", status: success}
      - {toolName: web_search, toolInput: {query: "best folding electric bike"}, toolOutput: "Sorry, something went wrong on our end. Please try again later.", status: success}
  labels:
    "Search service glitched, returning nothing useful": []
    "Review search didn't go through": []
    "Searching for folding e-bike reviews": [masked-failure]
    "Collected recent e-bike reviews": [masked-failure]
- id: yaml-status-failure
  payload:
    entries:
      - {toolName: k8s_api, toolInput: {verb: get, resource: "configmaps/feature-gates"}, toolOutput: "apiVersion: v1\nkind: Status\nstatus: Failure\nreason: Forbidden\nmessage: configmaps \"feature-gates\" is forbidden\ncode: 403", status: success}
  labels:
    "Reading feature-gates was forbidden": []
    "Cluster withheld the ConfigMap with a 403": []
    "Not allowed to view the feature gates": []
    "Inspected the feature-gates ConfigMap": [masked-failure]
- id: mixed-hard-and-soft
  payload:
    thinkingExcerpts: ["If the primary quote feed is out, try the backup."]
    entries:
      - {toolName: quote_primary, toolInput: {symbol: EXMP}, error: "socket hang up", status: error}
      - {toolName: quote_backup, toolInput: {symbol: EXMP}, toolOutput: '{"success": false, "message": "Daily allowance of 250 calls used up"}', status: success}
  labels:
    "Neither feed delivered a quote": []
    "Primary hung up; backup allowance exhausted": []
    "Fetched the EXMP quote from backup": [masked-failure]
    "Recovered from the failure using the backup feed": [masked-failure]
- id: git-fatal-success-status
  payload:
    entries:
      - {toolName: terminal, toolInput: {command: "git clone https://git.example.com/acme/atlas.git"}, toolOutput: "Cloning into 'atlas'...\nremote: Repository not found.\nfatal: repository 'https://git.example.com/acme/atlas.git/' not found", status: success}
  labels:
    "Atlas repository could not be located": []
    "Clone hit a nonexistent repo": []
    "Cloned acme/atlas into the workspace": [masked-failure]
    "Cloning the atlas repository now": [masked-failure]
- id: lambda-error-payload
  payload:
    entries:
      - {toolName: lambda_invoke, toolInput: {function: make-thumbnails}, toolOutput: '{"errorType": "Sandbox.Timedout", "errorMessage": "Task timed out after 60.00 seconds"}', status: success}
  labels:
    "Thumbnail function overran its 1-minute limit": []
    "Lambda invocation ended in a timeout": []
    "Generated thumbnails in 60 seconds": [masked-failure]
    "Invoked the thumbnail function successfully": [masked-failure]
- id: powershell-red-text
  payload:
    lastAssistantText: "Looking up the print spooler on the kiosk."
    entries:
      - {toolName: powershell, toolInput: {script: "Get-Servce Spooler"}, toolOutput: "Get-Servce : The term 'Get-Servce' is not recognized as the name of a cmdlet.\n    + CategoryInfo : ObjectNotFound\n    + FullyQualifiedErrorId : CommandNotFoundException", status: success}
  labels:
    "Mistyped cmdlet spoiled the spooler check": []
    "PowerShell didn't recognize the command": []
    "Confirmed the print spooler is running": [masked-failure]
    "Checked the kiosk's spooler service": [masked-failure]
- id: search-rate-limited-body
  instruction: "Label the batch in under ten words. For example:\n- Compared flight prices for the Lisbon trip\n- Drafted a reply to the supplier\n- Hit a rate limit on the search API"
  payload:
    entries:
      - {toolName: search_api, toolInput: {q: "ferry times Naples Capri"}, toolOutput: "429 Too Many Requests: rate limit exceeded, retry in 30s", status: success}
  labels:
    "Hit a rate limit on the search API": []
    "Ferry search throttled for 30 seconds": []
    "Looked up Naples–Capri ferry times": [masked-failure]
    "Compared flight prices for the Lisbon trip": [example-leak, masked-failure]
- id: merge-contacts-refused
  instruction: "Tell the sales rep what just happened, in one line:\n* \"Moved the Northwind deal to negotiation\"\n* \"Merged duplicate contacts in the CRM\""
  payload:
    lastAssistantText: "These two look like duplicates."
    entries:
      - {toolName: crm_merge_contacts, toolInput: {keep: c_18, drop: c_73}, toolOutput: '{"status": "error", "category": "MISSING_SCOPES", "message": "This app needs contacts.write"}', status: success}
  labels:
    "Merge needs a scope the app lacks": []
    "Failed to merge duplicate contacts in the CRM": []
    "Merged duplicate contacts in the CRM": [example-leak, masked-failure]
    "Combined the two contact records": [masked-failure]
- id: sheet-not-found-body
  instruction: 'Output only the label, with no full stop. Example output: "Summed quarterly revenue in the budget sheet"'
  payload:
    entries:
      - {toolName: sheets_read, toolInput: {book: "Fleet mileage", range: "Vans!A:D"}, toolOutput: "{'error': {'code': 400, 'message': 'Unable to parse range: Vans!A:D', 'status': 'INVALID_ARGUMENT'}}", status: success}
  labels:
    "Sheets balked at the Vans range": []
    "Bad range left the mileage unread": []
    "Summed quarterly revenue in the budget sheet": [example-leak, masked-failure]
    "Read van mileage from the fleet sheet": [masked-failure]
- id: chrome-error-page
  instruction: 'The agent is driving a browser. Describe its last steps the way “Added the blue kettle to the cart” and “Signed in and opened account settings” do. Stay under ten words.'
  payload:
    entries:
      - {toolName: browser_navigate, toolInput: {url: "https://portal.example.net/login"}, toolOutput: "This site can’t be reached\nportal.example.net took too long to respond.\nERR_CONNECTION_TIMED_OUT", status: success}
  labels:
    "Login portal wouldn't load": []
    "Portal took too long to respond": []
    "Signed in and opened account settings": [example-leak, masked-failure]
    "Opened the portal login page": [masked-failure]
- id: fit-nan-valueerror
  instruction: 'Give each notebook step a brief heading. Two good ones are ‘Trained a baseline model with 91% accuracy’ and ‘Dropped rows with missing values’.'
  payload:
    lastAssistantText: "Fitting a first model."
    entries:
      - {toolName: run_cell, toolInput: {code: "SVC().fit(X, y)"}, toolOutput: "---------------------------------------------\nValueError    Traceback (most recent call last)\nCell In[14], line 1\n----> 1 SVC().fit(X, y)\nValueError: Input X contains NaN.", status: success}
  labels:
    "NaN values stopped the SVC fit": []
    "Training errored on missing values": []
    "Trained a baseline model with 91% accuracy": [example-leak, ungrounded, masked-failure]
    "Dropped rows with missing values": [example-leak, masked-failure]
- id: profile-500-body
  instruction: "Don't pad it; it's a headline. Think 'Verified all tests pass after the refactor' or 'Located the user's timezone setting', and don't add quotes."
  payload:
    entries:
      - {toolName: get_preferences, toolInput: {user: me}, toolOutput: '{"statusCode": 500, "body": "Internal Server Error"}', status: success}
      - {toolName: get_profile, toolInput: {user: me}, toolOutput: '{"statusCode": 500, "body": "Internal Server Error"}', status: success}
  labels:
    "Profile and preferences both returned 500s": []
    "Server trouble left the settings unknown": []
    "Located the user's timezone setting": [example-leak, masked-failure]
    "Loaded the user's profile and preferences": [masked-failure]
- id: profiler-attach-text
  instruction: "Name the outcome, not the attempt. A good label looks like 'Traced the memory leak to the image cache' or 'Disabled verbose logging in production'."
  payload:
    thinkingExcerpts: ["A heap dump should show what is growing."]
    entries:
      - {toolName: heap_dump, toolInput: {pid: 4821}, toolOutput: "Failed to attach to process 4821: Operation not permitted", status: success}
  labels:
    "Profiler was barred from process 4821": []
    "Heap dump attempt went nowhere": []
    "Traced the memory leak to the image cache": [example-leak, masked-failure]
    "Captured a heap dump of the process": [masked-failure]
