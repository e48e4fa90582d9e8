"""ruamel's `YAML` object, without its search of the disk for plug-ins each time one is made."""

from typing import Any

import ruamel.yaml


class YAML(ruamel.yaml.YAML):
    def official_plug_ins(self) -> Any:
        return []
