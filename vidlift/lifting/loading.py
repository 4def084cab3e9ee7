"""The lifter that the settings name, opened on a device when it is first needed."""

from functools import cached_property

from vidlift.core.errors import ModelError
from vidlift.core.settings import DEFAULT_LIFTER, Settings
from vidlift.lifting.lifter import Lifter
from vidlift.models.devices import open_backend
from vidlift.models.lifters.file import LifterFile, lifter_network
from vidlift.system.progress import Progress


class Lifters:
    def __init__(self, settings: Settings, device: str, progress: Progress) -> None:
        self.settings, self._device, self._progress = settings, device, progress

    @cached_property
    def file(self) -> LifterFile:
        file = LifterFile.open(self.settings.lifter)
        if self.settings.hypotheses and not file.config.uncertainty:
            raise ModelError(
                f"{file.path}: it gives no separate hypotheses; leave out --hypotheses"
            )
        return file

    @cached_property
    def _contact_file(self) -> LifterFile | None:
        return None if self.file.config.footing else LifterFile.open(DEFAULT_LIFTER)

    @property
    def checksums(self) -> dict[str, tuple[str, str]]:
        """Each network's name and SHA-256, by its role."""
        own = {"lifter": (str(self.settings.lifter), self.file.sha256)}
        borrowed = self._contact_file
        return own | ({"footing": (DEFAULT_LIFTER, borrowed.sha256)} if borrowed else {})

    def _open(self, file: LifterFile, *options: bool) -> Lifter:
        backend = open_backend(lifter_network(file), self._device, self._progress)
        return Lifter(backend, file.config, *options)

    @cached_property
    def main(self) -> Lifter:
        return self._open(self.file, self.settings.raw, self.settings.hypotheses)

    @cached_property
    def for_contact(self) -> Lifter | None:
        """The shipped lifter estimates gravity and foot contact for one that can't."""
        return self._open(self._contact_file) if self._contact_file else None
