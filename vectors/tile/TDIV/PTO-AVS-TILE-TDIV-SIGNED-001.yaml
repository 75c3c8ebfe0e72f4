id: PTO-AVS-TILE-TDIV-SIGNED-001
summary: "TDIV: awkward values of S64, S32, S16, S8"
instruction: TDIV
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
cases:
- name: S64
  given:
    tiles:
      T#1: {dtype: S64, shape: [8, 4], rows: [0x138180a079954f04 -1 -1 -8, 0x0000000100000000 -7 0x7fffffffffffffff 0x8000000000000000, 7 0x7fffffffffffffff 0x7fffffffffffffff 0, 0x8000000000000000 0x6906d9d2891ace69 -2 0x8000000000000000, -1 8 6 0x5f9bc8f3208159ce]}
      U#1: {dtype: S64, shape: [8, 4], rows: [0x8000000000000000 0x8000000000000000 0x0000000100000001 -3, 0x0000000100000001 3 0x0000000100000001 3, 3 0x8000000000000000 -1 -1, -1 0x0000000100000001 -3 0x8000000000000000, -1 -3 -3 3]}
  run: |
    BSTART.SFU TDIV, S64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S64, shape: [8, 4], rows: [0 0 0 2, 0 -2 0x000000007fffffff 0xd555555555555556, 2 0 0x8000000000000001 0, 0x8000000000000000 0x000000006906d9d2 0 1, 1 -2 -2 0x1fde98510ad5c89a]}
- name: S32
  given:
    tiles:
      T#1: {dtype: S32, shape: [8, 4], rows: [0xdc90edce 0 7 0x80000000, 6 0x80000000 -1 -1, 8 0x23bd1a14 -2 0x7fffffff, 0x80000000 65536 -8 0x7fffffff, 0x7907074d -1 0x7fffffff -7]}
      U#1: {dtype: S32, shape: [8, 4], rows: [0x80000000 -1 3 -1, -3 0x80000000 65537 0x80000000, -3 65537 -3 -1, 3 65537 -3 65537, 3 -1 0x80000000 3]}
  run: |
    BSTART.SFU TDIV, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S32, shape: [8, 4], rows: [0 0 2 0x80000000, -2 1 0 0, -2 9148 0 0x80000001, 0xd5555556 0 2 32767, 0x2857ad19 1 0 -2]}
- name: S16
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-7 -1 -32768 6, -32768 -2 8 13929, 0 -8 -32768 -23557, 32767 7 21950 -1, 32767 32767 256 -1]}
      U#1: {dtype: S16, shape: [16, 4], rows: [3 -1 3 -3, -1 -3 -3 3, -1 -3 -32768 -32768, 257 3 257 -32768, -1 -32768 257 257]}
  run: |
    BSTART.SFU TDIV, S16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, shape: [16, 4], rows: [-2 1 -10922 -2, -32768 0 -2 4643, 0 2 1 0, 127 2 85 0, -32767 0 0 0]}
- name: S8
  given:
    tiles:
      T#1: {dtype: S8, shape: [32, 4], rows: [8 55 127 -8, -2 -128 -7 16, 6 0 127 -128, 127 7 -107 -1, -1 -1 53 -128]}
      U#1: {dtype: S8, shape: [32, 4], rows: [-3 -128 17 -3, -3 -128 3 17, -3 -1 -128 -1, -1 3 17 -128, -1 17 3 3]}
  run: |
    BSTART.SFU TDIV, S8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S8, shape: [32, 4], rows: [-2 0 7 2, 0 1 -2 0, -2 0 0 -128, -127 2 -6 0, 1 0 17 -42]}
