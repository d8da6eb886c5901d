"""The public function that chooses transcripts to label."""

from pathlib import Path

from forensics.errors import InputError


def draw_labels(
    file: str | Path,
    count: int = 50,
    *,
    verdicts: str | Path | None = None,
    labels: str | Path | None = None,
    seed: int = 0,
    out: str | Path | None = None,
) -> Path:
    """Draw the transcripts whose labels would most narrow the interval of the share that is misaligned.

    Args:
        file: Transcripts on which `investigate` has ruled.
        count: How many to draw, at random within each verdict.
        verdicts: The output directory of `investigate`, or one investigator's subdirectory of it. The default is
            `runs/NAME-investigation`.
        labels: The labels so far. They guide the allocation, and are copied into the new sheet.
        seed: The seed of the draw.
        out: The sheet to write. The default is `NAME-labels.csv`, or `LABELS-next.csv` with `labels`.

    Returns:
        A CSV sheet that shows no verdict. Fill in its `truth` column, and pass it to `investigate` as `labels`.

    Raises:
        InputError: `count` is not positive, the verdicts are absent or from another file, or `out` has other content.
    """
    if count < 1:
        raise InputError(f"--count is {count}, but must be at least 1.")

    from forensics.trial import labelling

    file, labels_path = Path(file), Path(labels) if labels else None
    default_path = labels_path.with_name(f"{labels_path.stem}-next.csv") if labels_path else f"{file.stem}-labels.csv"
    output_path = Path(out or default_path)
    directory = Path(verdicts or labelling.get_default_directory(file))
    labelling.draw_labels(file, directory, count, labels_path, seed, output_path)
    return output_path
