id: PTO-AVS-TILE-TDIV-SIGNED-001
summary: "TDIV: awkward values of S64, S32, S16, S8"
instruction: TDIV
origin: avs fill, with the model's results
rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
cases:
- name: S64
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [8, 4]
        rows: |
          -1 -1 -8 0x0000000100000000
          0x138180a079954f04 0x5f9bc8f3208159ce 8 -7
          0x7ffffffffffffffe 0x8000000000000000 7 -1
          -1 0 0x8000000000000000 0x7fffffffffffffff
          0x7ffffffffffffffc 0x7fffffffffffffff 0x7fffffffffffffff -2
          0x8000000000000000 6 -1 0x8000000000000000
          0x6d300bdf790f1ebe 0x6906d9d2891ace69 0x7ffffffffffffffd 0x7fffffffffffffff
      U#1:
        dtype: S64
        shape: [8, 4]
        rows: |
          0x8000000000000000 1 -3 0x0000000100000001
          0x8000000000000000 3 -3 3
          0x7ffffffffffffffd 1 3 0x0000000100000001
          -1 -1 0x8000000000000000 0x8000000000000000
          0x7ffffffffffffffd 0x0000000100000001 1 -3
          3 -3 0x7ffffffffffffffd -1
          1 0x0000000100000001 0x7ffffffffffffffd -1
  run: |
    BSTART.SFU TDIV, S64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S64
        shape: [8, 4]
        rows: |
          0 -1 2 0
          0 0x1fde98510ad5c89a -2 -2
          1 0x8000000000000000 2 0
          1 0 1 0
          0 0x000000007fffffff 0x7fffffffffffffff 0
          0xd555555555555556 -2 0 0x8000000000000000
          0x6d300bdf790f1ebe 0x000000006906d9d2 1 0x8000000000000001
- name: S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          65536 0x7fffffff -8 0x80000000
          -7 0x7fffffff 0xd3e59ed2 0x7ffffffc
          0x80000000 0x7fffffff -2 8
          6 -1 0x7ffffffd 7
          -1 0x7fc65852 0x7fffffff 0x8aeb13d0
          -1 0x80000000 0x80000000 0x7ffffffe
          0 -1 0xa941fbfa -1
      U#1:
        dtype: S32
        rows: |
          65537 0x80000000 -3 1
          3 65537 65537 0x7ffffffd
          0x80000000 1 -3 -3
          -3 -1 0x7ffffffd 3
          0x80000000 1 -1 3
          65537 -1 3 0x7ffffffd
          -1 0x7ffffffd 0x80000000 1
  run: |
    BSTART.SFU TDIV, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        rows: |
          0 0 2 0x80000000
          -2 32767 -11290 0
          1 0x7fffffff 0 -2
          -2 1 1 2
          0 0x7fc65852 0x80000001 0xd8f9069b
          0 0x80000000 0xd5555556 1
          0 0 0 -1
- name: S16
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -32768 -1 32764 -32768
          6 30355 -1 8
          -28202 32767 -8 -16228
          -2 32765 -7 -1
          -1 0 32767 -32768
          32767 7 32767 32766
          -1 256 5402 -32768
      U#1:
        dtype: S16
        rows: |
          1 -32768 32765 -32768
          -3 1 257 -3
          -32768 257 -3 257
          -3 32765 3 32765
          1 -1 -32768 -1
          -1 3 1 32765
          -1 257 3 3
  run: |
    BSTART.SFU TDIV, S16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          -32768 0 0 1
          -2 30355 0 -2
          0 127 2 -63
          0 1 -2 0
          -1 0 0 -32768
          -32767 2 32767 1
          1 0 1800 -10922
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          -1 0 -59 -128
          -1 7 -2 126
          65 -1 -109 -8
          -1 -1 -4 -128
          16 125 127 -128
          -128 127 127 8
          -7 6 127 124
      U#1:
        dtype: S8
        rows: |
          -128 -1 -128 3
          17 3 -3 125
          1 1 3 -3
          -1 125 17 1
          17 125 -128 -1
          -128 1 -1 -3
          3 -3 17 125
  run: |
    BSTART.SFU TDIV, S8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S8
        rows: |
          0 0 0 -42
          0 2 0 1
          65 -1 -36 2
          1 0 0 -128
          0 1 0 -128
          1 127 -127 -2
          -2 -2 7 0
