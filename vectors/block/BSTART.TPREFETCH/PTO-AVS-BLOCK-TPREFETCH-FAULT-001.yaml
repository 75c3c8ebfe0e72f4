id: PTO-AVS-BLOCK-TPREFETCH-FAULT-001
summary: "BSTART.TPREFETCH: prefetch faults"
instruction: BSTART.TPREFETCH
origin: avs fill, with the model's results
rule: One bad element, in any PE, makes a prefetch fault as a load would
breaks: access-aligned
run: BSTART.TPREFETCH U8; C.B.DIMI 1, 1, 1; B.IOR a0, a1; BSTOP
expect: {fault: DataAlignment, address: 0x402}
cases:
- name: FP32 misaligned
  given: {a0: 0x402}
  run: BSTART.TPREFETCH FP32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; BSTOP
- name: TF32 misaligned
  given: {a0: 0x402}
  run: BSTART.TPREFETCH TF32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; BSTOP
- name: HF32 misaligned
  given: {a0: 0x402}
  run: BSTART.TPREFETCH HF32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; BSTOP
- name: FP16 misaligned
  given: {a0: 0x401}
  run: BSTART.TPREFETCH FP16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; BSTOP
  expect: {fault: DataAlignment, address: 0x401}
- name: BF16 misaligned
  given: {a0: 0x401}
  run: BSTART.TPREFETCH BF16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; BSTOP
  expect: {fault: DataAlignment, address: 0x401}
- name: S32 misaligned
  given: {a0: 0x402}
  run: BSTART.TPREFETCH S32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; BSTOP
- name: S16 misaligned
  given: {a0: 0x401}
  run: BSTART.TPREFETCH S16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; BSTOP
  expect: {fault: DataAlignment, address: 0x401}
- name: U32 misaligned
  given: {a0: 0x402}
  run: &run1 BSTART.TPREFETCH U32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; BSTOP
- name: U16 misaligned
  given: {a0: 0x401}
  run: BSTART.TPREFETCH U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; BSTOP
  expect: {fault: DataAlignment, address: 0x401}
- name: U32 off by one
  given: {a0: 0x401}
  run: *run1
  expect: {fault: DataAlignment, address: 0x401}
- name: misaligned across the end
  given: {a0: 0xffe}
  run: *run1
  expect: {fault: DataAlignment, address: 0xffe}
- name: two rows misaligned
  given: {a0: 0x401, a1: 4}
  run: &run2 BSTART.TPREFETCH U16; C.B.DIMI 1, 2, 1; B.IOR a0, a1; BSTOP
  expect:
  - {fault: DataAlignment, address: 0x401}
  - {fault: DataAlignment, address: 0x409}
  - {fault: DataAlignment, address: 0x409}
- name: the first row past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x1000, a1: -4}
  run: &run3 BSTART.TPREFETCH U16; C.B.DIMI 1, 3, 1; B.IOR a0, a1; BSTOP
  expect: {fault: DataPage, address: 0x1000}
- name: the middle row past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400, a1: 0x4000000000000000}
  run: *run3
  expect: {fault: DataPage, address: 0x8000000000000400}
- name: the last row past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400, a1: 0x100000000}
  run: *run2
  expect: {fault: DataPage, address: 0x200000400}
- name: the highest base
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: -1}
  expect: {fault: DataPage, address: 0xffffffffffffffff}
- name: a stride with every bit set
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -1}
  run: &run4 BSTART.TPREFETCH U8; C.B.DIMI 1, 2, 1; B.IOR a0, a1; BSTOP
  expect: {fault: DataPage, address: 0xffffffffffffffff}
- name: the base of PE 1
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400, a1: 1, pes: {1: {a0: 0x1000}}}
  expect: {fault: DataPage, address: 0x1000}
- name: the stride of PE 1
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400, a1: 1, pes: {1: {a1: 0x1000}}}
  run: *run4
  expect: {fault: DataPage, address: 0x1400}
- name: the base of PE 2
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400, a1: 1, pes: {2: {a0: 0x1000}}}
  expect: {fault: DataPage, address: 0x1000}
- name: the stride of PE 2
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400, a1: 1, pes: {2: {a1: 0x1000}}}
  run: *run4
  expect: {fault: DataPage, address: 0x1400}
- name: the base of PE 3
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400, a1: 1, pes: {3: {a0: 0x1000}}}
  expect: {fault: DataPage, address: 0x1000}
- name: the stride of PE 3
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400, a1: 1, pes: {3: {a1: 0x1000}}}
  run: *run4
  expect: {fault: DataPage, address: 0x1400}
