id: PTO-AVS-TILE-TSUBS-ORDER-001
summary: "TSUBS: awkward values of S64, S32, S16, S8"
instruction: TSUBS
origin: avs fill, with the model's results
rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
run: |
  BSTART.VEC TSUBS, S64
  C.B.DIMI 10, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 16, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: S64 and top+half+5
  given:
    a0: 0x8000000100000005
    tiles:
      T#1: {dtype: S64, rows: [0xd5d3932c70f95943 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff 0x0000000100000000 3]}
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0x55d3932b70f9593e 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa 0x7ffffffefffffffc 0xfffffffefffffffa 0x7ffffffefffffff9 0x7ffffffffffffffa 0x7ffffffffffffffb 0x7ffffffefffffffe]}
- name: S64 and top-1
  given:
    a0: 0x7fffffffffffffff
    tiles:
      T#1: {dtype: S64, rows: [0x01f476962635fdc6 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff 0x0000000100000000 3]}
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0x81f476962635fdc7 1 0x8000000000000001 0x8000000000000000 0x8000000000000002 0 0x7fffffffffffffff 0x8000000100000000 0x8000000100000001 0x8000000000000004]}
- name: S32 and top+half+5
  given:
    a0: 0x6499ba7f80010005
    tiles:
      T#1: {dtype: S32, rows: [0xe1047353 0x80000000 0 -1 1 0x7fffffff -2 65535 65536 3]}
  run: |
    BSTART.VEC TSUBS, S32
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0x6103734e -65541 0x7ffefffb 0x7ffefffa 0x7ffefffc -65542 0x7ffefff9 0x7ffffffa 0x7ffffffb 0x7ffefffe]}
- name: S32 and top-1
  given:
    a0: 0x46696967fffffff
    tiles:
      T#1: {dtype: S32, rows: [0xd1954639 0x80000000 0 -1 1 0x7fffffff -2 65535 65536 3]}
  run: |
    BSTART.VEC TSUBS, S32
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0x5195463a 1 0x80000001 0x80000000 0x80000002 0 0x7fffffff 0x80010000 0x80010001 0x80000004]}
- name: S16 and top+half+5
  given:
    a0: 0x648b0d9ed91f8105
    tiles:
      T#1: {dtype: S16, rows: [16 -32768 0 -1 1 32767 -2 255 256 3]}
  run: |
    BSTART.VEC TSUBS, S16
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [32523 -261 32507 32506 32508 -262 32505 32762 32763 32510]}
- name: S16 and top-1
  given:
    a0: 0x67b309243be27fff
    tiles:
      T#1: {dtype: S16, rows: [-29198 -32768 0 -1 1 32767 -2 255 256 3]}
  run: |
    BSTART.VEC TSUBS, S16
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [3571 1 -32767 -32768 -32766 0 32767 -32512 -32511 -32764]}
- name: S8 and top+half+5
  given:
    a0: 0x7014e7768fd70c95
    tiles:
      T#1: {dtype: S8, rows: [78 -128 0 -1 1 127 -2 15 16 3]}
  run: |
    BSTART.VEC TSUBS, S8
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [-71 -21 107 106 108 -22 105 122 123 110]}
- name: S8 and top-1
  given:
    a0: 0x6cede3143b7cfd7f
    tiles:
      T#1: {dtype: S8, rows: [-20 -128 0 -1 1 127 -2 15 16 3]}
  run: |
    BSTART.VEC TSUBS, S8
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [109 1 -127 -128 -126 0 127 -112 -111 -124]}
