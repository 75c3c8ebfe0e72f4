id: PTO-AVS-TILE-TMIN-NAN-001
summary: "TMIN: a number wins over a NaN, and two NaNs give the canonical one"
instruction: TMIN
origin: avs fill, with the model's results
rule: A number wins over a NaN, and two NaNs give the canonical one
cases:
- name: FP64
  given:
    tiles:
      T#1:
        dtype: FP64
        rows: |
          snan -inf snan
          0 -1 0xfff8000000000001
          0xfff8000000000001 1 0x7ff8000000000001
      U#1:
        dtype: FP64
        rows: |
          0xffefffffffffffff 0x7ff8000000000001 0xfff0000000000001
          0xfff0000000000001 0x7ff8000000000001 0x7ff8000000000001
          0xffefffffffffffff 0xfff0000000000001 0xffefffffffffffff
  run: |
    BSTART.VEC TMIN, FP64
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: FP64
        rows: |
          0xffefffffffffffff -inf nan
          0 -1 nan
          0xffefffffffffffff 1 0xffefffffffffffff
- name: FP32
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          snan 0xffc00001 0
          0x7fc00001 1 -inf
          snan -1 0xffc00001
      U#1:
        dtype: FP32
        rows: |
          0xff800001 0x7fc00001 0xff800001
          0xff7fffff 0xff800001 0x7fc00001
          0xff7fffff 0x7fc00001 0xff7fffff
  run: |
    BSTART.VEC TMIN, FP32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: FP32
        rows: |
          nan nan 0
          0xff7fffff 1 -inf
          0xff7fffff -1 0xff7fffff
- name: BF16
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          snan 0 -1
          0xffc1 -inf 1
          0xffc1 snan 0x7fc1
      U#1:
        dtype: BF16
        rows: |
          0xff81 0xff81 0x7fc1
          0xff7f 0x7fc1 0xff81
          0x7fc1 0xff7f 0xff7f
  run: |
    BSTART.VEC TMIN, BF16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: BF16
        rows: |
          nan 0 -1
          0xff7f -inf 1
          nan 0xff7f 0xff7f
- name: E4M3
  given:
    tiles:
      T#1:
        dtype: E4M3
        rows: |
          0xff 0xff nan
          1 0 nan
          -0 nan -1
      U#1:
        dtype: E4M3
        rows: |
          -448 nan -448
          0xff 0xff 0xff
          nan -448 nan
  run: |
    BSTART.VEC TMIN, E4M3
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: E4M3
        rows: |
          -448 nan -448
          1 0 nan
          -0 -448 -1
