id: PTO-AVS-BLOCK-MGATHER-SIGNED-001
summary: MGATHER sign-extends signed indices
instruction: BSTART.MGATHER
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: A signed index is sign-extended
cases:
- name: S8 on both sides of the base
  given:
    a0: 0x410
    memory: {0x408: a21384590000d2d0 4a1dbe6d8d89b016}
    tiles:
      T#1: {dtype: S8, shape: [32, 4], rows: [-2 4 -8 0]}
  run: |
    BSTART.MGATHER U16
    B.DATR Zero
    B.DIM zero, 4, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U16, shape: [16, 4], rows: [53458 35213 5026 7498], pad: 0}
- name: the least S8
  given:
    a0: 0x480
    memory: {0x400: c8d345a1ab4e752d}
    tiles:
      T#1: {dtype: S8, shape: [64, 2], rows: [-128 -124]}
  run: |
    BSTART.MGATHER U16
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U16, shape: [32, 2], rows: [54216 20139], pad: 0}
- name: S16 on both sides of the base
  given:
    a0: 0x410
    memory: {0x408: 6600b81600009cd5 e35ee0d2ca0e3aa1}
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-2 4 -8 0]}
  run: |
    BSTART.MGATHER U16
    B.DATR Zero
    B.DIM zero, 4, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U16, shape: [16, 4], rows: [54684 3786 102 24291], pad: 0}
- name: the least S16
  given:
    a0: 0x8400
    memory: {0x400: 9daad586a9a8b5d8}
    tiles:
      T#1: {dtype: S16, shape: [32, 2], rows: [-32768 -32764]}
  run: |
    BSTART.MGATHER U16
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U16, shape: [32, 2], rows: [43677 43177], pad: 0}
- name: S32 on both sides of the base
  given:
    a0: 0x410
    memory: {0x408: f40ee12600007230 97bfe5ae0398dab1}
    tiles:
      T#1: {dtype: S32, shape: [8, 4], rows: [-2 4 -8 0]}
  run: |
    BSTART.MGATHER U16
    B.DATR Zero
    B.DIM zero, 4, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U16, shape: [16, 4], rows: [12402 38915 3828 49047], pad: 0}
- name: the least S32
  given:
    a0: 0x80000400
    memory: {0x400: 93c163c0ad3b6904}
    tiles:
      T#1: {dtype: S32, shape: [16, 2], rows: [0x80000000 0x80000004]}
  run: |
    BSTART.MGATHER U16
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U16, shape: [32, 2], rows: [49555 15277], pad: 0}
- name: S64 on both sides of the base
  given:
    a0: 0x410
    memory: {0x408: 545c890500004fed 55cd14a21e7f9374}
    tiles:
      T#1: {dtype: S64, shape: [4, 4], rows: [-2 4 -8 0]}
  run: |
    BSTART.MGATHER U16
    B.DATR Zero
    B.DIM zero, 4, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U16, shape: [16, 4], rows: [60751 32542 23636 52565], pad: 0}
- name: the least S64
  given:
    a0: 0x8000000000000400
    memory: {0x400: b281c2168beeb57a}
    tiles:
      T#1: {dtype: S64, shape: [8, 2], rows: [0x8000000000000000 0x8000000000000004]}
  run: |
    BSTART.MGATHER U16
    B.DATR Zero
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U16, shape: [32, 2], rows: [33202 61067], pad: 0}
