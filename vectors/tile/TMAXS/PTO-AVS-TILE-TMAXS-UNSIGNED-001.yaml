id: PTO-AVS-TILE-TMAXS-UNSIGNED-001
summary: "TMAXS: awkward values of U64, U32, U16, U8"
instruction: TMAXS
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
run: |
  BSTART.VEC TMAXS, U64
  C.B.DIMI 13, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 16, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: U64 and top+1
  given:
    a0: 0x8000000000000001
    tiles:
      T#1: {dtype: U64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0xd1a05227d9466cc3]}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x8000000000000001 0x8000000000000001 0x8000000000000002 0x8000000000000001 0xffffffffffffffff 0x8000000000000001*5 0xffffffff00000000 0x8000000000000001 0xd1a05227d9466cc3]}
- name: U64 and 1
  given:
    a0: 1
    tiles:
      T#1: {dtype: U64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0xbbf9a95481b9a1db]}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 1 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0xbbf9a95481b9a1db]}
- name: U32 and top+1
  given:
    a0: 0x58b61a0b80000001
    tiles:
      T#1: {dtype: U32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536 65535 65537 0xffff0000 0x7ffffffd 0xfbda6ad1]}
  run: |
    BSTART.VEC TMAXS, U32
    C.B.DIMI 13, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x80000001 0x80000001 0x80000002 0x80000001 0xffffffff 0x80000001*5 0xffff0000 0x80000001 0xfbda6ad1]}
- name: U32 and 1
  given:
    a0: 0xc8f85e1600000001
    tiles:
      T#1: {dtype: U32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536 65535 65537 0xffff0000 0x7ffffffd 0xea53464e]}
  run: |
    BSTART.VEC TMAXS, U32
    C.B.DIMI 13, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 1 1 65536 65535 65537 0xffff0000 0x7ffffffd 0xea53464e]}
- name: U16 and top+1
  given:
    a0: 0x69a15fb8f2968001
    tiles:
      T#1: {dtype: U16, rows: [32768 32769 32770 32767 65535 0 1 256 255 257 65280 32765 38977]}
  run: |
    BSTART.VEC TMAXS, U16
    C.B.DIMI 13, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [32769 32769 32770 32769 65535 32769*5 65280 32769 38977]}
- name: U16 and 1
  given:
    a0: 0xb4e6ba87ee9d0001
    tiles:
      T#1: {dtype: U16, rows: [32768 32769 32770 32767 65535 0 1 256 255 257 65280 32765 38293]}
  run: |
    BSTART.VEC TMAXS, U16
    C.B.DIMI 13, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [32768 32769 32770 32767 65535 1 1 256 255 257 65280 32765 38293]}
- name: U8 and top+1
  given:
    a0: 0xa85e82163c081981
    tiles:
      T#1: {dtype: U8, rows: [128 129 130 127 255 0 1 16 15 17 240 125 87]}
  run: |
    BSTART.VEC TMAXS, U8
    C.B.DIMI 13, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [129 129 130 129 255 129*5 240 129 129]}
- name: U8 and 1
  given:
    a0: 0xc0339ed807f97f01
    tiles:
      T#1: {dtype: U8, rows: [128 129 130 127 255 0 1 16 15 17 240 125 245]}
  run: |
    BSTART.VEC TMAXS, U8
    C.B.DIMI 13, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [128 129 130 127 255 1 1 16 15 17 240 125 245]}
