id: PTO-AVS-TILE-TMULS-WIDTH-001
summary: "TMULS: awkward values of U64, U32, U16, U8"
instruction: TMULS
origin: avs fill, with the model's results
rule: Floats multiply with one rounding to nearest even, and integers wrap
run: |
  BSTART.VEC TMULS, U64
  C.B.DIMI 10, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 16, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: U64 and top+half+5
  given:
    a0: 0x8000000100000005
    tiles:
      T#1: {dtype: U64, rows: [0x7a4c81e427a252de 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff 0x0000000100000000 3]}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x8b20dc52c62b9e56 0x8000000000000000 0 0x7ffffffefffffffb 0x8000000100000005 0xfffffffefffffffb 0xfffffffdfffffff6 0x80000003fffffffb 0x0000000500000000 0x800000030000000f]}
- name: U64 and top-1
  given:
    a0: 0x7fffffffffffffff
    tiles:
      T#1: {dtype: U64, rows: [0x2a85031a765d0aec 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff 0x0000000100000000 3]}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0xd57afce589a2f514 0x8000000000000000 0 0x8000000000000001 0x7fffffffffffffff 1 2 0x7fffffff00000001 0xffffffff00000000 0x7ffffffffffffffd]}
- name: U32 and top+half+5
  given:
    a0: 0x3813c30380010005
    tiles:
      T#1: {dtype: U32, rows: [0xe6b050c5 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535 65536 3]}
  run: |
    BSTART.VEC TMULS, U32
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x523693d9 0x80000000 0 0x7ffefffb 0x80010005 0xfffefffb 0xfffdfff6 0x8003fffb 327680 0x8003000f]}
- name: U32 and top-1
  given:
    a0: 0x3c5189e27fffffff
    tiles:
      T#1: {dtype: U32, rows: [0x7f1848f1 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535 65536 3]}
  run: |
    BSTART.VEC TMULS, U32
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x00e7b70f 0x80000000 0 0x80000001 0x7fffffff 1 2 0x7fff0001 0xffff0000 0x7ffffffd]}
- name: U16 and top+half+5
  given:
    a0: 0x28d78c2c2f378105
    tiles:
      T#1: {dtype: U16, rows: [16543 32768 0 65535 1 32767 65534 255 256 3]}
  run: |
    BSTART.VEC TMULS, U16
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [25115 32768 0 32507 33029 65275 65014 33787 1280 33551]}
- name: U16 and top-1
  given:
    a0: 0xbaa6f07c6eae7fff
    tiles:
      T#1: {dtype: U16, rows: [24348 32768 0 65535 1 32767 65534 255 256 3]}
  run: |
    BSTART.VEC TMULS, U16
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [41188 32768 0 32769 32767 1 2 32513 65280 32765]}
- name: U8 and top+half+5
  given:
    a0: 0x6e82eab9c6a43f95
    tiles:
      T#1: {dtype: U8, rows: [11 128 0 255 1 127 254 15 16 3]}
  run: |
    BSTART.VEC TMULS, U8
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [103 128 0 107 149 235 214 187 80 191]}
- name: U8 and top-1
  given:
    a0: 0x391d45c14792157f
    tiles:
      T#1: {dtype: U8, rows: [98 128 0 255 1 127 254 15 16 3]}
  run: |
    BSTART.VEC TMULS, U8
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [158 128 0 129 127 1 2 113 240 125]}
