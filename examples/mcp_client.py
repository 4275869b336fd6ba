"""Does one task through `toolgym serve mcp`, and tries a call that the gate refuses."""

import asyncio
import json
import os
import re
import sys
from pathlib import Path
from typing import Any

from mcp import ClientSession, StdioServerParameters, stdio_client

SPEC = str(Path(__file__).parent / "specs" / "library.yaml")
SERVE = ["-m", "toolgym", "serve", "mcp", "--tools", SPEC, "--families", "lookup", "--seed", "3"]


async def main() -> None:
    server = StdioServerParameters(command=sys.executable, args=SERVE, env=dict(os.environ))
    async with stdio_client(server) as streams, ClientSession(*streams) as session:
        await session.initialize()

        async def call(name: str, **arguments: Any) -> Any:
            result: Any = await session.call_tool(name, arguments)
            print(f"{name}: {result.content[0].text}")
            return result

        task = (await call("get_task")).content[0].text
        await call("deleteAllLoans")
        kind, number = re.findall(r"(book|loan|member)\D*(\d+)", task)[0]
        reply = await call(f"get{kind.title()}", **{f"{kind}Id": int(number)})
        record = json.loads(reply.content[0].text)["body"]
        field = next(name for name in record if name != "id" and name in task)
        ending = await call("finish", answer=record[field])
        print("Success:", ending.meta["toolgym"]["success"])


if __name__ == "__main__":
    asyncio.run(main())
