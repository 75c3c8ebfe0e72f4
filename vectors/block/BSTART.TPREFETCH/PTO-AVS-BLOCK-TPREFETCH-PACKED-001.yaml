id: PTO-AVS-BLOCK-TPREFETCH-PACKED-001
summary: TPREFETCH counts four-bit elements two to a byte
instruction: BSTART.TPREFETCH
origin: avs fill, with the model's results
rule: Two four-bit elements take one byte, counted from the base
tags: [memory-bound]
run: |
  BSTART.TPREFETCH E2M1X2
  B.DIM zero, 5, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 8, ->LB2
  B.IOR a0, a1
  BSTOP
cases:
- name: E2M1X2, at the end of memory
  given: {a0: 0xffd}
  expect: {}
- name: E1M2X2, at the end of memory
  given: {a0: 0xffd}
  run: |
    BSTART.TPREFETCH E1M2X2
    B.DIM zero, 5, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 8, ->LB2
    B.IOR a0, a1
    BSTOP
  expect: {}
- name: HiF4X2, at the end of memory
  given: {a0: 0xffd}
  run: |
    BSTART.TPREFETCH HiF4X2
    B.DIM zero, 5, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 8, ->LB2
    B.IOR a0, a1
    BSTOP
  expect: {}
- name: S4X2, at the end of memory
  given: {a0: 0xffd}
  run: |
    BSTART.TPREFETCH S4X2
    B.DIM zero, 5, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 8, ->LB2
    B.IOR a0, a1
    BSTOP
  expect: {}
- name: U4X2, at the end of memory
  given: {a0: 0xffd}
  run: |
    BSTART.TPREFETCH U4X2
    B.DIM zero, 5, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 8, ->LB2
    B.IOR a0, a1
    BSTOP
  expect: {}
- name: a row that starts in a high half, at the end of memory
  given: {a0: 0xffd, a1: 3}
  run: |
    BSTART.TPREFETCH U4X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOR a0, a1
    BSTOP
  expect: {}
- name: a row that ends in one, at the end of memory
  given: {a0: 0xffc, a1: 7}
  run: |
    BSTART.TPREFETCH U4X2
    B.DIM zero, 1, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOR a0, a1
    BSTOP
  expect: {}
- name: E2M1X2, one further
  breaks: access-in-memory
  given: {a0: 0xffe}
  expect: {fault: DataPage, address: 0x1000}
- name: E1M2X2, one further
  breaks: access-in-memory
  given: {a0: 0xffe}
  run: |
    BSTART.TPREFETCH E1M2X2
    B.DIM zero, 5, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 8, ->LB2
    B.IOR a0, a1
    BSTOP
  expect: {fault: DataPage, address: 0x1000}
- name: HiF4X2, one further
  breaks: access-in-memory
  given: {a0: 0xffe}
  run: |
    BSTART.TPREFETCH HiF4X2
    B.DIM zero, 5, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 8, ->LB2
    B.IOR a0, a1
    BSTOP
  expect: {fault: DataPage, address: 0x1000}
- name: S4X2, one further
  breaks: access-in-memory
  given: {a0: 0xffe}
  run: |
    BSTART.TPREFETCH S4X2
    B.DIM zero, 5, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 8, ->LB2
    B.IOR a0, a1
    BSTOP
  expect: {fault: DataPage, address: 0x1000}
- name: U4X2, one further
  breaks: access-in-memory
  given: {a0: 0xffe}
  run: |
    BSTART.TPREFETCH U4X2
    B.DIM zero, 5, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 8, ->LB2
    B.IOR a0, a1
    BSTOP
  expect: {fault: DataPage, address: 0x1000}
- name: a row that starts in a high half, one further
  breaks: access-in-memory
  given: {a0: 0xffe, a1: 3}
  run: |
    BSTART.TPREFETCH U4X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOR a0, a1
    BSTOP
  expect: {fault: DataPage, address: 0x1000}
- name: a row that ends in one, one further
  breaks: access-in-memory
  given: {a0: 0xffd, a1: 7}
  run: |
    BSTART.TPREFETCH U4X2
    B.DIM zero, 1, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOR a0, a1
    BSTOP
  expect: {fault: DataPage, address: 0x1000}
