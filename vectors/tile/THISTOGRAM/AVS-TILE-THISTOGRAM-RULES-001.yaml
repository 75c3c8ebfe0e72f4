id: AVS-TILE-THISTOGRAM-RULES-001
summary: "THISTOGRAM: the zero mask"
instruction: THISTOGRAM
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: With a mask of 0000 nothing is checked, allocated or written
expect: {}
cases:
- name: a legal bundle for no PE
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [51760 51949 46561 19071, 46498 51816 46521 13639]}
      U#1: {dtype: U8, shape: [64, 2], rows: [202 0, 181 0]}
  run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Zero; B.IOT T#1, U#1, mask=0000, <last>, ->M<2KB>; BSTOP
- name: an illegal bundle for no PE
  run: |
    BSTART.SFU THISTOGRAM, U16
    B.DATR Zero, sat, canonicalize
    C.B.DIMI 0, ->LB0
    B.IOT T#1, U#1, mask=0000, <last>, ->M<2KB>
    BSTOP
