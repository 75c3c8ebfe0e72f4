id: PTO-AVS-TILE-TXORS-BITS-001
summary: "TXORS: awkward values of U64, U32, U16, U8"
instruction: TXORS
origin: avs fill, with the model's results
rule: Each bit is the XOR of the operands' bits
run: |
  BSTART.VEC TXORS, U64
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
      T#1: {dtype: U64, rows: [0xd5d473b8d5dcb483 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff 0x0000000100000000 3]}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x55d473b9d5dcb486 0x0000000100000005 0x8000000100000005 0x7ffffffefffffffa 0x8000000100000004 0xfffffffefffffffa 0x7ffffffefffffffb 0x80000001fffffffa 0x8000000000000005 0x8000000100000006]}
- name: U64 and top-1
  given:
    a0: 0x7fffffffffffffff
    tiles:
      T#1: {dtype: U64, rows: [0x558a9a0f7b26155a 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff 0x0000000100000000 3]}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x2a7565f084d9eaa5 0xffffffffffffffff 0x7fffffffffffffff 0x8000000000000000 0x7ffffffffffffffe 0 0x8000000000000001 0x7fffffff00000000 0x7ffffffeffffffff 0x7ffffffffffffffc]}
- name: U32 and top+half+5
  given:
    a0: 0xb08d9ed180010005
    tiles:
      T#1: {dtype: U32, rows: [0xabc31fb5 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535 65536 3]}
  run: |
    BSTART.VEC TXORS, U32
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x2bc21fb0 65541 0x80010005 0x7ffefffa 0x80010004 0xfffefffa 0x7ffefffb 0x8001fffa 0x80000005 0x80010006]}
- name: U32 and top-1
  given:
    a0: 0x394102b97fffffff
    tiles:
      T#1: {dtype: U32, rows: [0x56093751 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535 65536 3]}
  run: |
    BSTART.VEC TXORS, U32
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x29f6c8ae 0xffffffff 0x7fffffff 0x80000000 0x7ffffffe 0 0x80000001 0x7fff0000 0x7ffeffff 0x7ffffffc]}
- name: U16 and top+half+5
  given:
    a0: 0x28f28d21899d8105
    tiles:
      T#1: {dtype: U16, rows: [34931 32768 0 65535 1 32767 65534 255 256 3]}
  run: |
    BSTART.VEC TXORS, U16
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [2422 261 33029 32506 33028 65274 32507 33274 32773 33030]}
- name: U16 and top-1
  given:
    a0: 0x6acb919c96b97fff
    tiles:
      T#1: {dtype: U16, rows: [4438 32768 0 65535 1 32767 65534 255 256 3]}
  run: |
    BSTART.VEC TXORS, U16
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [28329 65535 32767 32768 32766 0 32769 32512 32511 32764]}
- name: U8 and top+half+5
  given:
    a0: 0x87eff539f04dac95
    tiles:
      T#1: {dtype: U8, rows: [99 128 0 255 1 127 254 15 16 3]}
  run: |
    BSTART.VEC TXORS, U8
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [246 21 149 106 148 234 107 154 133 150]}
- name: U8 and top-1
  given:
    a0: 0x578f3b0665e267f
    tiles:
      T#1: {dtype: U8, rows: [96 128 0 255 1 127 254 15 16 3]}
  run: |
    BSTART.VEC TXORS, U8
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [31 255 127 128 126 0 129 112 111 124]}
