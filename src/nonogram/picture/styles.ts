/**
 * `detail` fills some parts and outlines others, so that the borders between them show. `solid` fills the whole subject
 * and cuts its details out. `outline` draws only its borders.
 */
export const STYLES = ["detail", "solid", "outline"] as const;

export type Style = (typeof STYLES)[number];
