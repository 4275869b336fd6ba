"""What has been spent on each model, and the caps on that."""

from toolgym._io.database import Database


class SpendTracker:
    """Tracks one account in a `ResponseCache`'s database, so that its total outlives a run.

    `cap` limits this account's spending, and `budget` limits that of all the database's accounts.
    """

    def __init__(
        self,
        database: Database,
        account: str,
        cap: float | None = None,
        budget: float | None = None,
    ) -> None:
        self._database, self._account, self._cap, self._budget = database, account, cap, budget
        self.shared: SpendTracker | None = None
        """An account in another database that is charged too, such as an evaluation's."""

    @property
    def spent(self) -> float:
        with self._database.reading() as tables:
            query = "SELECT total(amount) FROM spent WHERE model = ?"
            return float(tables.execute(query, [self._account]).fetchone()[0])

    @property
    def spent_on_all(self) -> float:
        with self._database.reading() as tables:
            return float(tables.execute("SELECT total(amount) FROM spent").fetchone()[0])

    def reserve(self, amount: float) -> str | None:
        """Charges `amount` and returns None, or names the cap that it would exceed."""
        with self._database.writing():
            for spent, cap in ((self.spent, self._cap), (self.spent_on_all, self._budget)):
                if cap is not None and spent + amount > cap:
                    return f"the spending cap of {cap:g}"
            if self.shared and (shared_cap := self.shared.reserve(amount)):
                return shared_cap
            self._add(amount)
        return None

    def charge(self, amount: float) -> None:
        """Adds to the account, whatever the caps. A negative amount is a refund."""
        if self.shared:
            self.shared.charge(amount)
        self._add(amount)

    def _add(self, amount: float) -> None:
        with self._database.writing() as tables:
            tables.execute(
                "INSERT INTO spent VALUES (?, ?) "
                "ON CONFLICT (model) DO UPDATE SET amount = max(amount + excluded.amount, 0)",
                (self._account, amount),
            )
