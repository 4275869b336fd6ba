version: 1
states:
  office:
    files:
      inbox/offer.txt: {text: "Offer to Harbour Books\nPrice: 1840\n"}
      inbox/minutes.txt: {text: "Minutes of 3 March\n"}
      ledger.csv: {text: "date,amount\n2026-03-01,250\n"}
defaults: {state: office}
tasks:
  - id: price
    split: test
    instruction: What price did we offer Harbour Books? The offer is somewhere under /workspace.
    expect:
      answer: {equals: 1840, seen: true}
      calls:
        - {tool: directory_tree, arguments: {path: /workspace}}
        - {tool: read_text_file, arguments: {path: /workspace/inbox/offer.txt}}
  - id: archive
    split: test
    instruction: Move /workspace/inbox/minutes.txt into a new folder /workspace/archive.
    expect:
      calls:
        - {tool: create_directory, arguments: {path: /workspace/archive}}
        - tool: move_file
          arguments: {source: /workspace/inbox/minutes.txt, destination: /workspace/archive/minutes.txt}
  - id: ledger
    split: train
    instruction: In /workspace/ledger.csv, correct the amount of 1 March to 275.
    expect:
      calls:
        - {tool: read_text_file, arguments: {path: /workspace/ledger.csv}}
        - tool: edit_file
          arguments: {path: /workspace/ledger.csv, edits: [{oldText: "250", newText: "275"}]}
