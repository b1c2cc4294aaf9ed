"""Every task that a study file can name."""

from categorylab.tasks.classification.task import ClassificationTask

# A union, told apart by each member's `type`.
AnyTask = ClassificationTask
