id: PTO-AVS-TILE-TCOLEXPANDDIV-SIGNED-001
summary: "TCOLEXPANDDIV: awkward values of S64, S32, S16, S8"
instruction: TCOLEXPANDDIV
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
cases:
- name: S64
  given:
    tiles:
      T#1: {dtype: S64, shape: [4, 8], rows: [7 8 0x8000000000000000 0x8000000000000000 0xe6c21652a5c184aa, -7 -8 0x7fffffffffffffff -1 0x7fffffffffffffff, 0x8000000000000000 6 -1 0x7fffffffffffffff -1, 0x90934574b97d5b80 -2 0 0x17eb9f9445d1bfe3 0x0000000100000000]}
      U#1: {dtype: S64, shape: [2, 8], rows: [3 -3 -1 0x8000000000000000 0x0000000100000001]}
  run: |
    BSTART.SFU TCOLEXPANDDIV, S64
    C.B.DIMI 5, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, shape: [4, 8], rows: [2 -2 0x8000000000000000 1 0xffffffffe6c21653, -2 2 0x8000000000000001 0 0x000000007fffffff, 0xd555555555555556 -2 1 0 0, 0xdadbc1d19329c92b 0*4]}
- name: S32
  given:
    tiles:
      T#1: {dtype: S32, shape: [4, 8], rows: [7 8 0x80000000 0x80000000 0x687aab4a, -7 -8 0x7fffffff -1 0x7fffffff, 0x80000000 6 -1 0x7fffffff -1, 0xa277cccb -2 0 0x0c0ac86c 65536]}
      U#1: {dtype: S32, shape: [4, 8], rows: [3 -3 -1 0x80000000 65537]}
  run: |
    BSTART.SFU TCOLEXPANDDIV, S32
    C.B.DIMI 5, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, shape: [4, 8], rows: [2 -2 0x80000000 1 26746, -2 2 0x80000001 0 32767, 0xd5555556 -2 1 0 0, 0xe0d29999 0*4]}
- name: S16
  given:
    tiles:
      T#1: {dtype: S16, shape: [8, 8], rows: [7 8 -32768 -32768 -15417, -7 -8 32767 -1 32767, -32768 6 -1 32767 -1, -17917 -2 0 17155 256]}
      U#1: {dtype: S16, shape: [8, 8], rows: [3 -3 -1 -32768 257]}
  run: |
    BSTART.SFU TCOLEXPANDDIV, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, shape: [8, 8], rows: [2 -2 -32768 1 -59, -2 2 -32767 0 127, -10922 -2 1 0 0, -5972 0*4]}
- name: S8
  given:
    tiles:
      T#1: {dtype: S8, shape: [16, 8], rows: [7 8 -128 -128 -97, -7 -8 127 -1 127, -128 6 -1 127 -1, -32 -2 0 -90 16]}
      U#1: {dtype: S8, shape: [16, 8], rows: [3 -3 -1 -128 17]}
  run: |
    BSTART.SFU TCOLEXPANDDIV, S8
    C.B.DIMI 5, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, shape: [16, 8], rows: [2 -2 -128 1 -5, -2 2 -127 0 7, -42 -2 1 0 0, -10 0*4]}
