id: PTO-AVS-TILE-TORS-BITS-001
summary: "TORS: awkward values of U64, U32, U16, U8"
instruction: TORS
origin: avs fill, with the model's results
rule: Each bit is the OR of the operands' bits
run: |
  BSTART.VEC TORS, U64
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
      T#1: {dtype: U64, rows: [0xf0ae662e01d4756f 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff 0x0000000100000000 3]}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0xf0ae662f01d4756f 0x8000000100000005 0x8000000100000005 0xffffffffffffffff 0x8000000100000005 0xffffffffffffffff 0xffffffffffffffff 0x80000001ffffffff 0x8000000100000005 0x8000000100000007]}
- name: U64 and top-1
  given:
    a0: 0x7fffffffffffffff
    tiles:
      T#1: {dtype: U64, rows: [0x47c6529759d4fec0 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff 0x0000000100000000 3]}
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x7fffffffffffffff 0xffffffffffffffff 0x7fffffffffffffff 0xffffffffffffffff 0x7fffffffffffffff 0x7fffffffffffffff 0xffffffffffffffff 0x7fffffffffffffff 0x7fffffffffffffff 0x7fffffffffffffff]}
- name: U32 and top+half+5
  given:
    a0: 0x7aca3a6280010005
    tiles:
      T#1: {dtype: U32, rows: [0xe30a472a 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535 65536 3]}
  run: |
    BSTART.VEC TORS, U32
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0xe30b472f 0x80010005 0x80010005 0xffffffff 0x80010005 0xffffffff 0xffffffff 0x8001ffff 0x80010005 0x80010007]}
- name: U32 and top-1
  given:
    a0: 0x506fcae87fffffff
    tiles:
      T#1: {dtype: U32, rows: [0x0b907ac3 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535 65536 3]}
  run: |
    BSTART.VEC TORS, U32
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x7fffffff 0xffffffff 0x7fffffff 0xffffffff 0x7fffffff 0x7fffffff 0xffffffff 0x7fffffff 0x7fffffff 0x7fffffff]}
- name: U16 and top+half+5
  given:
    a0: 0x5a05870aadb38105
    tiles:
      T#1: {dtype: U16, rows: [37620 32768 0 65535 1 32767 65534 255 256 3]}
  run: |
    BSTART.VEC TORS, U16
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [37877 33029 33029 65535 33029 65535 65535 33279 33029 33031]}
- name: U16 and top-1
  given:
    a0: 0x39282abecf447fff
    tiles:
      T#1: {dtype: U16, rows: [44559 32768 0 65535 1 32767 65534 255 256 3]}
  run: |
    BSTART.VEC TORS, U16
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [65535 65535 32767 65535 32767 32767 65535 32767 32767 32767]}
- name: U8 and top+half+5
  given:
    a0: 0x4924e000b083a295
    tiles:
      T#1: {dtype: U8, rows: [113 128 0 255 1 127 254 15 16 3]}
  run: |
    BSTART.VEC TORS, U8
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [245 149 149 255 149 255 255 159 149 151]}
- name: U8 and top-1
  given:
    a0: 0x91f71a1f27f78d7f
    tiles:
      T#1: {dtype: U8, rows: [233 128 0 255 1 127 254 15 16 3]}
  run: |
    BSTART.VEC TORS, U8
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [255 255 127 255 127 127 255 127 127 127]}
