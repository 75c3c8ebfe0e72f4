id: PTO-AVS-BLOCK-TPREFETCH-PACKED-001
summary: "BSTART.TPREFETCH: footprints"
instruction: BSTART.TPREFETCH
origin: avs fill, with the model's results
rule: A prefetch covers rows that lie a stride of elements apart, which shows in where it faults
tags: [memory-bound]
run: |
  BSTART.TPREFETCH E2M1X2
  C.B.DIMI 5, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0, a1
  BSTOP
cases:
- name: E2M1X2, 1 by 5, at the end of memory
  given: {a0: 0xffd}
  expect: {}
- name: E2M1X2, 1 by 5, one further
  breaks: access-in-memory
  given: {a0: 0xffe}
  expect: {fault: DataPage, address: 0x1000}
- name: E1M2X2, 1 by 5, at the end of memory
  given: {a0: 0xffd}
  run: |
    BSTART.TPREFETCH E1M2X2
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    BSTOP
  expect: {}
- name: E1M2X2, 1 by 5, one further
  breaks: access-in-memory
  given: {a0: 0xffe}
  run: |
    BSTART.TPREFETCH E1M2X2
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    BSTOP
  expect: {fault: DataPage, address: 0x1000}
- name: HiF4X2, 1 by 5, at the end of memory
  given: {a0: 0xffd}
  run: |
    BSTART.TPREFETCH HiF4X2
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    BSTOP
  expect: {}
- name: HiF4X2, 1 by 5, one further
  breaks: access-in-memory
  given: {a0: 0xffe}
  run: |
    BSTART.TPREFETCH HiF4X2
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    BSTOP
  expect: {fault: DataPage, address: 0x1000}
- name: S4X2, 1 by 5, at the end of memory
  given: {a0: 0xffd}
  run: BSTART.TPREFETCH S4X2; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
  expect: {}
- name: S4X2, 1 by 5, one further
  breaks: access-in-memory
  given: {a0: 0xffe}
  run: BSTART.TPREFETCH S4X2; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
  expect: {fault: DataPage, address: 0x1000}
- name: U4X2, 1 by 5, at the end of memory
  given: {a0: 0xffd}
  run: BSTART.TPREFETCH U4X2; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
  expect: {}
- name: U4X2, 1 by 5, one further
  breaks: access-in-memory
  given: {a0: 0xffe}
  run: BSTART.TPREFETCH U4X2; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
  expect: {fault: DataPage, address: 0x1000}
- name: U4X2, 2 by 2, at the end of memory
  given: {a0: 0xffd, a1: 3}
  run: BSTART.TPREFETCH U4X2; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
  expect: {}
- name: U4X2, 2 by 2, one further
  breaks: access-in-memory
  given: {a0: 0xffe, a1: 3}
  run: BSTART.TPREFETCH U4X2; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
  expect: {fault: DataPage, address: 0x1000}
- name: U4X2, 2 by 1, at the end of memory
  given: {a0: 0xffc, a1: 7}
  run: BSTART.TPREFETCH U4X2; C.B.DIMI 1, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; BSTOP
  expect: {}
- name: U4X2, 2 by 1, one further
  breaks: access-in-memory
  given: {a0: 0xffd, a1: 7}
  run: BSTART.TPREFETCH U4X2; C.B.DIMI 1, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; BSTOP
  expect: {fault: DataPage, address: 0x1000}
