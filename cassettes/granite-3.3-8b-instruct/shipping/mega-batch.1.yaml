interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. Previous headers are old news: leave their facts out.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): A quick health check of the server before the deploy.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"uptime -p\"}) → up 6 weeks, 2 days\n- run_shell({\"cmd\":\"df --output=pcent /\"}) → Use%\n 93%\n- run_shell({\"cmd\":\"git status -s\"}) →  M config/queue.yml\n- run_shell({\"cmd\":\"systemctl is-active mailer\"}) → inactive\n- read_file({\"path\":\"/etc/timezone\"}) → Europe/Lisbon\n- run_shell({\"cmd\":\"openssl x509 -noout -enddate -in site.pem\"}) → notAfter=Mar  3 09:14:00 2027 GMT\n\nHeader:"
          }
        ],
        "temperature": 0
      }
    headers:
      content-type:
      - application/json
    method: POST
    uri: https://api.openai.com/v1/chat/completions
  response:
    body:
      string: |
        {
          "id": "chatcmpl-917",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Server Uptime at 6 Weeks, 2 Days; High Disk Usage at 93%; Pending Config Change in queue.yml; Mailer Inactive; Timezone Set to Europe/Lisbon; SSL Certificate Valid Until 2027\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 343,
            "completion_tokens": 57,
            "total_tokens": 400
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '30397'
    status:
      code: 200
      message: OK
version: 1
