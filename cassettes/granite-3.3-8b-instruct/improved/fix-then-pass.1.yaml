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
            "content": "Intent (assistant's last message): Why does the last page of results never show?\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"app/paging.py\",\"lines\":\"12-13\"}) → def page_count(total, size):\n    return total // size\n\nHeader:"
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
          "id": "chatcmpl-192",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The function 'page_count' in 'paging.py' returns integer division of total items by page size, potentially causing incomplete last page display."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 148,
            "completion_tokens": 31,
            "total_tokens": 179
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15803'
    status:
      code: 200
      message: OK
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
            "content": "Previous headers in this run (most recent last):\n- The function 'page_count' in 'paging.py' returns integer division of total items by page size, potentially causing incomplete last page display.\n\nIntent (assistant's last message): The division rounds down, so a partial page is lost.\n\nWhat it called, and what came back (do not restate these):\n- edit_file({\"path\":\"app/paging.py\",\"old\":\"total // size\",\"new\":\"math.ceil(total / size)\"}) → 1 replacement made\n- run_shell({\"cmd\":\"pytest -q tests/test_paging.py\"}) → 14 passed in 0.31s\n\nHeader:"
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
          "id": "chatcmpl-446",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The 'page_count' function in 'paging.py' now uses ceil for accurate last page display, with tests passing successfully."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 224,
            "completion_tokens": 28,
            "total_tokens": 252
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '27041'
    status:
      code: 200
      message: OK
version: 1
