id: PTO-AVS-TILE-TCVT-INTEGER-001
summary: "TCVT: integer to integer"
instruction: TCVT
origin: avs fill, with the model's results
rule: Integers extend by the source's sign, then wrap, or clamp with Sat
given:
  tiles:
    T#1: {dtype: S8, rows: [-128 -1 0 5 127]}
cases:
- name: S64 to S16
  given:
    tiles:
      T#1: {dtype: S64, shape: [8, 8], rows: [0x8000000000000000 -32769 -32768 -1 5 32767 32768 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TCVT, S64
    B.DATR S16, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [0 32767 -32768 -1 5 32767 -32768 -1]}
- name: S64 to S16, sat
  given:
    tiles:
      T#1: {dtype: S64, shape: [8, 8], rows: [0x8000000000000000 -32769 -32768 -1 5 32767 32768 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TCVT, S64
    B.DATR S16, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [-32768 -32768 -32768 -1 5 32767 32767 32767]}
- name: S64 to U64
  given:
    tiles:
      T#1: {dtype: S64, rows: [0x8000000000000000 -1 0 5 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TCVT, S64
    B.DATR U64, Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x8000000000000000 0xffffffffffffffff 0 5 0x7fffffffffffffff]}
- name: S64 to U64, sat
  given:
    tiles:
      T#1: {dtype: S64, rows: [0x8000000000000000 -1 0 5 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TCVT, S64
    B.DATR U64, Null, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0 0 0 5 0x7fffffffffffffff]}
- name: S64 to U4X2
  given:
    tiles:
      T#1: {dtype: S64, shape: [32, 8], rows: [0x8000000000000000 -1 0 5 15 16 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TCVT, S64
    B.DATR U4X2, Null
    C.B.DIMI 7, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U4X2, rows: [0 15 0 5 15 0 15]}
- name: S64 to U4X2, sat
  given:
    tiles:
      T#1: {dtype: S64, shape: [32, 8], rows: [0x8000000000000000 -1 0 5 15 16 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TCVT, S64
    B.DATR U4X2, Null, sat
    C.B.DIMI 7, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U4X2, rows: [0 0 0 5 15 15 15]}
- name: S32 to S8
  given:
    tiles:
      T#1: {dtype: S32, shape: [16, 8], rows: [0x80000000 -129 -128 -1 5 127 128 0x7fffffff]}
  run: |
    BSTART.VEC TCVT, S32
    B.DATR S8, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [0 127 -128 -1 5 127 -128 -1]}
- name: S32 to S8, sat
  given:
    tiles:
      T#1: {dtype: S32, shape: [16, 8], rows: [0x80000000 -129 -128 -1 5 127 128 0x7fffffff]}
  run: |
    BSTART.VEC TCVT, S32
    B.DATR S8, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [-128 -128 -128 -1 5 127 127 127]}
- name: S32 to U32
  given:
    tiles:
      T#1: {dtype: S32, rows: [0x80000000 -1 0 5 0x7fffffff]}
  run: |
    BSTART.VEC TCVT, S32
    B.DATR U32, Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x80000000 0xffffffff 0 5 0x7fffffff]}
- name: S32 to U32, sat
  given:
    tiles:
      T#1: {dtype: S32, rows: [0x80000000 -1 0 5 0x7fffffff]}
  run: |
    BSTART.VEC TCVT, S32
    B.DATR U32, Null, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0 0 0 5 0x7fffffff]}
- name: S32 to S64
  given:
    tiles:
      T#1: {dtype: S32, rows: [0x80000000 -1 5 0x7fffffff]}
  run: |
    BSTART.VEC TCVT, S32
    B.DATR S64, Null
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, shape: [8, 4], rows: [0xffffffff80000000 -1 5 0x000000007fffffff]}
- name: S32 to S64, sat
  given:
    tiles:
      T#1: {dtype: S32, rows: [0x80000000 -1 5 0x7fffffff]}
  run: |
    BSTART.VEC TCVT, S32
    B.DATR S64, Null, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, shape: [8, 4], rows: [0xffffffff80000000 -1 5 0x000000007fffffff]}
- name: S16 to S4X2
  given:
    tiles:
      T#1: {dtype: S16, shape: [32, 8], rows: [-32768 -9 -8 -1 5 7 8 32767]}
  run: |
    BSTART.VEC TCVT, S16
    B.DATR S4X2, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S4X2, rows: [0 7 -8 -1 5 7 -8 -1]}
- name: S16 to S4X2, sat
  given:
    tiles:
      T#1: {dtype: S16, shape: [32, 8], rows: [-32768 -9 -8 -1 5 7 8 32767]}
  run: |
    BSTART.VEC TCVT, S16
    B.DATR S4X2, Null, sat
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S4X2, rows: [-8 -8 -8 -1 5 7 7 7]}
- name: S16 to U16
  given:
    tiles:
      T#1: {dtype: S16, rows: [-32768 -1 0 5 32767]}
  run: |
    BSTART.VEC TCVT, S16
    B.DATR U16, Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [32768 65535 0 5 32767]}
- name: S16 to U16, sat
  given:
    tiles:
      T#1: {dtype: S16, rows: [-32768 -1 0 5 32767]}
  run: |
    BSTART.VEC TCVT, S16
    B.DATR U16, Null, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [0 0 0 5 32767]}
- name: S16 to S32
  given:
    tiles:
      T#1: {dtype: S16, rows: [-32768 -1 5 32767]}
  run: |
    BSTART.VEC TCVT, S16
    B.DATR S32, Null
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, shape: [16, 4], rows: [-32768 -1 5 32767]}
- name: S16 to S32, sat
  given:
    tiles:
      T#1: {dtype: S16, rows: [-32768 -1 5 32767]}
  run: |
    BSTART.VEC TCVT, S16
    B.DATR S32, Null, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, shape: [16, 4], rows: [-32768 -1 5 32767]}
- name: S8 to U64
  run: |
    BSTART.VEC TCVT, S8
    B.DATR U64, Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, shape: [16, 8], rows: [0xffffffffffffff80 0xffffffffffffffff 0 5 127]}
- name: S8 to U64, sat
  run: |
    BSTART.VEC TCVT, S8
    B.DATR U64, Null, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, shape: [16, 8], rows: [0 0 0 5 127]}
- name: S8 to U8
  run: |
    BSTART.VEC TCVT, S8
    B.DATR U8, Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [128 255 0 5 127]}
- name: S8 to U8, sat
  run: |
    BSTART.VEC TCVT, S8
    B.DATR U8, Null, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [0 0 0 5 127]}
- name: S8 to S16
  given:
    tiles:
      T#1: {dtype: S8, rows: [-128 -1 5 127]}
  run: |
    BSTART.VEC TCVT, S8
    B.DATR S16, Null
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, shape: [32, 4], rows: [-128 -1 5 127]}
- name: S8 to S16, sat
  given:
    tiles:
      T#1: {dtype: S8, rows: [-128 -1 5 127]}
  run: |
    BSTART.VEC TCVT, S8
    B.DATR S16, Null, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, shape: [32, 4], rows: [-128 -1 5 127]}
- name: S4X2 to U32
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [-8 -1 0 5 7]}
  run: |
    BSTART.VEC TCVT, S4X2
    B.DATR U32, Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, shape: [32, 8], rows: [0xfffffff8 0xffffffff 0 5 7]}
- name: S4X2 to U32, sat
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [-8 -1 0 5 7]}
  run: |
    BSTART.VEC TCVT, S4X2
    B.DATR U32, Null, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, shape: [32, 8], rows: [0 0 0 5 7]}
- name: S4X2 to U4X2
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [-8 -1 0 5 7]}
  run: |
    BSTART.VEC TCVT, S4X2
    B.DATR U4X2, Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U4X2, rows: [8 15 0 5 7]}
- name: S4X2 to U4X2, sat
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [-8 -1 0 5 7]}
  run: |
    BSTART.VEC TCVT, S4X2
    B.DATR U4X2, Null, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U4X2, rows: [0 0 0 5 7]}
- name: S4X2 to S8
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [-8 -1 5 7]}
  run: |
    BSTART.VEC TCVT, S4X2
    B.DATR S8, Null
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, shape: [64, 4], rows: [-8 -1 5 7]}
- name: S4X2 to S8, sat
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [-8 -1 5 7]}
  run: |
    BSTART.VEC TCVT, S4X2
    B.DATR S8, Null, sat
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, shape: [64, 4], rows: [-8 -1 5 7]}
- name: U64 to U16
  given:
    tiles:
      T#1: {dtype: U64, shape: [8, 8], rows: [0 5 65535 65536 0xffffffffffffffff]}
  run: |
    BSTART.VEC TCVT, U64
    B.DATR U16, Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [0 5 65535 0 65535]}
- name: U64 to U16, sat
  given:
    tiles:
      T#1: {dtype: U64, shape: [8, 8], rows: [0 5 65535 65536 0xffffffffffffffff]}
  run: |
    BSTART.VEC TCVT, U64
    B.DATR U16, Null, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [0 5 65535 65535 65535]}
- name: U64 to S64
  given:
    tiles:
      T#1: {dtype: U64, rows: [0 5 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff]}
  run: |
    BSTART.VEC TCVT, U64
    B.DATR S64, Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0 5 0x7fffffffffffffff 0x8000000000000000 -1]}
- name: U64 to S64, sat
  given:
    tiles:
      T#1: {dtype: U64, rows: [0 5 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff]}
  run: |
    BSTART.VEC TCVT, U64
    B.DATR S64, Null, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0 5 0x7fffffffffffffff 0x7fffffffffffffff 0x7fffffffffffffff]}
- name: U64 to S4X2
  given:
    tiles:
      T#1: {dtype: U64, shape: [32, 8], rows: [0 5 7 8 0xffffffffffffffff]}
  run: |
    BSTART.VEC TCVT, U64
    B.DATR S4X2, Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S4X2, rows: [0 5 7 -8 -1]}
- name: U64 to S4X2, sat
  given:
    tiles:
      T#1: {dtype: U64, shape: [32, 8], rows: [0 5 7 8 0xffffffffffffffff]}
  run: |
    BSTART.VEC TCVT, U64
    B.DATR S4X2, Null, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S4X2, rows: [0 5 7 7 7]}
- name: U32 to U8
  given:
    tiles:
      T#1: {dtype: U32, shape: [16, 8], rows: [0 5 255 256 0xffffffff]}
  run: |
    BSTART.VEC TCVT, U32
    B.DATR U8, Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [0 5 255 0 255]}
- name: U32 to U8, sat
  given:
    tiles:
      T#1: {dtype: U32, shape: [16, 8], rows: [0 5 255 256 0xffffffff]}
  run: |
    BSTART.VEC TCVT, U32
    B.DATR U8, Null, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [0 5 255 255 255]}
- name: U32 to S32
  given:
    tiles:
      T#1: {dtype: U32, rows: [0 5 0x7fffffff 0x80000000 0xffffffff]}
  run: |
    BSTART.VEC TCVT, U32
    B.DATR S32, Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0 5 0x7fffffff 0x80000000 -1]}
- name: U32 to S32, sat
  given:
    tiles:
      T#1: {dtype: U32, rows: [0 5 0x7fffffff 0x80000000 0xffffffff]}
  run: |
    BSTART.VEC TCVT, U32
    B.DATR S32, Null, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0 5 0x7fffffff 0x7fffffff 0x7fffffff]}
- name: U32 to U64
  given:
    tiles:
      T#1: {dtype: U32, rows: [0 5 0xffffffff]}
  run: |
    BSTART.VEC TCVT, U32
    B.DATR U64, Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, shape: [8, 4], rows: [0 5 0x00000000ffffffff]}
- name: U32 to U64, sat
  given:
    tiles:
      T#1: {dtype: U32, rows: [0 5 0xffffffff]}
  run: |
    BSTART.VEC TCVT, U32
    B.DATR U64, Null, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, shape: [8, 4], rows: [0 5 0x00000000ffffffff]}
- name: U16 to U4X2
  given:
    tiles:
      T#1: {dtype: U16, shape: [32, 8], rows: [0 5 15 16 65535]}
  run: |
    BSTART.VEC TCVT, U16
    B.DATR U4X2, Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U4X2, rows: [0 5 15 0 15]}
- name: U16 to U4X2, sat
  given:
    tiles:
      T#1: {dtype: U16, shape: [32, 8], rows: [0 5 15 16 65535]}
  run: |
    BSTART.VEC TCVT, U16
    B.DATR U4X2, Null, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U4X2, rows: [0 5 15 15 15]}
- name: U16 to S16
  given:
    tiles:
      T#1: {dtype: U16, rows: [0 5 32767 32768 65535]}
  run: |
    BSTART.VEC TCVT, U16
    B.DATR S16, Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [0 5 32767 -32768 -1]}
- name: U16 to S16, sat
  given:
    tiles:
      T#1: {dtype: U16, rows: [0 5 32767 32768 65535]}
  run: |
    BSTART.VEC TCVT, U16
    B.DATR S16, Null, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [0 5 32767 32767 32767]}
- name: U16 to U32
  given:
    tiles:
      T#1: {dtype: U16, rows: [0 5 65535]}
  run: |
    BSTART.VEC TCVT, U16
    B.DATR U32, Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, shape: [16, 4], rows: [0 5 65535]}
- name: U16 to U32, sat
  given:
    tiles:
      T#1: {dtype: U16, rows: [0 5 65535]}
  run: |
    BSTART.VEC TCVT, U16
    B.DATR U32, Null, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, shape: [16, 4], rows: [0 5 65535]}
- name: U8 to S64
  given:
    tiles:
      T#1: {dtype: U8, rows: [0 5 255]}
  run: |
    BSTART.VEC TCVT, U8
    B.DATR S64, Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, shape: [32, 4], rows: [0 5 255]}
- name: U8 to S64, sat
  given:
    tiles:
      T#1: {dtype: U8, rows: [0 5 255]}
  run: |
    BSTART.VEC TCVT, U8
    B.DATR S64, Null, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, shape: [32, 4], rows: [0 5 255]}
- name: U8 to S8
  given:
    tiles:
      T#1: {dtype: U8, rows: [0 5 127 128 255]}
  run: |
    BSTART.VEC TCVT, U8
    B.DATR S8, Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [0 5 127 -128 -1]}
- name: U8 to S8, sat
  given:
    tiles:
      T#1: {dtype: U8, rows: [0 5 127 128 255]}
  run: |
    BSTART.VEC TCVT, U8
    B.DATR S8, Null, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [0 5 127 127 127]}
- name: U8 to U16
  given:
    tiles:
      T#1: {dtype: U8, rows: [0 5 255]}
  run: |
    BSTART.VEC TCVT, U8
    B.DATR U16, Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, shape: [32, 4], rows: [0 5 255]}
- name: U8 to U16, sat
  given:
    tiles:
      T#1: {dtype: U8, rows: [0 5 255]}
  run: |
    BSTART.VEC TCVT, U8
    B.DATR U16, Null, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, shape: [32, 4], rows: [0 5 255]}
- name: U4X2 to S32
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [0 5 15]}
  run: |
    BSTART.VEC TCVT, U4X2
    B.DATR S32, Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, shape: [64, 4], rows: [0 5 15]}
- name: U4X2 to S32, sat
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [0 5 15]}
  run: |
    BSTART.VEC TCVT, U4X2
    B.DATR S32, Null, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, shape: [64, 4], rows: [0 5 15]}
- name: U4X2 to S4X2
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [0 5 7 8 15]}
  run: |
    BSTART.VEC TCVT, U4X2
    B.DATR S4X2, Null
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S4X2, rows: [0 5 7 -8 -1]}
- name: U4X2 to S4X2, sat
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [0 5 7 8 15]}
  run: |
    BSTART.VEC TCVT, U4X2
    B.DATR S4X2, Null, sat
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S4X2, rows: [0 5 7 7 7]}
- name: U4X2 to U8
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [0 5 15]}
  run: |
    BSTART.VEC TCVT, U4X2
    B.DATR U8, Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [64, 4], rows: [0 5 15]}
- name: U4X2 to U8, sat
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [0 5 15]}
  run: |
    BSTART.VEC TCVT, U4X2
    B.DATR U8, Null, sat
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [64, 4], rows: [0 5 15]}
