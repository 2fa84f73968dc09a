"""Judge the code of one learner, and name its mistakes."""

from ._check_code import check_into, check_part, check_source
from ._download import troubles_on_import
from ._learners_file import CRASHED, OUT_OF_MEMORY, TIMED_OUT, Halted, StepMonitor
from ._marks import NOT_REACHED, ExerciseResult, Marks
from ._statements import FILE_NAME
from ._time_limits import CLOCK_FACTOR, MEMORY_STATUS, JobSettings, run_job

__all__ = ["CRASHED", "FILE_NAME", "NOT_REACHED", "OUT_OF_MEMORY", "TIMED_OUT"]
__all__ += ["ExerciseResult", "Halted", "Marks", "StepMonitor"]
__all__ += ["check_into", "check_part", "check_source", "troubles_on_import"]
__all__ += ["MEMORY_STATUS", "CLOCK_FACTOR", "JobSettings", "run_job"]
