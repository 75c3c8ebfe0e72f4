id: PTO-AVS-AGU-HL-LHU-PR-FAULT-001
summary: "HL.LHU.PR: faults, reissue, missing entries"
instruction: HL.LHU.PR
origin: avs fill, with the model's results
given: {a0: 0x5ff, a2: -91, a3: -91}
run: hl.lhu.pr [a0, a1], ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x8a6, a1: -5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x8a1: 01fb}}
    run: hl.lhu.pr [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x8a1}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xff6, a1: 10}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc02, a1: -2, ring: 2, memory: {0xc00: b3b2}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000008a2, a1: -2}
    expect: {fault: DataPage, address: 0x1000008a0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000008a7, a1: -7}
    expect: {fault: DataPage, address: 0x80000000000008a0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x40000000000089d, a1: 3}
    expect: {fault: DataPage, address: 0x4000000000008a0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xaa7, a0: 0xaa8, a1: 9, a4: 0x200, handled_traps: 1, memory: {0xab0: f750}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.lhu.pr [a0, a1], ->a2, a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhu.pr [a0, a1], ->a2, a3
    expect: {tpc: 0x106, a0: 0xaa7, a2: 0x50f7, a3: 0xab0}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 15}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x60e: a928}}
    run: hl.lhu.pr [t#1, u#2], ->a2, a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x60e: a928}}
    run: hl.lhu.pr [t#2, a1], ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x60e: a928}}
    run: hl.lhu.pr [t#3, a1], ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x60e: a928}}
    run: hl.lhu.pr [t#4, a1], ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x60e: a928}}
    run: hl.lhu.pr [u#1, t#2], ->a2, a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x60e: a928}}
    run: hl.lhu.pr [u#2, a1], ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x60e: a928}}
    run: hl.lhu.pr [u#3, a1], ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x60e: a928}}
    run: hl.lhu.pr [u#4, a1], ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x834, a1: -10, u: [28, 29, 30, 31], memory: {0x82a: 4d0e}}
    run: hl.lhu.pr [u#1, t#1], ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0x834, a1: -10, t: [24], memory: {0x82a: 4d0e}}
    run: hl.lhu.pr [a0, t#2], ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0x834, a1: -10, t: [24, 25], memory: {0x82a: 4d0e}}
    run: hl.lhu.pr [a0, t#3], ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0x834, a1: -10, t: [24, 25, 26], memory: {0x82a: 4d0e}}
    run: hl.lhu.pr [a0, t#4], ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0x834, a1: -10, t: [24, 25, 26, 27], memory: {0x82a: 4d0e}}
    run: hl.lhu.pr [t#1, u#1], ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x834, a1: -10, u: [28], memory: {0x82a: 4d0e}}
    run: hl.lhu.pr [a0, u#2], ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x834, a1: -10, u: [28, 29], memory: {0x82a: 4d0e}}
    run: hl.lhu.pr [a0, u#3], ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x834, a1: -10, u: [28, 29, 30], memory: {0x82a: 4d0e}}
    run: hl.lhu.pr [a0, u#4], ->a2, a3
