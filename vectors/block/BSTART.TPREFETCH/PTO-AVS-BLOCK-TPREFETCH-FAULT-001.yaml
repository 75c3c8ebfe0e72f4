id: PTO-AVS-BLOCK-TPREFETCH-FAULT-001
summary: One bad element makes TPREFETCH fault
instruction: BSTART.TPREFETCH
origin: avs fill, with the model's results
run: |
  BSTART.TPREFETCH U32
  B.DIM zero, 1, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 1, ->LB2
  B.IOR a0, a1
  BSTOP
cases:
- rule: A prefetch faults as a load of its footprint would
  breaks: access-aligned
  cases:
  - name: U32 off by one
    given: {a0: 0x401}
    expect: {fault: DataAlignment, address: 0x401}
  - name: U16 in two rows
    given: {a0: 0x401, a1: 4}
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOR a0, a1
      BSTOP
    expect:
    - {fault: DataAlignment, address: 0x401}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x409}
  - name: misaligned across the end
    given: {a0: 0xffe}
    expect: {fault: DataAlignment, address: 0xffe}
- rule: A prefetch faults as a load of its footprint would
  tags: [memory-bound]
  breaks: access-in-memory
  run: |
    BSTART.TPREFETCH U16
    B.DIM zero, 1, ->LB0
    B.DIM zero, 3, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOR a0, a1
    BSTOP
  cases:
  - name: the first row past memory
    given: {a0: 0x1000, a1: -4}
    expect: {fault: DataPage, address: 0x1000}
  - name: the middle row past memory
    given: {a0: 0x400, a1: 0x4000000000000000}
    expect: {fault: DataPage, address: 0x8000000000000400}
  - name: the highest base
    given: {a0: -1}
    run: |
      BSTART.TPREFETCH U8
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: a stride with every bit set
    given: {a1: -1}
    run: |
      BSTART.TPREFETCH U8
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: the last row past memory
    given: {a0: 0x400, a1: 0x100000000}
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x200000400}
