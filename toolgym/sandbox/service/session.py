"""Calls to a real server that belong to no episode, such as those that make a start state."""

from toolgym.errors import SandboxError
from toolgym.sandbox.channel import WorkerLost
from toolgym.sandbox.service.client import Client
from toolgym.sandbox.service.hosts import Host
from toolgym.types import Call, Json
from toolgym.world.resources import Route
from toolgym.world.simulation import Reply
from toolgym.world.workshop import NOT_SENT


class Session:
    """`writes` are the calls that went through, with which the state can be made again."""

    def __init__(self, client: Client, host: Host) -> None:
        self._client, self._host = client, host
        self.writes: list[Call] = []
        self.call_count = 0

    def send(self, route: Route, arguments: dict[str, Json]) -> Reply:
        call = Call(route.name, arguments)
        try:
            result = self._client.send(self._host, call)
        except WorkerLost as error:
            self._host.close()
            raise SandboxError(f"The service's container was lost, as {error}.") from error
        self.call_count += 1
        if result.status == "ok" and not self._client.is_read(route.name):
            self.writes.append(call)
        return Reply(route, result.reply.get("status_code", NOT_SENT), result.reply)
