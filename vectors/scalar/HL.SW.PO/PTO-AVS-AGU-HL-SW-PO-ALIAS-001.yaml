id: PTO-AVS-AGU-HL-SW-PO-ALIAS-001
summary: HL.SW.PO takes its operands from any register or queue, even one that it writes
instruction: HL.SW.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [-14, 25, 26, 0x3ea141ce213df273], u: [28, 29, 30, 0x5c4], memory: {0x5c4: 5fcdf90e}}
    run: hl.sw.po t#4, [u#4, t#1<<2], ->u
    expect: {u: [0x58c, 28, 29, 30], memory: {0x5c4: 73f23d21}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x978], u: [28, 29, 13, 0xf53b7b0ed0509c44], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x978: 8f41ddbe}}
    run: hl.sw.po u#4, [t#4, u#3<<2], ->t
    expect: {t: [0x9ac, 24, 25, 26], memory: {0x978: 449c50d0}}
  - name: U to U
    given: {u: [0xda20b7dc22d3f7ce, 0x86c, -14], memory: {0x86c: c387da73}}
    run: hl.sw.po u#1, [u#2, u#3<<2], ->u
    expect: {u: [0x834, 0xda20b7dc22d3f7ce, 0x86c, -14], memory: {0x86c: cef7d322}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xa60, a1: -15, x3: 0x9b26d1fa2d36b497, memory: {0xa60: abba7f94}}
    run: hl.sw.po x3, [a0, a1<<2], ->x3
    expect: {x3: 0xa24, memory: {0xa60: 97b4362d}}
  - name: RegDst is SrcL
    given: {a0: 0x64f0f64b86cb21a, a1: 1, x3: 0x52c, memory: {0x52c: 7f933010}}
    run: hl.sw.po a0, [x3, a1<<2], ->x3
    expect: {x3: 0x530, memory: {0x52c: 1ab26cb8}}
  - name: RegDst is SrcR
    given: {a0: 0xa005c167281f1f2, a1: 0x75c, x3: 12, memory: {0x75c: 21de2b24}}
    run: hl.sw.po a0, [a1, x3<<2], ->x3
    expect: {x3: 0x78c, memory: {0x75c: f2f18172}}
  - name: one register in every source
    given: {a0: -91, x3: 0x9f8, memory: {0x9f8: c5204f31}}
    run: hl.sw.po x3, [x3, x3<<2], ->a0
    expect: {a0: 0x31d8, memory: {0x9f8: f8090000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x86c, a1: -12, a2: -91, memory: {0x86c: 97023c7a}}
    run: hl.sw.po zero, [a0, a1<<2], ->a2
    expect: {a2: 0x83c, memory: {0x86c: 00000000}}
  - name: SrcR is zero
    given: {a0: 0x8d221f63b4faaacd, a1: 0x734, a2: -91, memory: {0x734: b70ba248}}
    run: hl.sw.po a0, [a1, zero<<2], ->a2
    expect: {a2: 0x734, memory: {0x734: cdaafab4}}
  - name: RegDst is zero
    given: {a0: 0x41a2afa4666ab260, a1: 0x440, a2: 6, memory: {0x440: 85f9650d}}
    run: hl.sw.po a0, [a1, a2<<2], ->zero
    expect: {memory: {0x440: 60b26a66}}
  - name: discard codes
    given: {a0: 0x42c3d0ca191fd7e0, a1: 0xa04, a2: -11, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa04: db335863}}
    run: |
      hl.sw.po a0, [a1, a2<<2], ->discard24
      hl.sw.po a0, [a1, a2<<2], ->discard25
      hl.sw.po a0, [a1, a2<<2], ->discard27
      hl.sw.po a0, [a1, a2<<2], ->discard28
      hl.sw.po a0, [a1, a2<<2], ->discard29
      hl.sw.po a0, [a1, a2<<2], ->discard26
    expect: {memory: {0xa04: e0d71f19}}
