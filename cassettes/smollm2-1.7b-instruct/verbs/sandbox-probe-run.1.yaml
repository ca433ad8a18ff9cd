interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Pick the opening verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or Ruled out. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Reasoning excerpts:\n- Before planning the build I should learn what kind of machine this is.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"head -2 /etc/os-release; uname -m\"}) → PRETTY_NAME=\"Ubuntu 24.04.2 LTS\"\nNAME=\"Ubuntu\"\naarch64\n\nHeader:"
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
          "id": "msg_6b1ff13eafbb702d28b534ff",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "learned about the machine type and got its name, which is \"Ubuntu\" for the machine running this code."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 286,
            "output_tokens": 26
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '4742'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Pick the opening verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or Ruled out. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Intent (assistant's last message): It is Ubuntu on ARM. Next I'll see whether files in /workspace are kept.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"echo keep-me > /workspace/canary.txt && cat /workspace/canary.txt\"}) → keep-me\n\nHeader:"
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
          "id": "msg_f786976862c40707a61aaad1",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Confirmed the presence of /workspace directory contents"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 277,
            "output_tokens": 11
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2255'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Pick the opening verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or Ruled out. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Intent (assistant's last message): The write worked. A new shell will show whether the file is still there.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"stat -c '%n %s bytes' /workspace/canary.txt && cat /workspace/canary.txt\"}) → /workspace/canary.txt 8 bytes\nkeep-me\n\nHeader:"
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
          "id": "msg_fccd4c529c6e318d3ace2451",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "\"Found the stale lock in worker.py\""
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 291,
            "output_tokens": 12
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2763'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Pick the opening verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or Ruled out. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Intent (assistant's last message): Files in /workspace are kept. Now, how much room is there?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"df -h --output=target,size,avail /workspace /tmp\"}) → Mounted on  Size Avail\n/workspace  5.0G  4.8G\n/tmp        256M  256M\n\nHeader:"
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
          "id": "msg_1b7de7444ec466276a3439de",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Confirmed the space usage in /workspace and /tmp."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 301,
            "output_tokens": 14
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2669'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Pick the opening verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or Ruled out. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Intent (assistant's last message): Disk is enough for the build. Checking processors.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nproc; lscpu\"}) → 4\nsh: 1: lscpu: not found\n\nHeader:"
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
          "id": "msg_50a2c33b25c92346051eb10e",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Checking the number of processors failed with error: command not found: lscpu. The disk space was sufficient for the build process to run successfully."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 258,
            "output_tokens": 32
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2937'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Pick the opening verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or Ruled out. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Reasoning excerpts:\n- In a container the host's memory figure misleads. The cgroup has the real limit.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"/sys/fs/cgroup/memory.max\"}) → 2147483648\n\nHeader:"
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
          "id": "msg_d5145fa6acb683ef9273d2c6",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "read_file({\"path\":\"/sys/fs/cgroup/memory.max\"}, 2147483648)"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 266,
            "output_tokens": 31
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3161'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Pick the opening verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or Ruled out. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Intent (assistant's last message): Memory is capped at 2 GiB. Can I install packages from here?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"pip download --no-deps --retries 0 pillow\"}) → ERROR: Failed to establish a new connection: [Errno 101] Network is unreachable\n\nHeader:"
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
          "id": "msg_a39073006bceab0fded6c849",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "\"Wrote pip download --no-deps --retries 0 pillow failure message to agent.log\""
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 286,
            "output_tokens": 24
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '4120'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Pick the opening verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or Ruled out. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Intent (assistant's last message): That may only be pip's settings, so I'll try a plain connection.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nc -vz -w 3 example.org 443; ip route | wc -l\"}) → nc: connect to example.org port 443 (tcp) failed: Network is unreachable\n0\n\nHeader:"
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
          "id": "msg_536dd03c6d49d493e1f392a4",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Wrote \"nc: connect to example.org port 443 (tcp) failed: Network is unreachable\" in worker.py batch log."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 299,
            "output_tokens": 34
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '4317'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Pick the opening verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or Ruled out. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Intent (assistant's last message): There is no route out, so I have to work with what is installed.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"for t in gcc make cmake rustc; do command -v $t || echo $t missing; done\"}) → /usr/bin/gcc\n/usr/bin/make\ncmake missing\nrustc missing\n\nHeader:"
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
          "id": "msg_17fc898824a286cb7154a0d9",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Found the stale lock in worker.py"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 295,
            "output_tokens": 10
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2691'
    status:
      code: 200
      message: OK
version: 1
