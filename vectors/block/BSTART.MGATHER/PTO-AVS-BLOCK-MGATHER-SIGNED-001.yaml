id: PTO-AVS-BLOCK-MGATHER-SIGNED-001
summary: MGATHER sign-extends signed indices
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
rule: A signed index is sign-extended
run: |
  BSTART.MGATHER U16
  B.DATR Zero
  B.DIM zero, 2, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 2, ->LB2
  B.IOT T#1, mask=1111, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- name: S8 on both sides of the base
  given:
    a0: 0x410
    memory: {0x408: 1359, 0x418: d01d}
    tiles:
      T#1: {dtype: S8, rows: [-8 8]}
  run: |
    BSTART.MGATHER S8
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect:
    tiles:
      N#1: {dtype: S8, rows: [19 -48], pad: 0}
- name: the least S8
  given:
    a0: 0x480
    memory: {0x400: be6d8d89b016c8d3}
    tiles:
      T#1: {dtype: S8, rows: [-128 -124]}
  expect:
    tiles:
      N#1: {dtype: U16, rows: [28094 5808], pad: 0}
- name: S16 on both sides of the base
  given:
    a0: 0x410
    memory: {0x408: 45a1ab4e, 0x418: 752d66}
    tiles:
      T#1: {dtype: S16, rows: [-8 8]}
  run: |
    BSTART.MGATHER S16
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect:
    tiles:
      N#1: {dtype: S16, rows: [-24251 11637], pad: 0}
- name: the least S16
  given:
    a0: 0x8400
    memory: {0x400: b8169cd5e35ee0d2}
    tiles:
      T#1: {dtype: S16, rows: [-32768 -32764]}
  expect:
    tiles:
      N#1: {dtype: U16, rows: [5816 24291], pad: 0}
- name: S32 on both sides of the base
  given:
    a0: 0x410
    memory: {0x408: a11bca0e02be3aa1, 0x418: 23ad9daa073bd586}
    tiles:
      T#1: {dtype: S32, rows: [-8 8]}
  run: |
    BSTART.MGATHER S32
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect:
    tiles:
      N#1: {dtype: S32, rows: [0x0eca1ba1 0xaa9dad23], pad: 0}
- name: the least S32
  given:
    a0: 0x80000400
    memory: {0x400: a9a8b5d8f40ee126}
    tiles:
      T#1: {dtype: S32, rows: [0x80000000 0x80000004]}
  expect:
    tiles:
      N#1: {dtype: U16, rows: [43177 3828], pad: 0}
- name: S64 on both sides of the base
  given:
    a0: 0x410
    memory: {0x408: c2cc72301be497bf 53d0e5ae68110398 c1f6dab184bc93c1 416763c0964aad3b}
    tiles:
      T#1: {dtype: S64, rows: [-8 8]}
  run: |
    BSTART.MGATHER S64
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect:
    tiles:
      N#1: {dtype: S64, rows: [0xbf97e41b3072ccc2 0xc193bc84b1daf6c1], pad: 0}
- name: the least S64
  given:
    a0: 0x8000000000000400
    memory: {0x400: 6904545c89054fed}
    tiles:
      T#1: {dtype: S64, rows: [0x8000000000000000 0x8000000000000004]}
  expect:
    tiles:
      N#1: {dtype: U16, rows: [1129 1417], pad: 0}
