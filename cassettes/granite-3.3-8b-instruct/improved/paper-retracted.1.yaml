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
          "id": "chatcmpl-663",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "2019 study on standing desks retracted in 2022 due to duplicated data, citations: 412."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 162,
            "completion_tokens": 34,
            "total_tokens": 196
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '16741'
    status:
      code: 200
      message: OK
version: 1
