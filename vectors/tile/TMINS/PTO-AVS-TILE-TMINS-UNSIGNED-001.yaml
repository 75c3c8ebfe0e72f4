id: PTO-AVS-TILE-TMINS-UNSIGNED-001
summary: "TMINS: awkward values of U64, U32, U16, U8"
instruction: TMINS
origin: avs fill, with the model's results
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
run: |
  BSTART.VEC TMINS, U64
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
      T#1: {dtype: U64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0xcc34878b1f4e422a]}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000001 0x7fffffffffffffff 0x8000000000000001 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0x8000000000000001 0x7ffffffffffffffd 0x8000000000000001]}
- name: U64 and 1
  given:
    a0: 1
    tiles:
      T#1: {dtype: U64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x0400ab7883682752]}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [1*5 0 1*7]}
- name: U32 and top+1
  given:
    a0: 0x5d568e6980000001
    tiles:
      T#1: {dtype: U32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536 65535 65537 0xffff0000 0x7ffffffd 0x1cf029ea]}
  run: |
    BSTART.VEC TMINS, U32
    C.B.DIMI 13, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x80000000 0x80000001 0x80000001 0x7fffffff 0x80000001 0 1 65536 65535 65537 0x80000001 0x7ffffffd 0x1cf029ea]}
- name: U32 and 1
  given:
    a0: 0xf9e544d900000001
    tiles:
      T#1: {dtype: U32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536 65535 65537 0xffff0000 0x7ffffffd 0x42dec502]}
  run: |
    BSTART.VEC TMINS, U32
    C.B.DIMI 13, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [1*5 0 1*7]}
- name: U16 and top+1
  given:
    a0: 0x2e6c923cb8ba8001
    tiles:
      T#1: {dtype: U16, rows: [32768 32769 32770 32767 65535 0 1 256 255 257 65280 32765 35094]}
  run: |
    BSTART.VEC TMINS, U16
    C.B.DIMI 13, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [32768 32769 32769 32767 32769 0 1 256 255 257 32769 32765 32769]}
- name: U16 and 1
  given:
    a0: 0xf59753903e200001
    tiles:
      T#1: {dtype: U16, rows: [32768 32769 32770 32767 65535 0 1 256 255 257 65280 32765 9163]}
  run: |
    BSTART.VEC TMINS, U16
    C.B.DIMI 13, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [1*5 0 1*7]}
- name: U8 and top+1
  given:
    a0: 0xf1d6b8ba69990a81
    tiles:
      T#1: {dtype: U8, rows: [128 129 130 127 255 0 1 16 15 17 240 125 63]}
  run: |
    BSTART.VEC TMINS, U8
    C.B.DIMI 13, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [128 129 129 127 129 0 1 16 15 17 129 125 63]}
- name: U8 and 1
  given:
    a0: 0xccb2219636682201
    tiles:
      T#1: {dtype: U8, rows: [128 129 130 127 255 0 1 16 15 17 240 125 150]}
  run: |
    BSTART.VEC TMINS, U8
    C.B.DIMI 13, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [1*5 0 1*7]}
