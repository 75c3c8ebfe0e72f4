id: AVS-TILE-TTRI-RULES-001
summary: "TTRI: the zero mask"
instruction: TTRI
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 1, a1: 1}
rule: With a mask of 0000 nothing is checked, allocated or written
expect: {}
cases:
- name: a legal bundle for no PE
  run: |
    BSTART.SFU TTRI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=0000, <last>, ->T<128B>
    BSTOP
- name: an illegal bundle for no PE
  run: |
    BSTART.SFU TTRI, S16
    B.DATR Zero, sat, canonicalize
    C.B.DIMI 0, ->LB0
    B.IOR a0, a1
    B.IOT mask=0000, <last>, ->T<128B>
    BSTOP
