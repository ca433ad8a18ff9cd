interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Summarize the primary outcome of the tool calls in a concise, factual statement, as if committing changes. Ensure clarity, avoid redundancy or ambiguity, and guarantee factual accuracy and relevance to the executed tool calls. Limit your response to at most 80 characters."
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
          "id": "chatcmpl-656",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Server up 6 weeks, 93% disk usage, config modified, mailer inactive, timezone Europe/Lisbon, SSL cert valid till Mar 2027."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 260,
            "completion_tokens": 39,
            "total_tokens": 299
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '26620'
    status:
      code: 200
      message: OK
version: 1
