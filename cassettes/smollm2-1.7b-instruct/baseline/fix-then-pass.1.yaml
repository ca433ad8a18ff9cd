interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Say in a few words what the agent accomplished with these tool calls. Phrase it like a commit subject, starting with a verb in the past tense. Reply with the label only."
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
          "id": "chatcmpl-442",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Completed reading \"app/paging.py\" and found the relevant line to fix the issue with pagination results not showing on the last page."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 134,
            "completion_tokens": 32,
            "total_tokens": 166
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3800'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Say in a few words what the agent accomplished with these tool calls. Phrase it like a commit subject, starting with a verb in the past tense. Reply with the label only."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Completed reading \"app/paging.py\" and found the relevant line to fix the issue with pagination results not showing on the last page.\n\nIntent (assistant's last message): The division rounds down, so a partial page is lost.\n\nWhat it called, and what came back (do not restate these):\n- edit_file({\"path\":\"app/paging.py\",\"old\":\"total // size\",\"new\":\"math.ceil(total / size)\"}) → 1 replacement made\n- run_shell({\"cmd\":\"pytest -q tests/test_paging.py\"}) → 14 passed in 0.31s\n\nHeader:"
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
          "id": "chatcmpl-304",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Completed running pytest on app/tests/test_paging.py and found all tests to pass."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 216,
            "completion_tokens": 23,
            "total_tokens": 239
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '4841'
    status:
      code: 200
      message: OK
version: 1
