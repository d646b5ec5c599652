import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from retrieval.registry import METHODS

try:
    from retrieval.evaluation import pottery
    from retrieval.evaluation.bench import CATALOGUES, Bench
    from retrieval.evaluation.peers import PEERS
    from retrieval.evaluation.quality import STUDIES, measure
    from retrieval.evaluation.report import Report
    from retrieval.evaluation.services import prepare_services, read_services
    from retrieval.evaluation.site import inside_scratch_site, run_inside, scratch_site
    from retrieval.evaluation.speed import plan
except ModuleNotFoundError as missing:
    package = str(missing.name).partition(".")[0]
    sys.exit(f"The benchmarks need {package}. Run: .venv/bin/pip install --editable '.[benchmark]'")


class Command(BaseCommand):
    help = "Measure search on a scratch site. The museum's own data is not touched."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        benchmarks = parser.add_subparsers(required=True)

        def benchmark(name: str, summary: str) -> ArgumentParser:
            """With the options that all share. The method of the same name runs it and returns a Report."""
            added = benchmarks.add_parser(name, help=summary, description=summary)
            added.set_defaults(benchmark=name)
            added.add_argument(
                "--check", action="store_true", help="Exit 1 on a missed target or a peer that did not run."
            )
            added.add_argument(
                "--site", type=Path, help="Keep the scratch site in this folder, and use it again."
            )
            added.add_argument(
                "--output", type=Path, default=Path("benchmark-report"), help="For the table and plots."
            )
            added.add_argument(
                "--services", type=Path, help="A file of settings for a scratch PostgreSQL, Redis and S3."
            )
            return added

        quality = benchmark("quality", "Score a dataset's tasks, beside the peers and the targets.")
        quality.add_argument("dataset", type=Path, help="A folder with catalogue.csv and tasks/*.jsonl.")
        quality.add_argument(
            "--studies", nargs="+", default=[], choices=sorted({name for name, *_ in STUDIES})
        )
        quality.add_argument("--catalogues", nargs="+", default=[], choices=CATALOGUES)
        quality.add_argument("--methods", nargs="+", default=[], choices=[*METHODS, *PEERS])
        quality.add_argument("--tasks", nargs="+", default=[], help="Task files, without their suffix.")
        quality.add_argument("--every", type=int, default=1, metavar="N", help="Take every Nth task.")
        quality.add_argument("--size", type=int, default=0, help="Add synthetic exhibits, up to this many.")

        sherds = benchmark("pottery", "Find vessels from simulated sherds and from drawn profiles.")
        sherds.add_argument("dataset", type=Path, help="A folder with profiles/*.json and drawings/*.svg.")
        sherds.add_argument("--every", type=int, default=1, metavar="N", help="Take every Nth query.")
        sherds.add_argument(
            "--size", type=int, default=10_000, help="Time sherds among this many; 0 for none."
        )

        speed = benchmark("speed", "Time each feature on large synthetic collections, beside the peers.")
        speed.add_argument(
            "--dataset", type=Path, help="Its exhibits seed the collections, not the sample's."
        )
        speed.add_argument(
            "--sizes", nargs="+", type=int, default=plan.SIZES, help="Add 1000000 for a national one."
        )
        speed.add_argument("--parts", nargs="+", default=plan.PARTS, choices=plan.PARTS)

    def handle(
        self, *args: Any, benchmark: str, site: Path | None, output: Path, check: bool, **options: Any
    ) -> None:
        if not inside_scratch_site():
            services = read_services(options["services"]) if options["services"] else {}
            with scratch_site(site) as folder:
                sys.exit(run_inside(folder, sys.argv[1:], services))
        prepare_services()
        report: Report = getattr(self, benchmark)(**options)
        if not any(table.cells for table in report.tables.values()):
            raise CommandError("Nothing was measured: no task fits these options.")
        report.write(output)
        self.stdout.write(report.markdown())
        self.stderr.write(f"The table and plots are in {output}.", style_func=str)
        if check and report.failures:
            raise CommandError("\n".join(["Not every target was met.", *report.failures]))

    def quality(self, dataset: Path, tasks: list[str], every: int, **options: Any) -> Report:
        for needed in (CATALOGUES["whole"], "tasks", *(f"tasks/{name}.jsonl" for name in tasks)):
            if not (dataset / needed).exists():
                raise CommandError(f"{dataset} has no {needed}.")
        if every < 1:
            raise CommandError("--every must be 1 or more.")
        bench = Bench(dataset.resolve(), tasks, options["methods"], every, options["size"])
        return measure(bench, options["studies"], options["catalogues"])

    def pottery(self, dataset: Path, every: int, size: int, **options: Any) -> Report:
        if not any(dataset.glob("profiles/*.json")):
            raise CommandError(f"{dataset} has no profiles/*.json.")
        return pottery.measure(dataset.resolve(), max(every, 1), size)

    def speed(self, dataset: Path | None, sizes: list[int], parts: list[str], **options: Any) -> Report:
        return plan.measure(dataset, sizes, parts)
