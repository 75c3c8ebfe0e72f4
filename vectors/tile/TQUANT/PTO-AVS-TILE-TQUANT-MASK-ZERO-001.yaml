id: PTO-AVS-TILE-TQUANT-MASK-ZERO-001
summary: "TQUANT: the zero mask"
instruction: TQUANT
origin: avs fill, with the model's results
rule: With a mask of 0000 nothing is checked, allocated or written
given: {a1: 0x3e7}
expect: {}
cases:
- name: a legal bundle for no PE
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          2.5 1.5 -3
          -2 0.5 0.75
  run: |
    BSTART.SFU TQUANT, FP32
    B.DATR S8, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1
    B.IOT T#1, mask=0000, <last>, ->U<128B>
    BSTOP
- name: an illegal bundle for no PE
  run: |
    BSTART.SFU TQUANT, FP32
    B.DATR Zero, sat, canonicalize
    C.B.DIMI 0, ->LB0
    B.IOR a0, a1
    B.IOT T#1, mask=0000, <last>, ->U<128B>
    BSTOP
