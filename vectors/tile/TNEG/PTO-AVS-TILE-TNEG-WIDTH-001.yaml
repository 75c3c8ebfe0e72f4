id: PTO-AVS-TILE-TNEG-WIDTH-001
summary: "TNEG: awkward values of S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TNEG
origin: avs fill, with the model's results
rule: A float's sign bit flips and nothing else; an integer's negation wraps
cases:
- name: S64
  given:
    tiles:
      T#1:
        dtype: S64
        rows: |
          0 1 -1 0x8000000000000000
          0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000
          0xe28a2ceeb2479d1b 0x04729e463c1f6b90 0x00000000ffffffff -2
  run: |
    BSTART.VEC TNEG, S64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0 -1 1 0x8000000000000000
          0x8000000000000001 0x7fffffffffffffff 0xffffffff00000000 0x0000000100000000
          0x1d75d3114db862e5 0xfb8d61b9c3e09470 0xffffffff00000001 2
- name: S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0 1 -1 0x80000000
          0x7fffffff 0x80000001 65536 -65536
          0xe9e6e4cd 0x5190b9a6 65535 -2
  run: |
    BSTART.VEC TNEG, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0 -1 1 0x80000000
          0x80000001 0x7fffffff -65536 65536
          0x16191b33 0xae6f465a -65535 2
- name: S16
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          0 1 -1 -32768
          32767 -32767 256 -256
          -11162 20803 255 -2
  run: |
    BSTART.VEC TNEG, S16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          0 -1 1 -32768
          -32767 32767 -256 256
          11162 -20803 -255 2
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          0 1 -1 -128
          127 -127 16 -16
          -98 -78 15 -2
  run: |
    BSTART.VEC TNEG, S8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          0 -1 1 -128
          -127 127 -16 16
          98 78 -15 2
- name: U64
  given:
    tiles:
      T#1:
        dtype: U64
        rows: |
          0 1 0xffffffffffffffff 0x8000000000000000
          0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000
          0x582eac7c0cbcd1dd 0xf319f9006989278a 0x00000000ffffffff 0xfffffffffffffffe
  run: |
    BSTART.VEC TNEG, U64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        rows: |
          0 0xffffffffffffffff 1 0x8000000000000000
          0x8000000000000001 0x7fffffffffffffff 0xffffffff00000000 0x0000000100000000
          0xa7d15383f3432e23 0x0ce606ff9676d876 0xffffffff00000001 2
- name: U32
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0 1 0xffffffff 0x80000000
          0x7fffffff 0x80000001 65536 0xffff0000
          0x5abec401 0x54e305ca 65535 0xfffffffe
  run: |
    BSTART.VEC TNEG, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0 0xffffffff 1 0x80000000
          0x80000001 0x7fffffff 0xffff0000 65536
          0xa5413bff 0xab1cfa36 0xffff0001 2
- name: U16
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          0 1 65535 32768
          32767 32769 256 65280
          57668 39101 255 65534
  run: |
    BSTART.VEC TNEG, U16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          0 65535 1 32768
          32769 32767 65280 256
          7868 26435 65281 2
- name: U8
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          0 1 255 128
          127 129 16 240
          139 120 15 254
  run: |
    BSTART.VEC TNEG, U8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          0 255 1 128
          129 127 240 16
          117 136 241 2
