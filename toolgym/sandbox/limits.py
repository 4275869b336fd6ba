"""What one sandbox may use."""

from pydantic import Field

from toolgym._io.config import Config

START_SECONDS = 60.0


class Limits(Config):
    """Docker applies them all. `local` has no limit on CPUs or disk."""

    call_seconds: float = Field(default=5.0, gt=0, le=3600)
    memory_mb: int = Field(default=1024, ge=128)
    cpus: float = Field(default=1.0, ge=0.01)
    processes: int = Field(default=64, ge=16)
    disk_mb: int = Field(default=64, ge=1)
