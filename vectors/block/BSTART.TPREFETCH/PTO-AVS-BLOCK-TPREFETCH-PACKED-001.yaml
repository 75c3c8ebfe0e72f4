id: PTO-AVS-BLOCK-TPREFETCH-PACKED-001
summary: "BSTART.TPREFETCH: footprints"
instruction: BSTART.TPREFETCH
origin: avs fill, with the model's results
rule: A prefetch covers rows that lie a stride of elements apart, which shows in where it faults
tags: [memory-bound]
given: {a0: 0xffd}
run: BSTART.TPREFETCH E2M1X2; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
expect: {}
cases:
- name: E2M1X2, 1 by 5, at the end of memory
- name: E2M1X2, 1 by 5, one further
  breaks: access-in-memory
  given: {a0: 0xffe}
  expect: {fault: DataPage, address: 0x1000}
- name: E1M2X2, 1 by 5, at the end of memory
  run: &run1 BSTART.TPREFETCH E1M2X2; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
- name: E1M2X2, 1 by 5, one further
  breaks: access-in-memory
  given: {a0: 0xffe}
  run: *run1
  expect: {fault: DataPage, address: 0x1000}
- name: HiF4X2, 1 by 5, at the end of memory
  run: &run2 BSTART.TPREFETCH HiF4X2; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
- name: HiF4X2, 1 by 5, one further
  breaks: access-in-memory
  given: {a0: 0xffe}
  run: *run2
  expect: {fault: DataPage, address: 0x1000}
- name: S4X2, 1 by 5, at the end of memory
  run: &run3 BSTART.TPREFETCH S4X2; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
- name: S4X2, 1 by 5, one further
  breaks: access-in-memory
  given: {a0: 0xffe}
  run: *run3
  expect: {fault: DataPage, address: 0x1000}
- name: U4X2, 1 by 5, at the end of memory
  run: &run4 BSTART.TPREFETCH U4X2; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
- name: U4X2, 1 by 5, one further
  breaks: access-in-memory
  given: {a0: 0xffe}
  run: *run4
  expect: {fault: DataPage, address: 0x1000}
- name: U4X2, 2 by 2, at the end of memory
  given: {a1: 3}
  run: &run5 BSTART.TPREFETCH U4X2; C.B.DIMI 2, 2, 2; B.IOR a0, a1; BSTOP
- name: U4X2, 2 by 2, one further
  breaks: access-in-memory
  given: {a0: 0xffe, a1: 3}
  run: *run5
  expect: {fault: DataPage, address: 0x1000}
- name: U4X2, 2 by 1, at the end of memory
  given: {a0: 0xffc, a1: 7}
  run: &run6 BSTART.TPREFETCH U4X2; C.B.DIMI 1, 2, 1; B.IOR a0, a1; BSTOP
- name: U4X2, 2 by 1, one further
  breaks: access-in-memory
  given: {a1: 7}
  run: *run6
  expect: {fault: DataPage, address: 0x1000}
