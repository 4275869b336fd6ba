openapi: 3.1.0
info:
  title: SQL
  version: "1"
  description: A SQLite database that lives in memory for one episode.
paths:
  /tables:
    get:
      operationId: list_tables
      summary: List the database's tables, with the number of rows in each.
      responses:
        "200":
          description: The tables.
          content:
            application/json:
              schema:
                type: object
                required: [tables]
                properties:
                  tables:
                    type: array
                    items:
                      type: object
                      properties:
                        name: {type: string}
                        rows: {type: integer}
  /tables/{table}:
    get:
      operationId: describe_table
      summary: Show a table's columns and its first rows.
      parameters:
        - {name: table, in: path, required: true, schema: {type: string, examples: [orders, jobs]}}
      responses:
        "200":
          description: The table's definition, and up to three rows.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Rows"
                  - properties:
                      definition: {type: string}
  /query:
    post:
      operationId: run_sql
      summary: Run SQL on the SQLite database.
      description: Each call is one transaction. With several statements, the last one's rows are returned.
      x-toolgym-effect: destructive
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [query]
              properties:
                query:
                  type: string
                  contentMediaType: application/sql
                  maxLength: 20000
                  examples: [SELECT name FROM sqlite_master]
      responses:
        "200":
          description: The rows of a query, or the number of rows that a change touched.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Rows"
                  - properties:
                      rows_changed: {type: integer}
components:
  schemas:
    Rows:
      type: object
      properties:
        columns: {type: array, items: {type: string}}
        rows: {type: array, items: {type: array}}
        note: {type: string}
