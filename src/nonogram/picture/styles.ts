export const STYLES = ["detail", "solid", "outline"] as const;

/**
 * `detail` fills some parts and outlines others, so that the borders between them show. `solid` fills the whole subject
 * and cuts its details out. `outline` draws only its borders.
 */
export type Style = (typeof STYLES)[number];
