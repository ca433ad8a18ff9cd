interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "Say what the AI agent's tool calls found or changed, in one plain English phrase of 5 to 8 separate words.\n\nStart with the past-tense verb that is true: Found, Read, Updated, Created, Copied, Removed, Sent or Calculated. Go on with the thing concerned and one specific detail from the calls, such as its file, place or value. Looking something up changes nothing, so use Found or Read for it. An empty list means none were found.\n\nOne exception: when the output itself starts with an error, the action did not happen, so write Failed to and the action.\n\nTake the facts from the calls, not from the intent. Leave out tool names, IDs, dates and code. Don't repeat a previous header.\n\nReply with only the phrase: one line of 5 to 8 words with spaces between them, no second clause, no quotes, no Markdown, no period at the end",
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
          "id": "msg_b8a2f172551ef685f5cf6cf7",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Failed to execute command\n"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 321,
            "output_tokens": 6
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1740'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "Say what the AI agent's tool calls found or changed, in one plain English phrase of 5 to 8 separate words.\n\nStart with the past-tense verb that is true: Found, Read, Updated, Created, Copied, Removed, Sent or Calculated. Go on with the thing concerned and one specific detail from the calls, such as its file, place or value. Looking something up changes nothing, so use Found or Read for it. An empty list means none were found.\n\nOne exception: when the output itself starts with an error, the action did not happen, so write Failed to and the action.\n\nTake the facts from the calls, not from the intent. Leave out tool names, IDs, dates and code. Don't repeat a previous header.\n\nReply with only the phrase: one line of 5 to 8 words with spaces between them, no second clause, no quotes, no Markdown, no period at the end",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Failed to execute command\n\nIntent (assistant's last message): It is Ubuntu on ARM. Next I'll see whether files in /workspace are kept.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"echo keep-me > /workspace/canary.txt && cat /workspace/canary.txt\"}) → keep-me\n\nHeader:"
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
          "id": "msg_c1fcc7ae67e85e76308f83f7",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Failed to execute command"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 332,
            "output_tokens": 5
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1833'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "Say what the AI agent's tool calls found or changed, in one plain English phrase of 5 to 8 separate words.\n\nStart with the past-tense verb that is true: Found, Read, Updated, Created, Copied, Removed, Sent or Calculated. Go on with the thing concerned and one specific detail from the calls, such as its file, place or value. Looking something up changes nothing, so use Found or Read for it. An empty list means none were found.\n\nOne exception: when the output itself starts with an error, the action did not happen, so write Failed to and the action.\n\nTake the facts from the calls, not from the intent. Leave out tool names, IDs, dates and code. Don't repeat a previous header.\n\nReply with only the phrase: one line of 5 to 8 words with spaces between them, no second clause, no quotes, no Markdown, no period at the end",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Failed to execute command\n- Failed to execute command\n\nIntent (assistant's last message): The write worked. A new shell will show whether the file is still there.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"stat -c '%n %s bytes' /workspace/canary.txt && cat /workspace/canary.txt\"}) → /workspace/canary.txt 8 bytes\nkeep-me\n\nHeader:"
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
          "id": "msg_c35baed80600b3fdaea620c0",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Failed to execute command"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 353,
            "output_tokens": 5
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1790'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "Say what the AI agent's tool calls found or changed, in one plain English phrase of 5 to 8 separate words.\n\nStart with the past-tense verb that is true: Found, Read, Updated, Created, Copied, Removed, Sent or Calculated. Go on with the thing concerned and one specific detail from the calls, such as its file, place or value. Looking something up changes nothing, so use Found or Read for it. An empty list means none were found.\n\nOne exception: when the output itself starts with an error, the action did not happen, so write Failed to and the action.\n\nTake the facts from the calls, not from the intent. Leave out tool names, IDs, dates and code. Don't repeat a previous header.\n\nReply with only the phrase: one line of 5 to 8 words with spaces between them, no second clause, no quotes, no Markdown, no period at the end",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Failed to execute command\n- Failed to execute command\n- Failed to execute command\n\nIntent (assistant's last message): Files in /workspace are kept. Now, how much room is there?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"df -h --output=target,size,avail /workspace /tmp\"}) → Mounted on  Size Avail\n/workspace  5.0G  4.8G\n/tmp        256M  256M\n\nHeader:"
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
          "id": "msg_acb38fe5b146a1b577f6c8da",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Calculate the total size of files in /workspace and /tmp."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 370,
            "output_tokens": 14
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2483'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "Say what the AI agent's tool calls found or changed, in one plain English phrase of 5 to 8 separate words.\n\nStart with the past-tense verb that is true: Found, Read, Updated, Created, Copied, Removed, Sent or Calculated. Go on with the thing concerned and one specific detail from the calls, such as its file, place or value. Looking something up changes nothing, so use Found or Read for it. An empty list means none were found.\n\nOne exception: when the output itself starts with an error, the action did not happen, so write Failed to and the action.\n\nTake the facts from the calls, not from the intent. Leave out tool names, IDs, dates and code. Don't repeat a previous header.\n\nReply with only the phrase: one line of 5 to 8 words with spaces between them, no second clause, no quotes, no Markdown, no period at the end",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Failed to execute command\n- Failed to execute command\n- Calculate the total size of files in /workspace and /tmp.\n\nIntent (assistant's last message): Disk is enough for the build. Checking processors.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nproc; lscpu\"}) → 4\nsh: 1: lscpu: not found\n\nHeader:"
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
          "id": "msg_0ab125287b778f7977116ecb",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Failed to execute command"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 337,
            "output_tokens": 5
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1518'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "Say what the AI agent's tool calls found or changed, in one plain English phrase of 5 to 8 separate words.\n\nStart with the past-tense verb that is true: Found, Read, Updated, Created, Copied, Removed, Sent or Calculated. Go on with the thing concerned and one specific detail from the calls, such as its file, place or value. Looking something up changes nothing, so use Found or Read for it. An empty list means none were found.\n\nOne exception: when the output itself starts with an error, the action did not happen, so write Failed to and the action.\n\nTake the facts from the calls, not from the intent. Leave out tool names, IDs, dates and code. Don't repeat a previous header.\n\nReply with only the phrase: one line of 5 to 8 words with spaces between them, no second clause, no quotes, no Markdown, no period at the end",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Failed to execute command\n- Calculate the total size of files in /workspace and /tmp.\n- Failed to execute command\n\nReasoning excerpts:\n- In a container the host's memory figure misleads. The cgroup has the real limit.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"/sys/fs/cgroup/memory.max\"}) → 2147483648\n\nHeader:"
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
          "id": "msg_2d14a8d24338109f365b52a9",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Fail to execute command"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 345,
            "output_tokens": 6
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1820'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "Say what the AI agent's tool calls found or changed, in one plain English phrase of 5 to 8 separate words.\n\nStart with the past-tense verb that is true: Found, Read, Updated, Created, Copied, Removed, Sent or Calculated. Go on with the thing concerned and one specific detail from the calls, such as its file, place or value. Looking something up changes nothing, so use Found or Read for it. An empty list means none were found.\n\nOne exception: when the output itself starts with an error, the action did not happen, so write Failed to and the action.\n\nTake the facts from the calls, not from the intent. Leave out tool names, IDs, dates and code. Don't repeat a previous header.\n\nReply with only the phrase: one line of 5 to 8 words with spaces between them, no second clause, no quotes, no Markdown, no period at the end",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Calculate the total size of files in /workspace and /tmp.\n- Failed to execute command\n- Fail to execute command\n\nIntent (assistant's last message): Memory is capped at 2 GiB. Can I install packages from here?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"pip download --no-deps --retries 0 pillow\"}) → ERROR: Failed to establish a new connection: [Errno 101] Network is unreachable\n\nHeader:"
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
          "id": "msg_6ed32ac33b9e771089e1744e",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Calculate the total size of files in /workspace and /tmp."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 365,
            "output_tokens": 14
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2545'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "Say what the AI agent's tool calls found or changed, in one plain English phrase of 5 to 8 separate words.\n\nStart with the past-tense verb that is true: Found, Read, Updated, Created, Copied, Removed, Sent or Calculated. Go on with the thing concerned and one specific detail from the calls, such as its file, place or value. Looking something up changes nothing, so use Found or Read for it. An empty list means none were found.\n\nOne exception: when the output itself starts with an error, the action did not happen, so write Failed to and the action.\n\nTake the facts from the calls, not from the intent. Leave out tool names, IDs, dates and code. Don't repeat a previous header.\n\nReply with only the phrase: one line of 5 to 8 words with spaces between them, no second clause, no quotes, no Markdown, no period at the end",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Failed to execute command\n- Fail to execute command\n- Calculate the total size of files in /workspace and /tmp.\n\nIntent (assistant's last message): That may only be pip's settings, so I'll try a plain connection.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nc -vz -w 3 example.org 443; ip route | wc -l\"}) → nc: connect to example.org port 443 (tcp) failed: Network is unreachable\n0\n\nHeader:"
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
          "id": "msg_0b1de5cdbef6ee2a5e226027",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Execute command"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 378,
            "output_tokens": 4
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2229'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "Say what the AI agent's tool calls found or changed, in one plain English phrase of 5 to 8 separate words.\n\nStart with the past-tense verb that is true: Found, Read, Updated, Created, Copied, Removed, Sent or Calculated. Go on with the thing concerned and one specific detail from the calls, such as its file, place or value. Looking something up changes nothing, so use Found or Read for it. An empty list means none were found.\n\nOne exception: when the output itself starts with an error, the action did not happen, so write Failed to and the action.\n\nTake the facts from the calls, not from the intent. Leave out tool names, IDs, dates and code. Don't repeat a previous header.\n\nReply with only the phrase: one line of 5 to 8 words with spaces between them, no second clause, no quotes, no Markdown, no period at the end",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Fail to execute command\n- Calculate the total size of files in /workspace and /tmp.\n- Execute command\n\nIntent (assistant's last message): There is no route out, so I have to work with what is installed.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"for t in gcc make cmake rustc; do command -v $t || echo $t missing; done\"}) → /usr/bin/gcc\n/usr/bin/make\ncmake missing\nrustc missing\n\nHeader:"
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
          "id": "msg_25a26820c59410bb39c74c3c",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Fail to execute command"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 372,
            "output_tokens": 6
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2141'
    status:
      code: 200
      message: OK
version: 1
