id: PTO-AVS-TILE-TCMP-SCHEMA-001
summary: "TCMP: bindings"
instruction: TCMP
origin: avs fill, with the model's results
rule: The bundle binds just the operation's operands, in its own way
cases:
- name: a source too many, in U8
  breaks: source-count
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          43 34 5
          14 15 38
      U#1:
        dtype: U8
        rows: |
          4 58 51
          37 38 18
  run: |
    BSTART.VEC TCMP, U8
    B.DATR Zero, LE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT T#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: a source too few, in FP32
  breaks: source-count
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          -1.5 3.5 0.75
          2 2.5 1.25
      U#1:
        dtype: FP32
        rows: |
          0.5 1.25 3.5
          -0.75 2.5 -3
  run: |
    BSTART.VEC TCMP, FP32
    B.DATR Zero, LT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: BundleControl}
- name: the first source bound apart, in S32
  breaks: bindings-packed
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          -18 -21 39
          -54 8 12
      U#1:
        dtype: S32
        rows: |
          35 46 55
          -29 56 48
  run: |
    BSTART.VEC TCMP, S32
    B.DATR Zero, LE
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: no last, in FP16
  breaks: final-iot-last
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          -3.5 3 -2
          -0.5 -0.75 -1.5
      U#1:
        dtype: FP16
        rows: |
          0.5 2 1.25
          -2.5 -3.5 -0.75
  run: |
    BSTART.VEC TCMP, FP16
    B.DATR Zero, LT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, ->M<128B>
    BSTOP
  expect: {fault: BundleControl}
