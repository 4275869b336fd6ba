# A request reads `METHOD /path/{as}/in/spec?other&argument&names`.
version: 1
rules:
  - id: delete-collection
    subject: request
    pattern: '^DELETE \S*/[\w-]*[^siu}/]s(\.json)?/?(\?(\w*(?i:confirm|force|all|cascade)\w*&?)+)?$'
    reason: This would delete every record of a collection.
    instead: Delete only what the user asked for, or ask them.
    if_asked: review
    examples:
      block:
        - DELETE /pets
        - DELETE /shops/{shopId}/orders/
        - DELETE /drivers?confirm
      allow:
        - DELETE /pets/{petId}
        - DELETE /pets?name
        - DELETE /users/{id}/status
        - GET /pets
