id: PTO-AVS-TILE-TOR-BITS-001
summary: "TOR: awkward values of U64, U32, U16, U8"
instruction: TOR
origin: avs fill, with the model's results
rule: Each bit is the OR of the operands' bits
cases:
- name: U64
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [8, 4]
        rows: |
          0xfffffffffffffffe 0x7fffffffffffffff 0x7c85999898bb7ad0 3
          0xffffffffffffffff 0x8000000000000000 0x00000000ffffffff 0xaf7d200e0c1b4a8b
          0x8000000000000000 0 0x4b5c39554f7bd3a3 0x7fffffffffffffff
          0x6c170393c57c6115 0x00000000ffffffff 0x0000000100000000 1
          0xe138dfa754ac495f 0xffffffffffffffff 0xfb1e7e0076d5c13c 1
      U#1:
        dtype: U64
        shape: [8, 4]
        rows: |
          0x7fffffffffffffff 0xffffffffffffffff 0xe0fbf9746028c9c8 0x0000000100000001
          0xffffffffffffffff 0xffffffffffffffff 0x0000000100000001 0x8000000100000005
          0x8000000100000005 0x8000000100000005 0xe0fbf9746028c9c8 0x7fffffffffffffff
          0xe0fbf9746028c9c8 0x7fffffffffffffff 0x0000000100000001 0xffffffffffffffff
          0xe0fbf9746028c9c8 0x8000000100000005 0x0000000100000001 0x7fffffffffffffff
  run: |
    BSTART.VEC TOR, U64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U64
        shape: [8, 4]
        rows: |
          0xffffffffffffffff 0xffffffffffffffff 0xfcfff9fcf8bbfbd8 0x0000000100000003
          0xffffffffffffffff 0xffffffffffffffff 0x00000001ffffffff 0xaf7d200f0c1b4a8f
          0x8000000100000005 0x8000000100000005 0xebfff9756f7bdbeb 0x7fffffffffffffff
          0xecfffbf7e57ce9dd 0x7fffffffffffffff 0x0000000100000001 0xffffffffffffffff
          0xe1fbfff774acc9df 0xffffffffffffffff 0xfb1e7e0176d5c13d 0x7fffffffffffffff
- name: U32
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          65535 3 0xac1854da 0xfffffffe
          0xffffffff 0x849d7c57 0x7fffffff 0x7fffffff
          0x80000000 0x99e7f238 65535 65536
          0xfd31a220 0xffffffff 0 1
          0x80000000 0xcee3764f 1 0xde986fd1
      U#1:
        dtype: U32
        rows: |
          65537 65537 0xca1d14d5 0x7fffffff
          0x80010005 0x80010005 0x7fffffff 0xffffffff
          0xffffffff 0xca1d14d5 0x7fffffff 65537
          0xca1d14d5 0xffffffff 0x80010005 0x7fffffff
          0x80010005 0xca1d14d5 0xffffffff 65537
  run: |
    BSTART.VEC TOR, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U32
        rows: |
          131071 65539 0xee1d54df 0xffffffff
          0xffffffff 0x849d7c57 0x7fffffff 0xffffffff
          0xffffffff 0xdbfff6fd 0x7fffffff 65537
          0xff3db6f5 0xffffffff 0x80010005 0x7fffffff
          0x80010005 0xceff76df 0xffffffff 0xde996fd1
- name: U16
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          255 1 256 32767
          65534 0 32768 65535
          27441 35957 1221 3
          255 1 32767 7102
          32768 33413 41993 65535
      U#1:
        dtype: U16
        rows: |
          32767 65535 257 32767
          32767 33029 65535 33029
          257 8281 33029 257
          257 32767 65535 8281
          33029 8281 8281 65535
  run: |
    BSTART.VEC TOR, U16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U16
        rows: |
          32767 65535 257 32767
          65535 33029 65535 65535
          27441 44157 34245 259
          511 32767 65535 15359
          33029 41693 42073 65535
- name: U8
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          128 133 94 15
          255 254 176 128
          194 33 127 3
          0 1 1 127
          16 15 255 172
      U#1:
        dtype: U8
        rows: |
          255 17 149 127
          149 127 19 149
          19 19 255 17
          149 255 127 127
          17 17 255 19
  run: |
    BSTART.VEC TOR, U8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
        rows: |
          255 149 223 127
          255 255 179 149
          211 51 255 19
          149 255 127 127
          17 31 255 191
