from toolgym import Call, Context


def is_on_loan(call: Call, context: Context) -> bool:
    loans = context.lookup("listLoans", {})
    out = {loan["bookId"] for loan in loans if loan.get("status") != "returned"}
    return call.arguments["bookId"] in out
