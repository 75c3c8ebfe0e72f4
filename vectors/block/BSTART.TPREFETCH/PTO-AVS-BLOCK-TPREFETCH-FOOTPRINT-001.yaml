id: PTO-AVS-BLOCK-TPREFETCH-FOOTPRINT-001
summary: "BSTART.TPREFETCH: footprints, prefetch faults"
instruction: BSTART.TPREFETCH
origin: avs fill, with the model's results
run: BSTART.TPREFETCH U32; C.B.DIMI 2, ->LB0; C.B.DIMI 3, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
cases:
- rule: A prefetch covers rows that lie a stride of elements apart, which shows in where it faults
  tags: [memory-bound]
  cases:
  - name: FP32, 1 by 5, at the end of memory
    given: {a0: 0xfec}
    run: BSTART.TPREFETCH FP32; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: FP32, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xff0}
    run: BSTART.TPREFETCH FP32; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: TF32, 1 by 5, at the end of memory
    given: {a0: 0xfec}
    run: BSTART.TPREFETCH TF32; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: TF32, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xff0}
    run: BSTART.TPREFETCH TF32; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: HF32, 1 by 5, at the end of memory
    given: {a0: 0xfec}
    run: BSTART.TPREFETCH HF32; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: HF32, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xff0}
    run: BSTART.TPREFETCH HF32; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: FP16, 1 by 5, at the end of memory
    given: {a0: 0xff6}
    run: BSTART.TPREFETCH FP16; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: FP16, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xff8}
    run: BSTART.TPREFETCH FP16; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: BF16, 1 by 5, at the end of memory
    given: {a0: 0xff6}
    run: BSTART.TPREFETCH BF16; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: BF16, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xff8}
    run: BSTART.TPREFETCH BF16; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: HiF8, 1 by 5, at the end of memory
    given: {a0: 0xffb}
    run: BSTART.TPREFETCH HiF8; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: HiF8, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xffc}
    run: BSTART.TPREFETCH HiF8; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: E4M3, 1 by 5, at the end of memory
    given: {a0: 0xffb}
    run: BSTART.TPREFETCH E4M3; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: E4M3, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xffc}
    run: BSTART.TPREFETCH E4M3; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: E5M2, 1 by 5, at the end of memory
    given: {a0: 0xffb}
    run: BSTART.TPREFETCH E5M2; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: E5M2, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xffc}
    run: BSTART.TPREFETCH E5M2; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: E3M2, 1 by 5, at the end of memory
    given: {a0: 0xffb}
    run: BSTART.TPREFETCH E3M2; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: E3M2, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xffc}
    run: BSTART.TPREFETCH E3M2; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: E2M3, 1 by 5, at the end of memory
    given: {a0: 0xffb}
    run: BSTART.TPREFETCH E2M3; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: E2M3, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xffc}
    run: BSTART.TPREFETCH E2M3; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: E2M1X2, 1 by 5, at the end of memory
    given: {a0: 0xffd}
    run: |
      BSTART.TPREFETCH E2M1X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {}
  - name: E2M1X2, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xffe}
    run: |
      BSTART.TPREFETCH E2M1X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      BSTOP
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
  - name: E8M0, 1 by 5, at the end of memory
    given: {a0: 0xffb}
    run: BSTART.TPREFETCH E8M0; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: E8M0, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xffc}
    run: BSTART.TPREFETCH E8M0; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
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
  - name: S32, 1 by 5, at the end of memory
    given: {a0: 0xfec}
    run: BSTART.TPREFETCH S32; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: S32, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xff0}
    run: BSTART.TPREFETCH S32; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: S16, 1 by 5, at the end of memory
    given: {a0: 0xff6}
    run: BSTART.TPREFETCH S16; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: S16, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xff8}
    run: BSTART.TPREFETCH S16; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: S8, 1 by 5, at the end of memory
    given: {a0: 0xffb}
    run: BSTART.TPREFETCH S8; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: S8, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xffc}
    run: BSTART.TPREFETCH S8; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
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
  - name: U32, 1 by 5, at the end of memory
    given: {a0: 0xfec}
    run: BSTART.TPREFETCH U32; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: U32, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xff0}
    run: BSTART.TPREFETCH U32; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: U16, 1 by 5, at the end of memory
    given: {a0: 0xff6}
    run: BSTART.TPREFETCH U16; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: U16, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xff8}
    run: BSTART.TPREFETCH U16; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: U8, 1 by 5, at the end of memory
    given: {a0: 0xffb}
    run: BSTART.TPREFETCH U8; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: U8, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xffc}
    run: BSTART.TPREFETCH U8; C.B.DIMI 5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; BSTOP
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
  - name: U32, 3 by 2, at the end of memory
    given: {a0: 0xfd0, a1: 5}
    expect: {}
  - name: U32, 3 by 2, one further
    breaks: access-in-memory
    given: {a0: 0xfd4, a1: 5}
    expect: {fault: DataPage, address: 0x1000}
  - name: U16, 4 by 3, at the end of memory
    given: {a0: 0x8f2, a1: 0x12c}
    run: BSTART.TPREFETCH U16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: U16, 4 by 3, one further
    breaks: access-in-memory
    given: {a0: 0x8f4, a1: 0x12c}
    run: BSTART.TPREFETCH U16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: U8, 1 by 2, at the end of memory
    given: {a0: 0xffe}
    run: BSTART.TPREFETCH U8; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: U8, 1 by 2, one further
    breaks: access-in-memory
    given: {a0: 0xfff}
    run: BSTART.TPREFETCH U8; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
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
  - name: U8, 3 by 2, at the end of memory
    given: {a0: 0xffe}
    run: BSTART.TPREFETCH U8; C.B.DIMI 2, ->LB0; C.B.DIMI 3, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: U8, 3 by 2, one further
    breaks: access-in-memory
    given: {a0: 0xfff}
    run: BSTART.TPREFETCH U8; C.B.DIMI 2, ->LB0; C.B.DIMI 3, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: U8, 259 by 3, at the end of memory
    given: {a0: 0xaf3, a1: 5}
    run: |
      BSTART.TPREFETCH U8
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {}
  - name: U8, 259 by 3, one further
    breaks: access-in-memory
    given: {a0: 0xaf4, a1: 5}
    run: |
      BSTART.TPREFETCH U8
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: U16, 2 by 515, at the end of memory
    given: {a0: 0x74a, a1: 0x258}
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 0x203, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x400, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {}
  - name: U16, 2 by 515, one further
    breaks: access-in-memory
    given: {a0: 0x74c, a1: 0x258}
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 0x203, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x400, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
- rule: A prefetch covers rows that lie a stride of elements apart, which shows in where it faults
  given: {a0: 0x440}
  expect: {}
  cases:
  - name: a stride of 3
    given: {a1: 3}
  - name: a stride of -3
    given: {a1: -3}
- rule: One bad element, in any PE, makes a prefetch fault as a load would
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400, a1: 1}
  run: BSTART.TPREFETCH U8; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; BSTOP
  cases:
  - name: the base of PE 1
    given:
      pes:
        1: {a0: 0x1000}
    expect: {fault: DataPage, address: 0x1000}
  - name: the stride of PE 1
    given:
      pes:
        1: {a1: 0x1000}
    run: BSTART.TPREFETCH U8; C.B.DIMI 1, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1400}
  - name: the base of PE 2
    given:
      pes:
        2: {a0: 0x1000}
    expect: {fault: DataPage, address: 0x1000}
  - name: the stride of PE 2
    given:
      pes:
        2: {a1: 0x1000}
    run: BSTART.TPREFETCH U8; C.B.DIMI 1, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1400}
  - name: the base of PE 3
    given:
      pes:
        3: {a0: 0x1000}
    expect: {fault: DataPage, address: 0x1000}
  - name: the stride of PE 3
    given:
      pes:
        3: {a1: 0x1000}
    run: BSTART.TPREFETCH U8; C.B.DIMI 1, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1400}
