id: PTO-AVS-TILE-TROWMIN-S8-001
summary: "TROWMIN: awkward values of S8"
instruction: TROWMIN
origin: avs fill, with the model's results
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
cases:
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          -128 1 127 -1
          -2 -1 -3 -1
          -127 -126 -128 -128
          126 127 125 127
          3 16 1 1
          -128*4
          127*4
          4 5 6 7
          7 6 5 4
          -1 2 -5 3
  run: |
    BSTART.SFU TROWMIN, S8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 10, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          -128
          -3
          -128
          125
          1
          -128
          127
          4
          4
          -5
