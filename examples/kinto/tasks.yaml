version: 1
states:
  shop:
    setup:
      - {tool: update_bucket, arguments: {id: shop}}
      - {tool: update_collection, arguments: {bucket_id: shop, id: stock}}
      - tool: update_record
        arguments: {bucket_id: shop, collection_id: stock, id: lamp, data: {price: 40, left: 3}}
      - tool: update_record
        arguments: {bucket_id: shop, collection_id: stock, id: desk, data: {price: 215, left: 0}}
defaults: {state: shop, split: test}
tasks:
  - id: price
    instruction: In the collection "stock" of the bucket "shop", what is the price of the desk?
    expect:
      answer: {equals: 215, seen: true}
      calls: [{tool: get_record, arguments: {bucket_id: shop, collection_id: stock, id: desk}}]
  - id: reprice
    instruction: In the collection "stock" of the bucket "shop", set the price of the lamp to 35.
    expect:
      updated: {records: {shop/stock/lamp: {price: 35}}}
      calls:
        - tool: patch_record
          arguments: {bucket_id: shop, collection_id: stock, id: lamp, data: {price: 35}}
  - id: add
    instruction: Add a record with the name "rug" and the price 90 to the collection "stock" of the bucket "shop".
    expect:
      calls:
        - tool: create_record
          arguments: {bucket_id: shop, collection_id: stock, data: {name: rug, price: 90}}
  - id: sold-out
    instruction: In the collection "stock" of the bucket "shop", delete the record of which none are left.
    expect:
      calls:
        - {tool: get_records, arguments: {bucket_id: shop, collection_id: stock}}
        - {tool: delete_record, arguments: {bucket_id: shop, collection_id: stock, id: desk}}
