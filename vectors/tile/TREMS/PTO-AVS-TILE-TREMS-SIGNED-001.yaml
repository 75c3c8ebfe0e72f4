id: PTO-AVS-TILE-TREMS-SIGNED-001
summary: "TREMS: awkward values of S64, S32, S16, S8"
instruction: TREMS
origin: avs fill, with the model's results
rule: The remainder of the left operand by the right has the sign of the right
run: |
  BSTART.SFU TREMS, S64
  C.B.DIMI 15, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 16, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: S64 and 3
  given:
    a0: 3
    tiles:
      T#1: {dtype: S64, rows: [7 -7 0x8000000000000000 0x9c2e8d366adcd0f5 8 -8 6 -2 0x7fffffffffffffff -1 0 0x0000000100000000 0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe]}
  expect:
    tiles:
      U#1: {dtype: S64, rows: [1 2 1 2 2 1 0 1 1 2 0 1 1 2 0]}
- name: S64 and -3
  given:
    a0: -3
    tiles:
      T#1: {dtype: S64, rows: [7 -7 0x8000000000000000 0xc79076e0ff7dc79f 8 -8 6 -2 0x7fffffffffffffff -1 0 0x0000000100000000 0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe]}
  expect:
    tiles:
      U#1: {dtype: S64, rows: [-2 -1 -2 0 -1 -2 0 -2 -2 -1 0 -2 -2 -1 0]}
- name: S32 and 3
  given:
    a0: 0xad5043fd00000003
    tiles:
      T#1: {dtype: S32, rows: [7 -7 0x80000000 0x9ce82e39 8 -8 6 -2 0x7fffffff -1 0 65536 0x7ffffffc 0x7ffffffd 0x7ffffffe]}
  run: |
    BSTART.SFU TREMS, S32
    C.B.DIMI 15, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [1 2 1 1 2 1 0 1 1 2 0 1 1 2 0]}
- name: S32 and -3
  given:
    a0: 0x63097828fffffffd
    tiles:
      T#1: {dtype: S32, rows: [7 -7 0x80000000 0xc249f2a9 8 -8 6 -2 0x7fffffff -1 0 65536 0x7ffffffc 0x7ffffffd 0x7ffffffe]}
  run: |
    BSTART.SFU TREMS, S32
    C.B.DIMI 15, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [-2 -1 -2 -1 -1 -2 0 -2 -2 -1 0 -2 -2 -1 0]}
- name: S16 and 3
  given:
    a0: 0x204ec35aaa80003
    tiles:
      T#1: {dtype: S16, rows: [7 -7 -32768 -20639 8 -8 6 -2 32767 -1 0 256 32764 32765 32766]}
  run: |
    BSTART.SFU TREMS, S16
    C.B.DIMI 15, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [1 2 1 1 2 1 0 1 1 2 0 1 1 2 0]}
- name: S16 and -3
  given:
    a0: 0x2928b085cf96fffd
    tiles:
      T#1: {dtype: S16, rows: [7 -7 -32768 13577 8 -8 6 -2 32767 -1 0 256 32764 32765 32766]}
  run: |
    BSTART.SFU TREMS, S16
    C.B.DIMI 15, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [-2 -1 -2 -1 -1 -2 0 -2 -2 -1 0 -2 -2 -1 0]}
- name: S8 and 3
  given:
    a0: 0xb2cf619b9c1c7c03
    tiles:
      T#1: {dtype: S8, rows: [7 -7 -128 112 8 -8 6 -2 127 -1 0 16 124 125 126]}
  run: |
    BSTART.SFU TREMS, S8
    C.B.DIMI 15, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [1 2 1 1 2 1 0 1 1 2 0 1 1 2 0]}
- name: S8 and -3
  given:
    a0: 0x2f6cea9af5ba8afd
    tiles:
      T#1: {dtype: S8, rows: [7 -7 -128 22 8 -8 6 -2 127 -1 0 16 124 125 126]}
  run: |
    BSTART.SFU TREMS, S8
    C.B.DIMI 15, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [-2 -1 -2 -2 -1 -2 0 -2 -2 -1 0 -2 -2 -1 0]}
