id: PTO-AVS-TILE-TPARTMIN-S8-001
summary: "TPARTMIN: S8 and U8 in the overlap"
instruction: TPARTMIN
origin: avs fill, with the model's results
rule: The overlap is computed in the type's own width and signedness, and the rest is copied
cases:
- name: S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [-128 1 -1 127 -125]}
      U#1: {dtype: S8, rows: [3 -2 -1 -128]}
  run: |
    BSTART.SFU TPARTMIN, S8
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, rows: [-128 -2 -1 -128 -125]}
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [128 1 255 127 131]}
      U#1: {dtype: U8, rows: [3 254 255 128]}
  run: |
    BSTART.SFU TPARTMIN, U8
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, rows: [3 1 255 127 131]}
