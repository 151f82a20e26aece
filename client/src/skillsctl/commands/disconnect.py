from skillsctl.arguments import parser_for
from skillsctl.errors import printable
from skillsctl.hosts.connecting import disconnect
from skillsctl.hosts.programs import HOSTS


def main(arguments: list[str]) -> int:
    parser = parser_for("disconnect")
    parser.add_argument("host", choices=HOSTS)
    print(printable("\n".join(disconnect(HOSTS[parser.parse_args(arguments).host]))))
    return 0
