id: PTO-AVS-AGU-HL-LHU-PO-FAULT-001
summary: "HL.LHU.PO: faults, reissue, missing entries"
instruction: HL.LHU.PO
origin: avs fill, with the model's results
given: {a0: 0x6f0, a2: -91, a3: -91}
run: hl.lhu.po [a0, a1], ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x4a1, a1: 2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4a1: 270f}}
    run: hl.lhu.po [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x4a1}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 10}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: -5, ring: 2, memory: {0xc00: 1374}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000004a0, a1: 13}
    expect: {fault: DataPage, address: 0x1000004a0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000004a0, a1: -14}
    expect: {fault: DataPage, address: 0x80000000000004a0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x20000004a0, a1: -2}
    expect: {fault: DataPage, address: 0x20000004a0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x808, a0: 0x809, a1: -8, a4: 0x200, handled_traps: 1, memory: {0x808: 15f6}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.lhu.po [a0, a1], ->a2, a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhu.po [a0, a1], ->a2, a3
    expect: {tpc: 0x106, a0: 0x808, a2: 0xf615, a3: 0x800}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: -12}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x6f0: 1f0f}}
    run: hl.lhu.po [t#1, u#2], ->a2, a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x6f0: 1f0f}}
    run: hl.lhu.po [t#2, a1], ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x6f0: 1f0f}}
    run: hl.lhu.po [t#3, a1], ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x6f0: 1f0f}}
    run: hl.lhu.po [t#4, a1], ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x6f0: 1f0f}}
    run: hl.lhu.po [u#1, t#2], ->a2, a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x6f0: 1f0f}}
    run: hl.lhu.po [u#2, a1], ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x6f0: 1f0f}}
    run: hl.lhu.po [u#3, a1], ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x6f0: 1f0f}}
    run: hl.lhu.po [u#4, a1], ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0xa8a, a1: 11, u: [28, 29, 30, 31], memory: {0xa8a: cb53}}
    run: hl.lhu.po [u#1, t#1], ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0xa8a, a1: 11, t: [24], memory: {0xa8a: cb53}}
    run: hl.lhu.po [a0, t#2], ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0xa8a, a1: 11, t: [24, 25], memory: {0xa8a: cb53}}
    run: hl.lhu.po [a0, t#3], ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0xa8a, a1: 11, t: [24, 25, 26], memory: {0xa8a: cb53}}
    run: hl.lhu.po [a0, t#4], ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0xa8a, a1: 11, t: [24, 25, 26, 27], memory: {0xa8a: cb53}}
    run: hl.lhu.po [t#1, u#1], ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0xa8a, a1: 11, u: [28], memory: {0xa8a: cb53}}
    run: hl.lhu.po [a0, u#2], ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0xa8a, a1: 11, u: [28, 29], memory: {0xa8a: cb53}}
    run: hl.lhu.po [a0, u#3], ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0xa8a, a1: 11, u: [28, 29, 30], memory: {0xa8a: cb53}}
    run: hl.lhu.po [a0, u#4], ->a2, a3
