id: PTO-AVS-BLOCK-TPREFETCH-FOOTPRINT-001
summary: "BSTART.TPREFETCH: footprints, prefetch faults"
instruction: BSTART.TPREFETCH
origin: avs fill, with the model's results
given: {a0: 0xffc}
run: BSTART.TPREFETCH U32; C.B.DIMI 2, 3, 2; B.IOR a0, a1; BSTOP
expect: {fault: DataPage, address: 0x1000}
cases:
- rule: A prefetch covers rows that lie a stride of elements apart, which shows in where it faults
  expect: {}
  cases:
  - name: FP32, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xfec}
    run: &run1 BSTART.TPREFETCH FP32; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: FP32, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xff0}
    run: *run1
    expect: {fault: DataPage, address: 0x1000}
  - name: TF32, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xfec}
    run: &run2 BSTART.TPREFETCH TF32; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: TF32, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xff0}
    run: *run2
    expect: {fault: DataPage, address: 0x1000}
  - name: HF32, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xfec}
    run: &run3 BSTART.TPREFETCH HF32; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: HF32, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xff0}
    run: *run3
    expect: {fault: DataPage, address: 0x1000}
  - name: FP16, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xff6}
    run: &run4 BSTART.TPREFETCH FP16; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: FP16, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xff8}
    run: *run4
    expect: {fault: DataPage, address: 0x1000}
  - name: BF16, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xff6}
    run: &run5 BSTART.TPREFETCH BF16; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: BF16, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xff8}
    run: *run5
    expect: {fault: DataPage, address: 0x1000}
  - name: HiF8, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xffb}
    run: &run6 BSTART.TPREFETCH HiF8; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: HiF8, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    run: *run6
    expect: {fault: DataPage, address: 0x1000}
  - name: E4M3, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xffb}
    run: &run7 BSTART.TPREFETCH E4M3; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: E4M3, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    run: *run7
    expect: {fault: DataPage, address: 0x1000}
  - name: E5M2, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xffb}
    run: &run8 BSTART.TPREFETCH E5M2; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: E5M2, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    run: *run8
    expect: {fault: DataPage, address: 0x1000}
  - name: E3M2, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xffb}
    run: &run9 BSTART.TPREFETCH E3M2; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: E3M2, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    run: *run9
    expect: {fault: DataPage, address: 0x1000}
  - name: E2M3, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xffb}
    run: &run10 BSTART.TPREFETCH E2M3; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: E2M3, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    run: *run10
    expect: {fault: DataPage, address: 0x1000}
  - name: E2M1X2, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xffd}
    run: &run11 BSTART.TPREFETCH E2M1X2; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: E2M1X2, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xffe}
    run: *run11
    expect: {fault: DataPage, address: 0x1000}
  - name: E1M2X2, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xffd}
    run: &run12 BSTART.TPREFETCH E1M2X2; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: E1M2X2, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xffe}
    run: *run12
    expect: {fault: DataPage, address: 0x1000}
  - name: E8M0, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xffb}
    run: &run13 BSTART.TPREFETCH E8M0; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: E8M0, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    run: *run13
    expect: {fault: DataPage, address: 0x1000}
  - name: HiF4X2, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xffd}
    run: &run14 BSTART.TPREFETCH HiF4X2; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: HiF4X2, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xffe}
    run: *run14
    expect: {fault: DataPage, address: 0x1000}
  - name: S32, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xfec}
    run: &run15 BSTART.TPREFETCH S32; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: S32, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xff0}
    run: *run15
    expect: {fault: DataPage, address: 0x1000}
  - name: S16, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xff6}
    run: &run16 BSTART.TPREFETCH S16; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: S16, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xff8}
    run: *run16
    expect: {fault: DataPage, address: 0x1000}
  - name: S8, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xffb}
    run: &run17 BSTART.TPREFETCH S8; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: S8, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    run: *run17
    expect: {fault: DataPage, address: 0x1000}
  - name: S4X2, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xffd}
    run: &run18 BSTART.TPREFETCH S4X2; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: S4X2, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xffe}
    run: *run18
    expect: {fault: DataPage, address: 0x1000}
  - name: U32, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xfec}
    run: &run19 BSTART.TPREFETCH U32; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: U32, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xff0}
    run: *run19
    expect: {fault: DataPage, address: 0x1000}
  - name: U16, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xff6}
    run: &run20 BSTART.TPREFETCH U16; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: U16, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xff8}
    run: *run20
    expect: {fault: DataPage, address: 0x1000}
  - name: U8, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xffb}
    run: &run21 BSTART.TPREFETCH U8; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: U8, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    run: *run21
    expect: {fault: DataPage, address: 0x1000}
  - name: U4X2, 1 by 5, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xffd}
    run: &run22 BSTART.TPREFETCH U4X2; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: U4X2, 1 by 5, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xffe}
    run: *run22
    expect: {fault: DataPage, address: 0x1000}
  - name: U32, 3 by 2, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xfd0, a1: 5}
  - name: U32, 3 by 2, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xfd4, a1: 5}
    expect: {fault: DataPage, address: 0x1000}
  - name: U16, 4 by 3, at the end of memory
    tags: [memory-bound]
    given: {a0: 0x8f2, a1: 0x12c}
    run: &run23 BSTART.TPREFETCH U16; C.B.DIMI 3, 4, 4; B.IOR a0, a1; BSTOP
  - name: U16, 4 by 3, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0x8f4, a1: 0x12c}
    run: *run23
    expect: {fault: DataPage, address: 0x1000}
  - name: U8, 1 by 2, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xffe}
    run: &run24 BSTART.TPREFETCH U8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: U8, 1 by 2, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xfff}
    run: *run24
    expect: {fault: DataPage, address: 0x1000}
  - name: U4X2, 2 by 2, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xffd, a1: 3}
    run: &run25 BSTART.TPREFETCH U4X2; C.B.DIMI 2, 2, 2; B.IOR a0, a1; BSTOP
  - name: U4X2, 2 by 2, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xffe, a1: 3}
    run: *run25
    expect: {fault: DataPage, address: 0x1000}
  - name: U4X2, 2 by 1, at the end of memory
    tags: [memory-bound]
    given: {a1: 7}
    run: &run26 BSTART.TPREFETCH U4X2; C.B.DIMI 1, 2, 1; B.IOR a0, a1; BSTOP
  - name: U4X2, 2 by 1, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xffd, a1: 7}
    run: *run26
    expect: {fault: DataPage, address: 0x1000}
  - name: U8, 3 by 2, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xffe}
    run: &run27 BSTART.TPREFETCH U8; C.B.DIMI 2, 3, 2; B.IOR a0, a1; BSTOP
  - name: U8, 3 by 2, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xfff}
    run: *run27
    expect: {fault: DataPage, address: 0x1000}
  - name: U8, 259 by 3, at the end of memory
    tags: [memory-bound]
    given: {a0: 0xaf3, a1: 5}
    run: &run28 BSTART.TPREFETCH U8; C.B.DIMI 3, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; BSTOP
  - name: U8, 259 by 3, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xaf4, a1: 5}
    run: *run28
    expect: {fault: DataPage, address: 0x1000}
  - name: U16, 2 by 515, at the end of memory
    tags: [memory-bound]
    given: {a0: 0x74a, a1: 0x258}
    run: &run29 BSTART.TPREFETCH U16; B.DIM zero, 0x203, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOR a0, a1; BSTOP
  - name: U16, 2 by 515, one further
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0x74c, a1: 0x258}
    run: *run29
    expect: {fault: DataPage, address: 0x1000}
  - name: a stride of 3
    given: {a0: 0x440, a1: 3}
  - name: a stride of -3
    given: {a0: 0x440, a1: -3}
- rule: One bad element, in any PE, makes a prefetch fault as a load would
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400, a1: 1}
  run: BSTART.TPREFETCH U8; C.B.DIMI 1, 1, 1; B.IOR a0, a1; BSTOP
  cases:
  - name: the base of PE 1
    given: {pes: {1: {a0: 0x1000}}}
  - name: the stride of PE 1
    given: {pes: {1: {a1: 0x1000}}}
    run: &run30 BSTART.TPREFETCH U8; C.B.DIMI 1, 2, 1; B.IOR a0, a1; BSTOP
    expect: {fault: DataPage, address: 0x1400}
  - name: the base of PE 2
    given: {pes: {2: {a0: 0x1000}}}
  - name: the stride of PE 2
    given: {pes: {2: {a1: 0x1000}}}
    run: *run30
    expect: {fault: DataPage, address: 0x1400}
  - name: the base of PE 3
    given: {pes: {3: {a0: 0x1000}}}
  - name: the stride of PE 3
    given: {pes: {3: {a1: 0x1000}}}
    run: *run30
    expect: {fault: DataPage, address: 0x1400}
