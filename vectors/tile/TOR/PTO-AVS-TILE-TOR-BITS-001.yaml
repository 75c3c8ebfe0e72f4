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
      T#1: {dtype: U32, shape: [8, 4], rows: [0x6c178ce9 0xffffffff 65535 65536, 1 0 65535 0xffffffff, 0x7fffffff 0xdbc997d0 0xfffffffe 0x80000000, 0x7fffffff 3 0x509d0d9f 1]}
      U#1: {dtype: U32, shape: [8, 4], rows: [0xa576c579 0xffffffff 65537 65537, 0x7fffffff 0xa576c579 0x7fffffff 0xa576c579, 0xffffffff 65537 0x7fffffff 0xffffffff, 0x7fffffff 65537 0xa576c579 0xffffffff]}
  run: |
    BSTART.VEC TOR, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [8, 4], rows: [0xed77cdf9 0xffffffff 131071 65537, 0x7fffffff 0xa576c579 0x7fffffff 0xffffffff, 0xffffffff 0xdbc997d1 0xffffffff 0xffffffff, 0x7fffffff 65539 0xf5ffcdff 0xffffffff]}
- name: U16
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [255 255 3 32767, 65535 50128 256 32768, 0 65535 1 65534, 21925 38824 1 32767]}
      U#1: {dtype: U16, shape: [16, 4], rows: [257 32767 257 32767, 65535 257 257 65535, 499 499 65535 32767, 499 499 32767 65535]}
  run: |
    BSTART.VEC TOR, U16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U16, shape: [16, 4], rows: [511 32767 259 32767, 65535 50129 257 65535, 499 65535 65535 65535, 22007 38907 32767 65535]}
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 4], rows: [15 127 15 254, 128 0 255 1, 127 140 3 130, 162 1 255 16]}
      U#1: {dtype: U8, shape: [32, 4], rows: [127 127 17 127, 255 164 164 255, 255 164 17 164, 17 127 255 17]}
  run: |
    BSTART.VEC TOR, U8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: U8, shape: [32, 4], rows: [127 127 31 255, 255 164 255 255, 255 172 19 166, 179 127 255 17]}
