openapi: 3.1.0
info:
  title: Shell
  version: "1"
paths:
  /run:
    post:
      operationId: run_shell
      summary: Run a bash command in /workspace.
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
              required: [command]
              properties:
                command:
                  type: string
                  contentMediaType: application/x-sh
                  maxLength: 30000
                  examples: ["ls -l"]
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
