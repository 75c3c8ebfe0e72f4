id: PTO-AVS-AGU-HL-LH-PO-FAULT-001
summary: "HL.LH.PO: faults, reissue, missing entries"
instruction: HL.LH.PO
origin: avs fill, with the model's results
given: {a0: 0x4fc, a2: -91, a3: -91}
run: hl.lh.po [a0, a1], ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x851, a1: -5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x851: bf19}}
    run: hl.lh.po [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x851}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 4}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 9, ring: 7, memory: {0xc00: 5122}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000850, a1: 8}
    expect: {fault: DataPage, address: 0x100000850}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000850, a1: 4}
    expect: {fault: DataPage, address: 0x8000000000000850}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x100850, a1: -5}
    expect: {fault: DataPage, address: 0x100850}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x4e8, a0: 0x4e9, a1: 9, a4: 0x200, handled_traps: 1, memory: {0x4e8: 995e}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.lh.po [a0, a1], ->a2, a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lh.po [a0, a1], ->a2, a3
    expect: {tpc: 0x106, a0: 0x4e8, a2: 0x5e99, a3: 0x4f1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: -8}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x4fc: e55c}}
    run: hl.lh.po [t#1, u#2], ->a2, a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x4fc: e55c}}
    run: hl.lh.po [t#2, a1], ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x4fc: e55c}}
    run: hl.lh.po [t#3, a1], ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x4fc: e55c}}
    run: hl.lh.po [t#4, a1], ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x4fc: e55c}}
    run: hl.lh.po [u#1, t#2], ->a2, a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x4fc: e55c}}
    run: hl.lh.po [u#2, a1], ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x4fc: e55c}}
    run: hl.lh.po [u#3, a1], ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x4fc: e55c}}
    run: hl.lh.po [u#4, a1], ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x9ee, a1: -9, u: [28, 29, 30, 31], memory: {0x9ee: 2928}}
    run: hl.lh.po [u#1, t#1], ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0x9ee, a1: -9, t: [24], memory: {0x9ee: 2928}}
    run: hl.lh.po [a0, t#2], ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0x9ee, a1: -9, t: [24, 25], memory: {0x9ee: 2928}}
    run: hl.lh.po [a0, t#3], ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0x9ee, a1: -9, t: [24, 25, 26], memory: {0x9ee: 2928}}
    run: hl.lh.po [a0, t#4], ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0x9ee, a1: -9, t: [24, 25, 26, 27], memory: {0x9ee: 2928}}
    run: hl.lh.po [t#1, u#1], ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x9ee, a1: -9, u: [28], memory: {0x9ee: 2928}}
    run: hl.lh.po [a0, u#2], ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x9ee, a1: -9, u: [28, 29], memory: {0x9ee: 2928}}
    run: hl.lh.po [a0, u#3], ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x9ee, a1: -9, u: [28, 29, 30], memory: {0x9ee: 2928}}
    run: hl.lh.po [a0, u#4], ->a2, a3
