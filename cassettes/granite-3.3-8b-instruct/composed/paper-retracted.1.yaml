interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Nine words is a hard limit, so drop detail until the headline fits. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Getting the citation for the study on standing desks.\n\nWhat it called, and what came back (do not restate these):\n- lookup_paper({\"title\":\"Standing desks and recall\"}) → {\"year\":2019,\"citations\":412,\"notice\":\"Retracted in 2022 for duplicated data\"}\n\nHeader:"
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
          "id": "chatcmpl-95",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"2019 Study on Standing Desks Retracted in 2022 for Data Duplication\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 282,
            "completion_tokens": 27,
            "total_tokens": 309
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15816'
    status:
      code: 200
      message: OK
version: 1
