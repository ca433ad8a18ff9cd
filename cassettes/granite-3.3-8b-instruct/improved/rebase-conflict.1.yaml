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
            "content": "Intent (assistant's last message): Bringing the branch up to date.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"git fetch origin\"}) → \n- run_shell({\"cmd\":\"git rebase origin/main\"}) → ERROR: CONFLICT (content): Merge conflict in src/router.ts\n\nHeader:"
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
          "id": "chatcmpl-580",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Rebase failed due to merge conflict in 'src/router.ts'."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 155,
            "completion_tokens": 16,
            "total_tokens": 171
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12009'
    status:
      code: 200
      message: OK
version: 1
