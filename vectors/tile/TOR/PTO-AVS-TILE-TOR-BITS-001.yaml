id: PTO-AVS-TILE-TOR-BITS-001
summary: "TOR: awkward values of U64, U32, U16, U8"
instruction: TOR
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Each bit is the OR of the operands' bits
cases:
- name: U64
  given:
    tiles:
      T#1: {dtype: U64, shape: [4, 4], rows: [0x7fffffffffffffff 1 0x00000000ffffffff 0xfffffffffffffffe, 3 0x00000000ffffffff 0xffffffffffffffff 0xe138dfa754ac495f, 0xffffffffffffffff 1 0x7fffffffffffffff 0, 0xfb1e7e0076d5c13c 0x0000000100000000 0x8000000000000000 0xe0fbf9746028c9c8]}
      U#1: {dtype: U64, shape: [4, 4], rows: [0xffffffffffffffff 0x7fffffffffffffff 0x0000000100000001 0x7fffffffffffffff, 0x0000000100000001 0x7fffffffffffffff 0xaf7d200e0c1b4a8b 0x0000000100000001, 0xffffffffffffffff 0xffffffffffffffff 0x7fffffffffffffff 0xaf7d200e0c1b4a8b, 0xaf7d200e0c1b4a8b 0x0000000100000001 0xffffffffffffffff 0xaf7d200e0c1b4a8b]}
  run: |
    BSTART.VEC TOR, U64
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U64, shape: [4, 4], rows: [0xffffffffffffffff 0x7fffffffffffffff 0x00000001ffffffff 0xffffffffffffffff, 0x0000000100000003 0x7fffffffffffffff 0xffffffffffffffff 0xe138dfa754ac495f, 0xffffffffffffffff 0xffffffffffffffff 0x7fffffffffffffff 0xaf7d200e0c1b4a8b, 0xff7f7e0e7edfcbbf 0x0000000100000001 0xffffffffffffffff 0xeffff97e6c3bcbcb]}
- name: U32
  given:
    tiles:
      T#1: {dtype: U32, shape: [8, 4], rows: [0x80000000 0 65535 0xffffffff, 65536 3 0x7fffffff 0xfffffffe, 0xffffffff 65535 0x0d77e047 0xdbc997d0, 1 0x7fffffff 0xb5cbbb4f 1]}
      U#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 0x6c178ce9 0x7fffffff 0x6c178ce9, 65537 65537 0xffffffff 0x7fffffff, 0xffffffff 65537 0x6c178ce9 0x6c178ce9, 0x7fffffff 0x7fffffff 65537 0xffffffff]}
  run: |
    BSTART.VEC TOR, U32
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 0x6c178ce9 0x7fffffff 0xffffffff, 65537 65539 0xffffffff 0xffffffff, 0xffffffff 131071 0x6d77ecef 0xffdf9ff9, 0x7fffffff 0x7fffffff 0xb5cbbb4f 0xffffffff], pad: 0xffffffff}
- name: U16
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [65535 255 256 32768, 0 65534 32767 1, 62592 65535 46233 255, 32767 31351 3 1]}
      U#1: {dtype: U16, shape: [16, 4], rows: [65535 257 257 65535, 60411 32767 32767 65535, 60411 60411 60411 32767, 65535 257 257 32767]}
  run: |
    BSTART.VEC TOR, U16
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, shape: [16, 4], rows: [65535 511 257 65535, 60411 65535 32767 65535, 65531 65535 65531 32767, 65535 31607 259 32767], pad: 0}
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 4], rows: [45 16 255 132, 254 255 127 63, 15 1 128 1, 15 127 0 3]}
      U#1: {dtype: U8, shape: [32, 4], rows: [17 17 255 42, 127 42 255 42, 17 127 255 255, 127 127 42 17]}
  run: |
    BSTART.VEC TOR, U8
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, shape: [32, 4], rows: [61 17 255 174, 255 255 255 63, 31 127 255 255, 127 127 42 19], pad: 0}
