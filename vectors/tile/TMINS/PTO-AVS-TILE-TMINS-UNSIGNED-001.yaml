id: PTO-AVS-TILE-TMINS-UNSIGNED-001
summary: "TMINS: awkward values of U64, U32, U16, U8"
instruction: TMINS
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
cases:
- name: U64 and top+1
  given:
    a0: 0x8000000000000001
    tiles:
      T#1: {dtype: U64, shape: [2, 8], rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000]}
  run: |
    BSTART.VEC TMINS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, shape: [2, 8], rows: [0x8000000000000000 0x8000000000000001 0x8000000000000001 0x7fffffffffffffff 0x8000000000000001 0 1 0x0000000100000000]}
- name: U32 and top+1
  given:
    a0: 0x1f4e422a80000001
    tiles:
      T#1: {dtype: U32, shape: [4, 8], rows: [0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536]}
  run: |
    BSTART.VEC TMINS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, shape: [4, 8], rows: [0x80000000 0x80000001 0x80000001 0x7fffffff 0x80000001 0 1 65536]}
- name: U16 and top+1
  given:
    a0: 0x8368cc34878b8001
    tiles:
      T#1: {dtype: U16, shape: [8, 8], rows: [32768 32769 32770 32767 65535 0 1 256]}
  run: |
    BSTART.VEC TMINS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, shape: [8, 8], rows: [32768 32769 32769 32767 32769 0 1 256]}
- name: U8 and top+1
  given:
    a0: 0x1cf0290400ab7881
    tiles:
      T#1: {dtype: U8, shape: [16, 8], rows: [128 129 130 127 255 0 1 16]}
  run: |
    BSTART.VEC TMINS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], rows: [128 129 129 127 129 0 1 16]}
