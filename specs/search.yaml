openapi: 3.1.0
info:
  title: Search
  version: "1"
  description: Keyword search over a collection of documents.
x-toolgym-settings:
  documents:
    type: string
    format: text-folder
    description: A folder of text and Markdown files, searched in place of the invented articles.
  page_chars:
    type: integer
    minimum: 500
    maximum: 5000
    default: 3000
    description: The most characters on one page of a document.
paths:
  /search:
    get:
      operationId: search_documents
      summary: Search the documents by keywords, and get the best matches with a snippet of each.
      parameters:
        - name: query
          in: query
          required: true
          description: Words or a name. Case, accents and word order do not matter.
          schema: {type: string, maxLength: 500, examples: [ship launched, born in]}
        - name: limit
          in: query
          description: The most results to return.
          schema: {type: integer, minimum: 1, maximum: 20, default: 8}
      responses:
        "200":
          description: The best matches first, and how many documents match in all.
          content:
            application/json:
              schema:
                type: object
                required: [results, matches]
                properties:
                  results:
                    type: array
                    items:
                      type: object
                      required: [id, title, page, snippet]
                      properties:
                        id: {type: string}
                        title: {type: string}
                        page: {type: integer}
                        snippet: {type: string}
                  matches: {type: integer}
  /documents/{id}:
    get:
      operationId: read_document
      summary: Read a document, one page at a time.
      parameters:
        - name: id
          in: path
          required: true
          description: The document's id, from a search result.
          schema: {type: string, maxLength: 4096}
        - name: page
          in: query
          schema: {type: integer, minimum: 1, default: 1}
      responses:
        "200":
          description: One page, and the titles of the documents that it links to.
          content:
            application/json:
              schema:
                type: object
                required: [id, title, text, links, page, pages]
                properties:
                  id: {type: string}
                  title: {type: string}
                  text: {type: string}
                  links: {type: array, items: {type: string}}
                  page: {type: integer}
                  pages: {type: integer}
