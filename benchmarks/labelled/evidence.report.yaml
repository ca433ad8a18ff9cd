# Synthetic and model-labelled: each label with the evidence checks that should flag it.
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
