id: PTO-AVS-TILE-TMAX-NAN-001
summary: "TMAX: a number wins over a NaN, and two NaNs give the canonical one"
instruction: TMAX
origin: avs fill, with the model's results
rule: A number wins over a NaN, and two NaNs give the canonical one
cases:
- name: FP64
  given:
    tiles:
      T#1:
        dtype: FP64
        rows: |
          snan 1 0xfff8000000000001
          -1 -inf 0x7ff8000000000001
          0xfff8000000000001 0 snan
      U#1:
        dtype: FP64
        rows: |
          0xfff0000000000001 0xfff0000000000001 0xffefffffffffffff
          0x7ff8000000000001 0x7ff8000000000001 0xffefffffffffffff
          0x7ff8000000000001 0xfff0000000000001 0xffefffffffffffff
  run: |
    BSTART.VEC TMAX, FP64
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
          nan 1 0xffefffffffffffff
          -1 -inf 0xffefffffffffffff
          nan 0 0xffefffffffffffff
- name: FP32
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          0x7fc00001 0xffc00001 -1
          -inf 1 snan
          snan 0 0xffc00001
      U#1:
        dtype: FP32
        rows: |
          0xff7fffff 0x7fc00001 0x7fc00001
          0x7fc00001 0xff800001 0xff7fffff
          0xff800001 0xff800001 0xff7fffff
  run: |
    BSTART.VEC TMAX, FP32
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
          0xff7fffff nan -1
          -inf 1 0xff7fffff
          nan 0 0xff7fffff
- name: BF16
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          -1 1 0
          0x7fc1 snan -inf
          0xffc1 0xffc1 snan
      U#1:
        dtype: BF16
        rows: |
          0x7fc1 0xff81 0xff81
          0xff7f 0xff7f 0x7fc1
          0xff7f 0x7fc1 0xff81
  run: |
    BSTART.VEC TMAX, BF16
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
          -1 1 0
          0xff7f 0xff7f -inf
          0xff7f nan nan
- name: E4M3
  given:
    tiles:
      T#1:
        dtype: E4M3
        rows: |
          -0 nan -1
          nan 1 0xff
          0 0xff nan
      U#1:
        dtype: E4M3
        rows: |
          nan -448 nan
          0xff 0xff nan
          0xff -448 -448
  run: |
    BSTART.VEC TMAX, E4M3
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
          -0 -448 -1
          nan 1 nan
          0 -448 -448
