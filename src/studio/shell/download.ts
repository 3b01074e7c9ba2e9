const LONGEST_NAME = 60;
const MS_TO_KEEP = 60_000;

/** Saves a file, under a name made from a title. */
export function download(content: string | Uint8Array, title: string | undefined, extension: string): void {
  const name =
    (title ?? "")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-") ?? "puzzle";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  link.download = [...name].slice(0, LONGEST_NAME).join("") + extension;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MS_TO_KEEP);
}
