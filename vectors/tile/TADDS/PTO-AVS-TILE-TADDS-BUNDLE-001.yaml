id: PTO-AVS-TILE-TADDS-BUNDLE-001
summary: "TADDS: a large tile"
instruction: TADDS
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Every valid element counts, however far from the first
cases:
- name: tiles of 4 KB
  given:
    a0: 52
    tiles:
      T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -12 20 -25 -15}
  run: |
    BSTART.VEC TADDS, S32
    C.B.DIMI 30, ->LB0
    C.B.DIMI 31, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOR a0
    B.IOT T#1, mask=0100, <last>, ->U<4KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 40 72 27 37}
