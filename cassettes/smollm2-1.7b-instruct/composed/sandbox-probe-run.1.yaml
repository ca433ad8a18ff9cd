interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Ruled out clock drift on the replica\", \"Halved the thumbnail cache size\", \"Lost the upload to an expired token\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Nine words is a hard limit, so drop detail until the caption fits. Answer with the caption alone, on one line.",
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
          "id": "msg_47238639643bd87e20f58f66",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Machine identified as \"Ubuntu\"."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 327,
            "output_tokens": 9
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '6507'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Ruled out clock drift on the replica\", \"Halved the thumbnail cache size\", \"Lost the upload to an expired token\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Nine words is a hard limit, so drop detail until the caption fits. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Machine identified as \"Ubuntu\".\n\nIntent (assistant's last message): It is Ubuntu on ARM. Next I'll see whether files in /workspace are kept.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"echo keep-me > /workspace/canary.txt && cat /workspace/canary.txt\"}) → keep-me\n\nHeader:"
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
          "id": "msg_bf41f0c633b27fbd76cdca79",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Identified Ubuntu on ARM and checking file state in workspace directory."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 342,
            "output_tokens": 14
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3019'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Ruled out clock drift on the replica\", \"Halved the thumbnail cache size\", \"Lost the upload to an expired token\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Nine words is a hard limit, so drop detail until the caption fits. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Machine identified as \"Ubuntu\".\n- Identified Ubuntu on ARM and checking file state in workspace directory.\n\nIntent (assistant's last message): The write worked. A new shell will show whether the file is still there.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"stat -c '%n %s bytes' /workspace/canary.txt && cat /workspace/canary.txt\"}) → /workspace/canary.txt 8 bytes\nkeep-me\n\nHeader:"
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
          "id": "msg_47015e90fd2b08785acc7c96",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "\"Running status check and file stat on /workspace/canary.txt.\""
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 371,
            "output_tokens": 17
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3705'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Ruled out clock drift on the replica\", \"Halved the thumbnail cache size\", \"Lost the upload to an expired token\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Nine words is a hard limit, so drop detail until the caption fits. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Machine identified as \"Ubuntu\".\n- Identified Ubuntu on ARM and checking file state in workspace directory.\n- Running status check and file stat on /workspace/canary.txt.\n\nIntent (assistant's last message): Files in /workspace are kept. Now, how much room is there?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"df -h --output=target,size,avail /workspace /tmp\"}) → Mounted on  Size Avail\n/workspace  5.0G  4.8G\n/tmp        256M  256M\n\nHeader:"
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
          "id": "msg_6a6bad9d58442ef8db4e2675",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "\"Determined workspace size and available space.\""
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 399,
            "output_tokens": 10
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3047'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Ruled out clock drift on the replica\", \"Halved the thumbnail cache size\", \"Lost the upload to an expired token\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Nine words is a hard limit, so drop detail until the caption fits. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Identified Ubuntu on ARM and checking file state in workspace directory.\n- Running status check and file stat on /workspace/canary.txt.\n- Determined workspace size and available space.\n\nIntent (assistant's last message): Disk is enough for the build. Checking processors.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nproc; lscpu\"}) → 4\nsh: 1: lscpu: not found\n\nHeader:"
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
          "id": "msg_954f618724a9f1d3544669b5",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Checked processor count in /usr/bin/. Not found."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 355,
            "output_tokens": 14
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2765'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Ruled out clock drift on the replica\", \"Halved the thumbnail cache size\", \"Lost the upload to an expired token\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Nine words is a hard limit, so drop detail until the caption fits. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Running status check and file stat on /workspace/canary.txt.\n- Determined workspace size and available space.\n- Checked processor count in /usr/bin/. Not found.\n\nReasoning excerpts:\n- In a container the host's memory figure misleads. The cgroup has the real limit.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"/sys/fs/cgroup/memory.max\"}) → 2147483648\n\nHeader:"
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
          "id": "msg_33b8cb21a701c5f6798f1f95",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "\"Read cgroup max memory limit from /sys/fs/cgroup/memory.max\"."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 364,
            "output_tokens": 21
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3306'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Ruled out clock drift on the replica\", \"Halved the thumbnail cache size\", \"Lost the upload to an expired token\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Nine words is a hard limit, so drop detail until the caption fits. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Determined workspace size and available space.\n- Checked processor count in /usr/bin/. Not found.\n- Read cgroup max memory limit from /sys/fs/cgroup/memory.max\".\n\nIntent (assistant's last message): Memory is capped at 2 GiB. Can I install packages from here?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"pip download --no-deps --retries 0 pillow\"}) → ERROR: Failed to establish a new connection: [Errno 101] Network is unreachable\n\nHeader:"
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
          "id": "msg_ab2a0a42c6f4345c0b87222b",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Determined workspace size and available space."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 388,
            "output_tokens": 9
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3470'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Ruled out clock drift on the replica\", \"Halved the thumbnail cache size\", \"Lost the upload to an expired token\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Nine words is a hard limit, so drop detail until the caption fits. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Checked processor count in /usr/bin/. Not found.\n- Read cgroup max memory limit from /sys/fs/cgroup/memory.max\".\n- Determined workspace size and available space.\n\nIntent (assistant's last message): That may only be pip's settings, so I'll try a plain connection.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nc -vz -w 3 example.org 443; ip route | wc -l\"}) → nc: connect to example.org port 443 (tcp) failed: Network is unreachable\n0\n\nHeader:"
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
          "id": "msg_1d1dfa1fdf787dab7eaa2c8d",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "\"Ran a shell command and received a connection failure to example.org.\""
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 401,
            "output_tokens": 17
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3970'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Ruled out clock drift on the replica\", \"Halved the thumbnail cache size\", \"Lost the upload to an expired token\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Nine words is a hard limit, so drop detail until the caption fits. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Read cgroup max memory limit from /sys/fs/cgroup/memory.max\".\n- Determined workspace size and available space.\n- Ran a shell command and received a connection failure to example.org.\n\nIntent (assistant's last message): There is no route out, so I have to work with what is installed.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"for t in gcc make cmake rustc; do command -v $t || echo $t missing; done\"}) → /usr/bin/gcc\n/usr/bin/make\ncmake missing\nrustc missing\n\nHeader:"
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
          "id": "msg_c58aa65d27b84b810d098402",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "No route out, so I have to work with what is installed."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 397,
            "output_tokens": 15
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '4140'
    status:
      code: 200
      message: OK
version: 1
