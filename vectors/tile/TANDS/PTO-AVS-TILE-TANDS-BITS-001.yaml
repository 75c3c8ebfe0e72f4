id: PTO-AVS-TILE-TANDS-BITS-001
summary: "TANDS: awkward values of U64, U32, U16, U8"
instruction: TANDS
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Each bit is the AND of the operands' bits
cases:
- name: U64 and any
  given:
    a0: 0x53cd051ec5fb165b
    tiles:
      T#1: {dtype: U64, shape: [2, 8], rows: [0xe641810a741c0e7c 0xd07a0d878b914e6e 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff]}
  run: |
    BSTART.VEC TANDS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, shape: [2, 8], rows: [0x4241010a44180658 0x504805068191064a 0 0x53cd051ec5fb165b 1 0x53cd051ec5fb165b 0x53cd051ec5fb165a 0x00000000c5fb165b]}
- name: U32 and any
  given:
    a0: 0x4812d2076e6d2800
    tiles:
      T#1: {dtype: U32, shape: [4, 8], rows: [0x20f30cef 0x4b533353 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535]}
  run: |
    BSTART.VEC TANDS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, shape: [4, 8], rows: [0x20610800 0x4a412000 0 0x6e6d2800 0 0x6e6d2800 0x6e6d2800 10240]}
- name: U16 and any
  given:
    a0: 0x103c492e362fb5d2
    tiles:
      T#1: {dtype: U16, shape: [8, 8], rows: [21477 34895 0 65535 1 32767 65534 255]}
  run: |
    BSTART.VEC TANDS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, shape: [8, 8], rows: [4544 32834 0 46546 0 13778 46546 210]}
- name: U8 and any
  given:
    a0: 0xbbac496278cbf404
    tiles:
      T#1: {dtype: U8, shape: [16, 8], rows: [195 100 0 255 1 127 254 15]}
  run: |
    BSTART.VEC TANDS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], rows: [0 4 0 4 0 4 4 4]}
