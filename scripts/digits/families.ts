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

/**
 * The square and open shapes of games and displays, which few fonts have. For each digit there are some SVG paths, in
 * which a point is two figures: its x and its y, from 0 to 8.
 */
export const SKELETONS = [
  ["M00L808808Z", "M20L60818768280701Z", "M02Q00408082L86Q88480806Z", "M00L808808ZM17L71"],
  ["M00L8088", "M02L8088", "M01L8088", "M00L4048M08L88", "M02L4048M08L88"],
  ["M00L8084040888", "M00L50Q80828454L34Q0406L0888", "M01L20608183060888", "M02L008083070888", "M00L8083050888"],
  ["M00L808808M24L84", "M00L50Q80828454L24M54Q84868858L08", "M00L80447486876808", "M01L206081836434M64L8587682807"],
  [
    "M00L0484M80L88",
    "M00L0585M60L68",
    "M00L03Q0535L85M70L78",
    "M20L0686M63L68",
    "M68L60050686",
    "M00L04Q0636L86M60L68",
    "M40L0585M72L78",
  ],
  ["M80L0004848808", "M80L000353Q83868858L08", "M80L0003638487682807"],
  ["M70L0008888404", "M70L30Q0003L06Q0838L58Q88868454L04", "M00L08888404", "M60L300307286887856404"],
  ["M00L8088", "M02L008088", "M00L80824548", "M00L8028", "M02L008038", "M00L8038M24L74"],
  ["M00L808808ZM04L84", "M20L60818364240301ZM24L05072868878564", "M14L107074M04L848808Z"],
  ["M18L8880000484", "M18L58Q8885L82Q8050L30Q00020434L84", "M88L80000484", "M28L588581602001032484"],
];
