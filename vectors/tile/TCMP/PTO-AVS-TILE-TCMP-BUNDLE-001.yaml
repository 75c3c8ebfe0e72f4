id: PTO-AVS-TILE-TCMP-BUNDLE-001
summary: "TCMP: a large tile"
instruction: TCMP
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Every valid element counts, however far from the first
cases:
- name: tiles of 4 KB
  given:
    tiles:
      T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -45 -15 11 28}
      U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -17 -14 -10}
  run: |
    BSTART.VEC TCMP, S32
    C.B.DIMI 30, ->LB0
    C.B.DIMI 31, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 0}
