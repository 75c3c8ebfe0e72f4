id: PTO-AVS-TILE-TCOLMIN-S8-001
summary: "TCOLMIN: awkward values of S8"
instruction: TCOLMIN
origin: avs fill, with the model's results
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
cases:
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          -128 -2 -127 126 3 -128 127 4 7 -1
          1 -1 -126 127 16 -128 127 5 6 2
          127 -3 -128 125 1 -128 127 6 5 -5
          -1 -1 -128 127 1 -128 127 7 4 3
  run: |
    BSTART.SFU TCOLMIN, S8
    C.B.DIMI 10, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [-128 -3 -128 125 1 -128 127 4 4 -5]}
