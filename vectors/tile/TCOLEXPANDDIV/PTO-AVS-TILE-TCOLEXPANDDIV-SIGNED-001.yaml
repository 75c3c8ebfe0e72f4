id: PTO-AVS-TILE-TCOLEXPANDDIV-SIGNED-001
summary: "TCOLEXPANDDIV: awkward values of S64, S32, S16, S8"
instruction: TCOLEXPANDDIV
origin: avs fill, with the model's results
rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
cases:
- name: S64
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          7 8 0x8000000000000000 0x8000000000000000 0xe6c21652a5c184aa 0x8000000000000000 0x7ffffffffffffffc
          -7 -8 0x7fffffffffffffff -1 0x7fffffffffffffff 0x7fffffffffffffff 0x7ffffffffffffffd
          0x8000000000000000 6 -1 0x7fffffffffffffff -1 -1 0x7ffffffffffffffe
          0x90934574b97d5b80 -2 0 0x17eb9f9445d1bfe3 0x0000000100000000 0x0c0ac86ca277cccb -1
      U#1: {dtype: S64, rows: [3 -3 -1 0x8000000000000000 0x0000000100000001 1 0x7ffffffffffffffd]}
  run: |
    BSTART.SFU TCOLEXPANDDIV, S64
    C.B.DIMI 7, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          2 -2 0x8000000000000000 1 0xffffffffe6c21653 0x8000000000000000 0
          -2 2 0x8000000000000001 0 0x000000007fffffff 0x7fffffffffffffff 1
          0xd555555555555556 -2 1 0 0 -1 1
          0xdadbc1d19329c92b 0*4 0x0c0ac86ca277cccb 0
- name: S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          7 8 0x80000000 0x80000000 0x4303e35c 0x80000000 0x7ffffffc
          -7 -8 0x7fffffff -1 0x7fffffff 0x7fffffff 0x7ffffffd
          0x80000000 6 -1 0x7fffffff -1 -1 0x7ffffffe
          0x687aab4a -2 0 0xba03c6be 65536 0xc3c7ef40 -1
      U#1: {dtype: S32, rows: [3 -3 -1 0x80000000 65537 1 0x7ffffffd]}
  run: |
    BSTART.SFU TCOLEXPANDDIV, S32
    C.B.DIMI 7, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        rows: |
          2 -2 0x80000000 1 17155 0x80000000 0
          -2 2 0x80000001 0 32767 0x7fffffff 1
          0xd5555556 -2 1 0 0 -1 1
          0x22d38e6e 0*4 0xc3c7ef40 0
- name: S16
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          7 8 -32768 -32768 -24580 -32768 32764
          -7 -8 32767 -1 32767 32767 32765
          -32768 6 -1 32767 -1 -1 32766
          -7973 -2 0 -22942 256 6818 -1
      U#1: {dtype: S16, rows: [3 -3 -1 -32768 257 1 32765]}
  run: |
    BSTART.SFU TCOLEXPANDDIV, S16
    C.B.DIMI 7, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          2 -2 -32768 1 -95 -32768 0
          -2 2 -32767 0 127 32767 1
          -10922 -2 1 0 0 -1 1
          -2657 0*4 6818 0
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          7 8 -128 -128 -13 -128 124
          -7 -8 127 -1 127 127 125
          -128 6 -1 127 -1 -1 126
          -23 -2 0 52 16 100 -1
      U#1: {dtype: S8, rows: [3 -3 -1 -128 17 1 125]}
  run: |
    BSTART.SFU TCOLEXPANDDIV, S8
    C.B.DIMI 7, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S8
        rows: |
          2 -2 -128 1 0 -128 0
          -2 2 -127 0 7 127 1
          -42 -2 1 0 0 -1 1
          -7 0*4 100 0
