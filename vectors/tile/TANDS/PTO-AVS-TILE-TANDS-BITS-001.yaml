id: PTO-AVS-TILE-TANDS-BITS-001
summary: "TANDS: awkward values of U64, U32, U16, U8"
instruction: TANDS
origin: avs fill, with the model's results
rule: Each bit is the AND of the operands' bits
run: |
  BSTART.VEC TANDS, U64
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
      T#1: {dtype: U64, rows: [0x53cd051ec5fb165b 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff 0x0000000100000000 3]}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [1 0x8000000000000000 0 0x8000000100000005 1 0x0000000100000005 0x8000000100000004 5 0x0000000100000000 1]}
- name: U64 and top-1
  given:
    a0: 0x7fffffffffffffff
    tiles:
      T#1: {dtype: U64, rows: [0xe641810a741c0e7c 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff 0x0000000100000000 3]}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x6641810a741c0e7c 0 0 0x7fffffffffffffff 1 0x7fffffffffffffff 0x7ffffffffffffffe 0x00000000ffffffff 0x0000000100000000 3]}
- name: U32 and top+half+5
  given:
    a0: 0xd07a0d8780010005
    tiles:
      T#1: {dtype: U32, rows: [0x8b914e6e 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535 65536 3]}
  run: |
    BSTART.VEC TANDS, U32
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x80010004 0x80000000 0 0x80010005 1 65541 0x80010004 5 65536 1]}
- name: U32 and top-1
  given:
    a0: 0x20f30cef7fffffff
    tiles:
      T#1: {dtype: U32, rows: [0x6e6d2800 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535 65536 3]}
  run: |
    BSTART.VEC TANDS, U32
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x6e6d2800 0 0 0x7fffffff 1 0x7fffffff 0x7ffffffe 65535 65536 3]}
- name: U16 and top+half+5
  given:
    a0: 0xb5d24812d2078105
    tiles:
      T#1: {dtype: U16, rows: [19283 32768 0 65535 1 32767 65534 255 256 3]}
  run: |
    BSTART.VEC TANDS, U16
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [257 32768 0 33029 1 261 33028 5 256 1]}
- name: U16 and top-1
  given:
    a0: 0x492e884f5a617fff
    tiles:
      T#1: {dtype: U16, rows: [21477 32768 0 65535 1 32767 65534 255 256 3]}
  run: |
    BSTART.VEC TANDS, U16
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [21477 0 0 32767 1 32767 32766 255 256 3]}
- name: U8 and top+half+5
  given:
    a0: 0xc3ae1b0454402c95
    tiles:
      T#1: {dtype: U8, rows: [16 128 0 255 1 127 254 15 16 3]}
  run: |
    BSTART.VEC TANDS, U8
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [16 128 0 149 1 21 148 5 16 1]}
- name: U8 and top-1
  given:
    a0: 0xbbac496278cbf47f
    tiles:
      T#1: {dtype: U8, rows: [100 128 0 255 1 127 254 15 16 3]}
  run: |
    BSTART.VEC TANDS, U8
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [100 0 0 127 1 127 126 15 16 3]}
