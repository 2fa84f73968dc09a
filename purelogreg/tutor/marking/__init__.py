"""Mark a class. Its hand-ins pass through these files in order:

_hand_ins          lists the files, and copies one student's out
_student_identity  says whose each file is
_attempts          says which of a student's files count, with _notebooks for their code
_child_process     checks one file, in a process of its own
_mark_class        joins the results into each student's marks
_gradebook         writes the marks and the feedback
"""

from ._gradebook import gradebook
from ._mark_class import check

__all__ = ["check", "gradebook"]
