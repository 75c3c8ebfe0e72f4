id: PTO-AVS-TILE-TXOR-BITS-001
summary: "TXOR: awkward values of U64, U32, U16, U8"
instruction: TXOR
origin: avs fill, with the model's results
rule: Each bit is the XOR of the operands' bits
cases:
- name: U64
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [8, 4]
        rows: |
          0xd80b12bf8e34938f 0x7fffffffffffffff 0x00000000ffffffff 0x7250e9cd409134a9
          0xffffffffffffffff 0xffffffffffffffff 0x8000000000000000 0x8000000000000000
          0x7fffffffffffffff 0 0xa845c4d412afba6c 1
          0xa6b669bb1fe68979 0x69b5aae662f50be5 3 1
          0x0000000100000000 0x00000000ffffffff 0x5e6495726f851e1c 0xfffffffffffffffe
      U#1:
        dtype: U64
        shape: [8, 4]
        rows: |
          0xd8a95eacfc85b02c 0xffffffffffffffff 0x0000000100000001 0x0000000100000001
          0xffffffffffffffff 0x8000000100000005 0xffffffffffffffff 0x8000000100000005
          0x7fffffffffffffff 0x8000000100000005 0xd8a95eacfc85b02c 0xffffffffffffffff
          0xd8a95eacfc85b02c 0x8000000100000005 0x0000000100000001 0x7fffffffffffffff
          0x0000000100000001 0x7fffffffffffffff 0xd8a95eacfc85b02c 0x7fffffffffffffff
  run: |
    BSTART.VEC TXOR, U64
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
          0x00a24c1372b123a3 0x8000000000000000 0x00000001fffffffe 0x7250e9cc409134a8
          0 0x7ffffffefffffffa 0x7fffffffffffffff 0x0000000100000005
          0 0x8000000100000005 0x70ec9a78ee2a0a40 0xfffffffffffffffe
          0x7e1f3717e3633955 0xe9b5aae762f50be0 0x0000000100000002 0x7ffffffffffffffe
          1 0x7fffffff00000000 0x86cdcbde9300ae30 0x8000000000000001
- name: U32
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xfffffffe 3 0 0xdd5558ea
          1 65536 0x64ed027b 0x046ba80c
          0xffffffff 0xffffffff 1 0xf90fca5d
          0x7fffffff 0x7fffffff 0x80000000 0x272a1747
          65535 0x80000000 0xa97a97de 65535
      U#1:
        dtype: U32
        rows: |
          0x7fffffff 65537 0x80010005 0x51a6950b
          0xffffffff 65537 65537 0x51a6950b
          0xffffffff 0x80010005 0x7fffffff 0x80010005
          0xffffffff 0x7fffffff 0xffffffff 0x51a6950b
          0x7fffffff 0x80010005 0x51a6950b 65537
  run: |
    BSTART.VEC TXOR, U32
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
          0x80000001 65538 0x80010005 0x8cf3cde1
          0xfffffffe 1 0x64ec027a 0x55cd3d07
          0 0x7ffefffa 0x7ffffffe 0x790eca58
          0x80000000 0 0x7fffffff 0x768c824c
          0x7fff0000 65541 0xf8dc02d5 131070
- name: U16
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          23677 32767 7356 32767
          65535 1 1 32768
          14489 52773 53562 256
          24075 0 32768 65535
          65534 3 255 255
      U#1:
        dtype: U16
        rows: |
          257 32767 4006 65535
          33029 32767 65535 33029
          4006 4006 4006 257
          33029 33029 65535 65535
          32767 257 257 32767
  run: |
    BSTART.VEC TXOR, U16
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
          23932 0 4890 32768
          32506 32766 65534 261
          14143 49539 56988 1
          57102 33029 32767 0
          32769 258 510 32512
- name: U8
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          16 15 40 0
          28 1 128 1
          31 128 255 254
          204 127 15 3
          167 127 172 255
      U#1:
        dtype: U8
        rows: |
          17 17 149 149
          188 255 149 127
          188 255 255 127
          17 127 127 17
          188 255 188 149
  run: |
    BSTART.VEC TXOR, U8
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
          1 30 189 149
          160 254 21 126
          163 127 0 129
          221 0 112 18
          27 128 16 106
