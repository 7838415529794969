from tests.support.sampling import rough_samples

__all__ = ["rough_samples"]
