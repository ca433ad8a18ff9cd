interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You write a short caption for one batch of an AI agent's tool calls, for a person following the chat.\n\nRead the outputs, then say in your own plain words what the calls found or changed.\n- Use only facts shown in these calls and their outputs. If unsure, say less.\n- The agent's intent is only a plan. Never report it as a result.\n- If a call only read, searched or computed, tell what it showed. It changed and fixed nothing.\n- If a call changed something, tell what changed.\n- If a call is marked as failed or returned an error, start with Failed and give the reason briefly.\n- Otherwise the call worked, even when its output is empty.\n- If previous headers are listed, say only what is new.\n\nNever copy a call, code, JSON or a sentence from the input. Leave out tool names, long IDs and the number of calls.\n\nWrite one line of 4 to 9 words, ideally 6, like a commit subject: a past-tense verb first, then the specific thing and one key detail. No quotation marks, backticks or Markdown. Answer with the caption alone and stop right after its last word, with no period",
        "messages": [
          {
            "role": "user",
            "content": "Intent (assistant's last message): A quick health check of the server before the deploy.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"uptime -p\"}) → up 6 weeks, 2 days\n- run_shell({\"cmd\":\"df --output=pcent /\"}) → Use%\n 93%\n- run_shell({\"cmd\":\"git status -s\"}) →  M config/queue.yml\n- run_shell({\"cmd\":\"systemctl is-active mailer\"}) → inactive\n- read_file({\"path\":\"/etc/timezone\"}) → Europe/Lisbon\n- run_shell({\"cmd\":\"openssl x509 -noout -enddate -in site.pem\"}) → notAfter=Mar  3 09:14:00 2027 GMT\n\nHeader:"
          }
        ]
      }
    headers:
      content-type:
      - application/json
    method: POST
    uri: https://api.anthropic.com/v1/messages
  response:
    body:
      string: |
        {
          "id": "msg_accc71bc77c4716c1a22519f",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "\"Check server health before deploy\" is planned to run a quick health check of the server, which includes checking system uptime (6 weeks and 2 days), disk usage percentage (93%), Git status in terms of files modified/new, server status using Systemd, timezone configuration (\"Europe/Lisbon\"), and verifying the validity of SSL certificates."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 483,
            "output_tokens": 74
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '7526'
    status:
      code: 200
      message: OK
version: 1
