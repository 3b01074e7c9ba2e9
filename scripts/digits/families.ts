/**
 * The open fonts that the network learns from, by their names in Fontsource. The benchmark's families must stay out of
 * this list, and their clones too: DejaVu, Liberation, Lato, Nunito, Oswald, Quicksand, Bitter and Exo 2.
 */
export const FAMILIES = `
  aldrich archivo archivo-narrow baloo-2 barlow barlow-condensed cabin chakra-petch comic-neue dotgothic16 fira-sans
  fredoka ibm-plex-sans inconsolata inter jersey-10 jost libre-baskerville libre-franklin m-plus-rounded-1c montserrat
  noto-serif open-sans orbitron oxanium poppins press-start-2p pt-sans pt-sans-narrow pt-serif quantico questrial roboto
  roboto-condensed roboto-mono roboto-slab rubik russo-one share-tech-mono source-sans-3 source-serif-4 titillium-web
  ubuntu varela-round vt323 work-sans`
  .trim()
  .split(/\s+/);
