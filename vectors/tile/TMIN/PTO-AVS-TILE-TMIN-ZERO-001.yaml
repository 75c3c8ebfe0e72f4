id: PTO-AVS-TILE-TMIN-ZERO-001
summary: "TMIN: of the two zeros -0 is the lesser, in either order"
instruction: TMIN
origin: avs fill, with the model's results
rule: Of the two zeros -0 is the lesser, in either order
cases:
- name: FP64
  given:
    tiles:
      T#1:
        dtype: FP64
        rows: |
          -0 -0
          0 0
      U#1:
        dtype: FP64
        rows: |
          -0 0
          0 -0
  run: |
    BSTART.VEC TMIN, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: FP64
        rows: |
          -0 -0
          0 -0
- name: FP32
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          -0 0
          0 -0
      U#1:
        dtype: FP32
        rows: |
          -0 -0
          0 0
  run: |
    BSTART.VEC TMIN, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: FP32
        rows: |
          -0 -0
          0 -0
- name: FP16
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0 0
          -0 -0
      U#1:
        dtype: FP16
        rows: |
          -0 0
          0 -0
  run: |
    BSTART.VEC TMIN, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: FP16
        rows: |
          -0 0
          -0 -0
- name: E5M2
  given:
    tiles:
      T#1:
        dtype: E5M2
        rows: |
          -0 0
          -0 0
      U#1:
        dtype: E5M2
        rows: |
          -0 -0
          0 0
  run: |
    BSTART.VEC TMIN, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: E5M2
        rows: |
          -0 -0
          -0 0
