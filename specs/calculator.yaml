openapi: 3.1.0
info:
  title: Calculator
  version: "1"
  description: Exact arithmetic on decimal numbers, one operation or one expression at a time.
paths:
  /add:
    post:
      operationId: add
      summary: Add two numbers.
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [a, b]
              properties:
                a: {type: number, description: The first term.}
                b: {type: number, description: The second term.}
      responses:
        "200": {$ref: "#/components/responses/Value"}
  /subtract:
    post:
      operationId: subtract
      summary: Subtract one number from another.
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [a, b]
              properties:
                a: {type: number, description: The number to take from.}
                b: {type: number, description: The number to take away.}
      responses:
        "200": {$ref: "#/components/responses/Value"}
  /multiply:
    post:
      operationId: multiply
      summary: Multiply two numbers.
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [a, b]
              properties:
                a: {type: number, description: The first factor.}
                b: {type: number, description: The second factor.}
      responses:
        "200": {$ref: "#/components/responses/Value"}
  /divide:
    post:
      operationId: divide
      summary: Divide one number by another.
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [a, b]
              properties:
                a: {type: number, description: The number to divide.}
                b: {type: number, description: The number to divide by.}
      responses:
        "200": {$ref: "#/components/responses/Value"}
  /evaluate:
    post:
      operationId: evaluate
      summary: Evaluate an arithmetic expression with + - * / // % ** and parentheses.
      x-toolgym-effect: read
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [expression]
              properties:
                expression:
                  type: string
                  maxLength: 1000
                  examples: ["(12 + 3.5) * 4"]
      responses:
        "200": {$ref: "#/components/responses/Value"}
components:
  responses:
    Value:
      description: The result.
      content:
        application/json:
          schema:
            type: object
            required: [value]
            properties:
              value: {type: number}
