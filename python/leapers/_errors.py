class LimitError(RuntimeError):
    """The question is sound, but its answer was not proved within the limits.

    ``limit`` is the argument that raises the limit, or None if none does. No path is shorter than
    ``lower_bound``, and one of length ``upper_bound`` exists; either may be None.

    >>> import leapers
    >>> try:
    ...     leapers.count((0, 0), (10**6, 10**6), board="infinite")
    ... except leapers.LimitError as error:
    ...     print(error.limit, error.lower_bound, error.upper_bound)
    max_steps 666668 666668
    """

    __module__ = "leapers"

    def __init__(
        self, message: str, limit: str | None, lower_bound: int | None, upper_bound: int | None
    ) -> None:
        super().__init__(message, limit, lower_bound, upper_bound)
        self.limit = limit
        self.lower_bound = lower_bound
        self.upper_bound = upper_bound

    def __str__(self) -> str:
        return str(self.args[0]) + (f"; {self.limit}= raises the limit" if self.limit else "")
