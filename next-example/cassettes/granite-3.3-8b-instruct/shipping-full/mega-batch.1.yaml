interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. If previous headers are listed, say only what is new. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Answer with the caption alone, on one line."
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
          "id": "chatcmpl-726",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Server up 6 weeks, disk usage at 93%, config file modified, mailer service inactive, timezone set to Europe/Lisbon, SSL certificate valid until Mar 2027."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 355,
            "completion_tokens": 43,
            "total_tokens": 398
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '28635'
    status:
      code: 200
      message: OK
version: 1
