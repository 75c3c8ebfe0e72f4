id: PTO-AVS-TILE-TCMPS-BUNDLE-001
summary: "TCMPS: a large tile"
instruction: TCMPS
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Every valid element counts, however far from the first
cases:
- name: tiles of 4 KB
  given:
    a0: 0xffffffce
    tiles:
      T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -4 -48 -19 -23}
  run: |
    BSTART.VEC TCMPS, S32
    C.B.DIMI 30, ->LB0
    C.B.DIMI 31, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOR a0
    B.IOT T#1, mask=0100, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 0}
