id: PTO-AVS-TILE-TSUBS-ORDER-001
summary: "TSUBS: awkward values of S64, S32, S16, S8"
instruction: TSUBS
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
cases:
- name: S64 and any
  given:
    a0: 0xd5d3932c70f95943
    tiles:
      T#1: {dtype: S64, shape: [2, 8], rows: [0x01f476962635fdc6 0x6499ba7fe1047353 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff]}
  run: |
    BSTART.VEC TSUBS, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, shape: [2, 8], rows: [0x2c20e369b53ca483 0x8ec62753700b1a10 0x2a2c6cd38f06a6bd 0x2a2c6cd38f06a6bc 0x2a2c6cd38f06a6be 0xaa2c6cd38f06a6bc 0x2a2c6cd38f06a6bb 0x2a2c6cd48f06a6bc]}
- name: S32 and any
  given:
    a0: 0xd9ed91fd1954639
    tiles:
      T#1: {dtype: S32, shape: [4, 8], rows: [0x04669696 1063835 0 -1 1 0x7fffffff -2 65535]}
  run: |
    BSTART.VEC TSUBS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, shape: [4, 8], rows: [0x32d1505d 0x2e7af562 0x2e6ab9c7 0x2e6ab9c6 0x2e6ab9c8 0xae6ab9c6 0x2e6ab9c5 0x2e6bb9c6]}
- name: S16 and any
  given:
    a0: 0x4e7f67b390c4648b
    tiles:
      T#1: {dtype: S16, shape: [8, 8], rows: [-29198 2340 0 -1 1 32767 -2 255]}
  run: |
    BSTART.VEC TSUBS, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, shape: [8, 8], rows: [10599 -23399 -25739 -25740 -25738 7028 -25741 -25484]}
- name: S8 and any
  given:
    a0: 0x6cede3143b7cfd76
    tiles:
      T#1: {dtype: S8, shape: [16, 8], rows: [112 -20 0 -1 1 127 -2 15]}
  run: |
    BSTART.VEC TSUBS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, shape: [16, 8], rows: [-6 118 -118 -119 -117 9 -120 -103]}
