id: PTO-AVS-TILE-TORS-BITS-001
summary: "TORS: awkward values of U64, U32, U16, U8"
instruction: TORS
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Each bit is the OR of the operands' bits
cases:
- name: U64 and any
  given:
    a0: 0xf0ae662e01d4756f
    tiles:
      T#1: {dtype: U64, shape: [2, 8], rows: [0x47c6529759d4fec0 0x7aca3a62e30a472a 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff]}
  run: |
    BSTART.VEC TORS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, shape: [2, 8], rows: [0xf7ee76bf59d4ffef 0xfaee7e6ee3de776f 0xf0ae662e01d4756f 0xffffffffffffffff 0xf0ae662e01d4756f 0xffffffffffffffff 0xffffffffffffffff 0xf0ae662effffffff]}
- name: U32 and any
  given:
    a0: 0x870aadb30b907ac3
    tiles:
      T#1: {dtype: U32, shape: [4, 8], rows: [0x506fcae8 0x92f4105a 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535]}
  run: |
    BSTART.VEC TORS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, shape: [4, 8], rows: [0x5bfffaeb 0x9bf47adb 0x0b907ac3 0xffffffff 0x0b907ac3 0x7fffffff 0xffffffff 0x0b90ffff]}
- name: U16 and any
  given:
    a0: 0x718f3928ce9c5a05
    tiles:
      T#1: {dtype: U16, shape: [8, 8], rows: [44559 10942 0 65535 1 32767 65534 255]}
  run: |
    BSTART.VEC TORS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, shape: [8, 8], rows: [65039 31423 23045 65535 23045 32767 65535 23295]}
- name: U8 and any
  given:
    a0: 0x91f71a1f27f78d00
    tiles:
      T#1: {dtype: U8, shape: [16, 8], rows: [73 233 0 255 1 127 254 15]}
  run: |
    BSTART.VEC TORS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], rows: [73 233 0 255 1 127 254 15]}
