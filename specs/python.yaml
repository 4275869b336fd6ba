openapi: 3.1.0
info:
  title: Python
  version: "1"
paths:
  /run:
    post:
      operationId: run_python
      summary: Run a Python program in /workspace, and get what it prints.
      description: >-
        Only files last between calls: processes, variables and the working directory do not.
        Keep scratch files in /tmp. There is no network.
      x-toolgym-effect: destructive
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [code]
              properties:
                code:
                  type: string
                  contentMediaType: text/x-python
                  maxLength: 30000
                  examples: ["print(6 * 7)"]
      responses:
        "200":
          description: How it ended, and what it printed.
          content:
            application/json:
              schema:
                type: object
                required: [exit_code, stdout, stderr]
                properties:
                  exit_code: {type: integer}
                  stdout: {type: string}
                  stderr: {type: string}
                  note: {type: string}
