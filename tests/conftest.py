from tests.support.postgres import cluster, postgres

__all__ = ["cluster", "postgres"]
