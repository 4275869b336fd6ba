"""Which options of well-known programs take a value, and which are other names for one."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class ProgramOptions:
    valued: frozenset[str] = frozenset()
    aliases: dict[str, str] = field(default_factory=dict)
    clustered: bool = True


def _table(rows: dict[str, str], whole: str = "") -> dict[str, ProgramOptions]:
    """In a row, `-f|--force` are one option, named by the first, and a final = means a value."""
    table: dict[str, ProgramOptions] = {}
    for programs, row in rows.items():
        valued, aliases = set[str](), dict[str, str]()
        for entry in row.split():
            name, *others = entry.rstrip("=").split("|")
            aliases |= dict.fromkeys(others, name)
            if entry.endswith("="):
                valued.add(name)
        table |= dict.fromkeys(programs.split(), ProgramOptions(frozenset(valued), aliases))
    for program in whole.split():
        options = table.get(program, ProgramOptions())
        table[program] = ProgramOptions(options.valued, options.aliases, clustered=False)
    return table


_CONTAINER = (
    "-H|--host= --context= -e|--env= -u|--user= -w|--workdir= --name= --env-file= --filter= "
    "-p|--publish|--project-name= --network= --entrypoint= --mount= --platform= --profile= "
    "-a|--all -f|--force"
)

OPTIONS = _table(
    {
        "rm": "-r|-R|--recursive -f|--force -d|--dir -v|--verbose",
        "chmod chown chgrp chattr": "-R|--recursive -v|--verbose --reference= --from=",
        "setfacl": "-R|--recursive -m|--modify= -x|--remove=",
        "mv cp ln": "-t|--target-directory= -S|--suffix= -f|--force -r|-R|--recursive",
        "install": "-t|--target-directory= -m|--mode= -o|--owner= -g|--group=",
        "rsync": "-n|--dry-run -a|--archive -r|--recursive -e|--rsh= --exclude= --include= "
        "-f|--filter= --exclude-from= --files-from= --log-file= --backup-dir= --link-dest=",
        "shred": "-n|--iterations= -s|--size= -u|--remove -z|--zero --random-source=",
        "truncate": "-s|--size= -r|--reference=",
        "tee": "-a|--append",
        "wipefs": "-a|--all -n|--no-act -o|--offset= -t|--types= -O|--output=",
        "git": "-C= -c= --git-dir= --work-tree= -f|--force -n|--dry-run -d|--delete "
        "-m|--message= -e|--exclude= --source= -S|--staged -W|--worktree -p|--patch --expire=",
        "crontab": "-u=",
        "systemctl": "-H|--host= -M|--machine= -t|--type= -p|--property=",
        "pkill killall": "-u|--user|--euid|-U= --signal= -f|--full",
        "kubectl oc": "-n|--namespace= --context= --kubeconfig= --cluster= -l|--selector= "
        "-f|--filename= -o|--output= -c|--container= -A|--all-namespaces --field-selector= "
        "--grace-period= --timeout=",
        "docker podman nerdctl docker-compose podman-compose": _CONTAINER,
        "aws": "--profile= --region= --endpoint-url= --exclude= --include= --output= --query=",
        "gcloud": "--project= --zone= --region= --account=",
        "gsutil": "-r|-R -o= -h=",
        "redis-cli valkey-cli": "-h= -p= -a|--pass= -n= -u= -s= --user= -r= -i= --pattern=",
        "psql": "-c|--command= -f|--file= -d|--dbname= -h|--host= -p|--port= -U|--username= "
        "-v|--set= -o|--output= -F= -P=",
        "mysql mariadb mysqladmin mariadb-admin": "-e|--execute= -u|--user= -h|--host= "
        "-P|--port= -D|--database= -S|--socket=",
        "sqlite3 duckdb": "-cmd|-c|-s= -init= -separator= -nullvalue= -newline=",
        "sqlcmd": "-Q|-q= -S= -U= -P= -d= -i=",
        "clickhouse-client": "-q|--query= -h|--host= -d|--database=",
        "cqlsh cockroach": "-e|--execute= -u= -p=",
        "mongo mongosh": "--eval= -u= -p= --host= --port=",
        "python": "-c= -m= -W= -X=",
        "sh": "-o= -O= --rcfile= --init-file=",
        "su runuser script": "-c|--command= -s|--shell= -u|--user= -g|--group= -l|--login",
        "ssh": "-b= -c= -D= -E= -e= -F= -i= -J= -L= -l= -m= -O= -o= -p= -R= -S= -W= -w=",
        "curl": "-o|--output= -X|--request= -H|--header= -d|--data= -u|--user=",
        "wget": "-O|--output-document=",
        "sudo doas pkexec": "-u|--user= -g|--group= -p|--prompt= -C= -D|--chdir= -r= -t= -T= "
        "-U= -l|--list -e|--edit -s|--shell -i|--login",
        "env": "-u|--unset= -C|--chdir= -S|--split-string=",
        "time": "-f|--format= -o|--output=",
        "nice": "-n|--adjustment=",
        "ionice": "-c|--class= -n|--classdata=",
        "timeout": "-s|--signal= -k|--kill-after=",
        "stdbuf": "-i|--input= -o|--output= -e|--error=",
        "exec": "-a=",
        "watch": "-n|--interval=",
        "flock": "-w|--timeout|--wait= -E= -c|--command=",
        "strace ltrace": "-o= -e= -p= -s= -u=",
        "sshpass": "-p= -f=",
        "nsenter": "-t|--target=",
        "systemd-run": "-u|--unit= -p|--property=",
        "xargs parallel": "-I|--replace= -n|--max-args= -P|--max-procs= -L= -d|--delimiter= "
        "-a|--arg-file= -s= -E= -j|--jobs=",
        "read": "-d= -n= -N= -p= -t= -u=",
    },
    whole="terraform tofu terragrunt sqlite3 duckdb java go gcc ffmpeg openssl pkill killall",
)
_UNLISTED = ProgramOptions()

Flags = list[tuple[str, str | None]]


def split(program: str, words: list[str], leading: bool = False) -> tuple[Flags, list[str]]:
    """Flags with their values, and operands. If `leading`, the first operand ends the flags."""
    options = OPTIONS.get(program, _UNLISTED)
    flags: Flags = []
    operands: list[str] = []
    rest = iter(words)
    for word in rest:
        if word == "--":
            operands += rest
        elif len(word) < 2 or word[0] != "-":
            operands.append(word)
            if leading:
                operands += rest
        elif word[1] == "-" or not options.clustered or word[1:].isdigit():
            name, equals, value = word.partition("=")
            name = options.aliases.get(name, name)
            following = next(rest, "") if name in options.valued and not equals else None
            flags.append((name, value if equals else following))
        else:
            for end, letter in enumerate(word[1:], 2):
                name = options.aliases.get(f"-{letter}", f"-{letter}")
                if name in options.valued or word[end : end + 1] == "=":
                    flags.append((name, word[end:].removeprefix("=") or next(rest, "")))
                    break
                flags.append((name, None))
    return flags, operands
