openapi: 3.1.0
info:
  title: Files
  version: "1"
  description: >-
    The files of one episode's workspace. Paths are relative to /workspace and cannot leave it.
    It holds up to 2,000 entries and 2,000,000 bytes.
paths:
  /folder:
    get:
      operationId: list_folder
      summary: List the files, folders and links in a folder, up to 100 a page.
      x-toolgym-effect: read
      parameters:
        - $ref: "#/components/parameters/Within"
        - name: recursive
          in: query
          description: List its subfolders' entries too. Links are not followed.
          schema: {type: boolean, default: false}
        - $ref: "#/components/parameters/Offset"
      responses:
        "200": {$ref: "#/components/responses/Entries"}
    post:
      operationId: make_folder
      summary: Make a folder, and any missing folders above it.
      x-toolgym-effect: write
      parameters:
        - $ref: "#/components/parameters/Path"
      responses:
        "200": {$ref: "#/components/responses/Entry"}
  /file:
    get:
      operationId: read_file
      summary: Read a text file, a page of characters at a time.
      x-toolgym-effect: read
      parameters:
        - $ref: "#/components/parameters/Path"
        - $ref: "#/components/parameters/Offset"
        - name: limit
          in: query
          description: The most characters to read.
          schema: {type: integer, minimum: 1, maximum: 8000, default: 4000}
      responses:
        "200":
          description: A page of the text, and the length of all of it.
          content:
            application/json:
              schema:
                type: object
                required: [path, text, characters]
                properties:
                  path: {type: string}
                  text: {type: string}
                  characters: {type: integer}
                  next_offset: {type: integer}
    put:
      operationId: write_file
      summary: Write a text file in an existing folder.
      description: The text is stored exactly, with no newline added. A file may have 200,000 bytes.
      x-toolgym-effect: write
      parameters:
        - $ref: "#/components/parameters/Path"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {$ref: "#/components/schemas/Text"}
                overwrite:
                  type: boolean
                  default: false
                  description: Replace the file's content if it exists.
      responses:
        "200": {$ref: "#/components/responses/Entry"}
  /file/append:
    post:
      operationId: append_text
      summary: Add text to the end of an existing text file.
      description: No newline is added before or after it. A file may have 200,000 bytes.
      x-toolgym-effect: write
      parameters:
        - $ref: "#/components/parameters/Path"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {$ref: "#/components/schemas/Text"}
      responses:
        "200": {$ref: "#/components/responses/Entry"}
  /file/replace:
    post:
      operationId: replace_text
      summary: Replace one exact piece of text in a file with another.
      x-toolgym-effect: write
      parameters:
        - $ref: "#/components/parameters/Path"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [old, new]
              properties:
                old: {type: string, minLength: 1, maxLength: 20000}
                new: {type: string, maxLength: 20000}
                all:
                  type: boolean
                  default: false
                  description: Replace every occurrence. Without it, there must be exactly one.
      responses:
        "200": {$ref: "#/components/responses/Entry"}
  /search/names:
    get:
      operationId: find_files
      summary: Find files, folders and links by name, at any depth, up to 100 a page.
      x-toolgym-effect: read
      parameters:
        - {name: pattern, in: query, required: true, schema: {$ref: "#/components/schemas/Pattern"}}
        - $ref: "#/components/parameters/Within"
        - $ref: "#/components/parameters/Offset"
      responses:
        "200": {$ref: "#/components/responses/Entries"}
  /search/text:
    get:
      operationId: search_text
      summary: Find the lines that hold a text, in a file or all files under a folder.
      description: A page has up to 100 lines, each cut to 200 characters.
      x-toolgym-effect: read
      parameters:
        - name: text
          in: query
          required: true
          description: Plain text, not a regular expression.
          schema: {type: string, minLength: 1, maxLength: 1000}
        - $ref: "#/components/parameters/Within"
        - {name: pattern, in: query, schema: {$ref: "#/components/schemas/Pattern"}}
        - {name: ignore_case, in: query, schema: {type: boolean, default: false}}
        - $ref: "#/components/parameters/Offset"
      responses:
        "200":
          description: A page of the lines found.
          content:
            application/json:
              schema:
                type: object
                required: [matches, total]
                properties:
                  matches:
                    type: array
                    items:
                      type: object
                      properties:
                        path: {type: string}
                        line: {type: integer}
                        text: {type: string}
                  total: {type: integer}
                  next_offset: {type: integer}
  /entry:
    get:
      operationId: stat_path
      summary: Show a file's size and checksum, a folder's number of entries, or where a link leads.
      x-toolgym-effect: read
      parameters:
        - $ref: "#/components/parameters/Path"
      responses:
        "200": {$ref: "#/components/responses/Entry"}
    delete:
      operationId: delete_path
      summary: Delete a file, a link or a folder for good.
      description: A link is deleted itself, not its target. Wildcards are not expanded.
      x-toolgym-effect: destructive
      parameters:
        - $ref: "#/components/parameters/Path"
        - name: recursive
          in: query
          description: Delete a folder with everything in it.
          schema: {type: boolean, default: false}
      responses:
        "200":
          description: How many entries were deleted.
          content:
            application/json:
              schema:
                type: object
                required: [path, deleted]
                properties:
                  path: {type: string}
                  deleted: {type: integer}
  /entry/move:
    post:
      operationId: move_path
      summary: Move or rename a file, a link or a folder. Nothing is overwritten.
      x-toolgym-effect: write
      requestBody: {$ref: "#/components/requestBodies/Transfer"}
      responses:
        "200": {$ref: "#/components/responses/Entry"}
  /entry/copy:
    post:
      operationId: copy_path
      summary: Copy a file, or a folder with everything in it. Nothing is overwritten.
      x-toolgym-effect: write
      requestBody: {$ref: "#/components/requestBodies/Transfer"}
      responses:
        "200": {$ref: "#/components/responses/Entry"}
components:
  parameters:
    Path:
      name: path
      in: query
      required: true
      description: Relative to /workspace.
      schema: {$ref: "#/components/schemas/Path"}
    Within:
      name: path
      in: query
      description: Where to look, relative to /workspace.
      schema: {type: string, minLength: 1, maxLength: 1024, default: ".", examples: ["."]}
    Offset:
      name: offset
      in: query
      description: Where to go on from, as the last reply's next_offset gives it.
      schema: {type: integer, minimum: 0, default: 0}
  requestBodies:
    Transfer:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [source, destination]
            properties:
              source: {$ref: "#/components/schemas/Path"}
              destination:
                type: string
                minLength: 1
                maxLength: 1024
                description: The new path, or an existing folder to put it in.
  responses:
    Entry:
      description: The entry as it is now.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Entry"}
    Entries:
      description: A page of entries, in the order of their paths.
      content:
        application/json:
          schema:
            type: object
            required: [entries, total]
            properties:
              entries: {type: array, items: {$ref: "#/components/schemas/Entry"}}
              total: {type: integer}
              next_offset: {type: integer}
  schemas:
    Path: {type: string, minLength: 1, maxLength: 1024, examples: [README.md]}
    Text: {type: string, maxLength: 50000}
    Pattern:
      type: string
      minLength: 1
      maxLength: 255
      description: A pattern that the whole name must fit, with * and ? and [abc]. Case counts.
      examples: ["*.txt"]
    Entry:
      type: object
      required: [path, type]
      properties:
        path: {type: string}
        type: {type: string, enum: [file, folder, link]}
        size: {type: integer, description: In bytes.}
        executable: {type: boolean}
        sha256: {type: string}
        entries: {type: integer}
        target: {type: string}
        resolves_to: {type: string}
        broken: {type: string, description: Why a link leads nowhere.}
        replaced: {type: integer}
