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
            "content": "Intent (assistant's last message): That should do it. Running the tests.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"pytest -q\"}) → FAILED tests/test_dates.py::test_leap_year - assert 28 == 29\n1 failed, 211 passed in 8.41s\n\nHeader:"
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
          "id": "chatcmpl-27",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Test suite completed with 1 failure, 211 successes in 8.41 seconds. Leap year test failed, expecting 28 days in February for divisible-by-4 years, not 29."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 163,
            "completion_tokens": 50,
            "total_tokens": 213
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '16897'
    status:
      code: 200
      message: OK
version: 1
