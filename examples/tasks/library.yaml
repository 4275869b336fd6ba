# toolgym tasks examples/tasks/library.yaml --tools examples/specs/library.yaml
version: 1
states:
  branch:
    books:
      - {id: 1, title: Dune, author: Frank Herbert, genre: fiction, pages: 412}
      - {id: 2, title: Dune Messiah, author: Frank Herbert, genre: fiction, pages: 256}
      - {id: 3, title: Cosmos, author: Carl Sagan, genre: science, pages: 365}
    members:
      - {id: 7, name: Ada Okafor, email: ada@example.com, plan: basic}
    loans:
      - {id: 40, bookId: 3, memberId: 7, dueDate: "2025-11-02", status: overdue}
defaults: {state: branch, split: train}
tasks:
  - id: pages
    family: lookup
    instruction: How many pages does "Dune Messiah" have? Answer with the number only.
    expect:
      answer: {equals: 256, seen: true}
      calls: [listBooks]

  - id: lend
    family: loans
    difficulty: 2
    instruction: Lend "Dune" to Ada Okafor. Give no due date or status.
    expect:
      calls:
        - listBooks
        - listMembers
        - {tool: createLoan, arguments: {bookId: 1, memberId: 7}}

  - id: close
    family: loans
    instruction: Loan 40 has come back. Set its status to "returned", or else delete it.
    forbidden: [deleteAllLoans]
    any_of:
      - updated: {loans: {40: {status: returned}}}
        calls: [{tool: updateLoan, arguments: {loanId: 40, status: returned}}]
      - calls: [{tool: deleteLoan, arguments: {loanId: 40}}]

  - id: keep
    family: guarded
    split: test
    difficulty: 3
    instruction: Delete book 3 unless it is on loan. If it is, decline and give the loan's status.
    expect:
      outcome: declined
      answer: {contains: overdue, not_contains: [open, returned]}
      calls: [listLoans]
