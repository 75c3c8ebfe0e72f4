id: PTO-AVS-TILE-TEXPANDS-BUNDLE-001
summary: "TEXPANDS: a large tile"
instruction: TEXPANDS
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Every valid element counts, however far from the first
cases:
- name: tiles of 4 KB
  given: {a0: 0xffffffea}
  run: |
    BSTART.VEC TEXPANDS, S32
    C.B.DIMI 30, ->LB0
    C.B.DIMI 31, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOR a0
    B.IOT mask=0100, <last>, ->T<4KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -22}
