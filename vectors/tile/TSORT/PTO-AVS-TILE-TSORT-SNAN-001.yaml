id: PTO-AVS-TILE-TSORT-SNAN-001
summary: "TSORT: signalling NaNs"
instruction: TSORT
origin: avs fill, with the model's results
rule: A NaN keeps its bits and comes last, and a signalling one is invalid
given: {flags: inexact}
run: |
  BSTART.SFU TSORT, FP32
  C.B.DIMI 4, ->LB0
  B.IOR a0
  B.IOT T#1, mask=1111, ->U<128B>
  B.IOT mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- name: snan in FP32 ascending
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          2 1 3
          snan -inf inf
  expect:
    flags: invalid inexact
    tiles:
      U#1:
        dtype: FP32
        rows: |
          1 2 3
          -inf inf snan
      M#1:
        dtype: U32
        rows: |
          1 0 2
          1 2 0
- name: "-snan in FP16 descending"
  given:
    a0: 1
    tiles:
      T#1:
        dtype: FP16
        rows: |
          2 1 3
          0xfc01 -inf inf
  run: |
    BSTART.SFU TSORT, FP16
    C.B.DIMI 4, ->LB0
    B.IOR a0
    B.IOT T#1, mask=1111, ->U<128B>
    B.IOT mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1:
        dtype: FP16
        rows: |
          3 2 1
          inf -inf 0xfc01
      M#1:
        dtype: U32
        shape: [16, 4]
        rows: |
          2 0 1
          2 1 0
- name: "-nan in FP32 descending"
  given:
    a0: 1
    tiles:
      T#1:
        dtype: FP32
        rows: |
          2 1 3
          0xffc00001 -inf inf
  expect:
    tiles:
      U#1:
        dtype: FP32
        rows: |
          3 2 1
          inf -inf 0xffc00001
      M#1:
        dtype: U32
        rows: |
          2 0 1
          2 1 0
