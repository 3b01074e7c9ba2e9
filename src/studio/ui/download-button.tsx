import { Download } from "lucide-preact";
import type { ComponentProps, VNode } from "preact";
import { download } from "../shell/download.js";
import { notify } from "../shell/notices.js";
import { type Job, useTask } from "../shell/tasks.js";
import type { Written } from "../shell/worker-host.js";
import { Button } from "./controls.js";

interface DownloadProps extends Omit<ComponentProps<typeof Button>, "onClick" | "icon"> {
  /** The file is named after it. */
  readonly title: string | undefined;
  readonly extension: string;
  write(job: Job): Promise<Written>;
}

export function DownloadButton({ title, extension, write, isDisabled, ...button }: DownloadProps): VNode {
  const [isWriting, run] = useTask("Writing", "Cannot export");
  const save = async (job: Job): Promise<void> => {
    const { content, warnings } = await write(job);
    download(content, title, extension);
    if (warnings.length > 0) notify(warnings.join(" "));
  };
  const icon = button.look === "primary" ? Download : undefined;
  return <Button {...button} icon={icon} isDisabled={isDisabled || isWriting} onClick={() => run(save)} />;
}
