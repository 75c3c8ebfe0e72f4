id: PTO-AVS-AGU-HL-SHI-PO-FAULT-001
summary: "HL.SHI.PO: faults, reissue, missing entries"
instruction: HL.SHI.PO
origin: avs fill, with the model's results
given: {a0: 0x7564e5985b820d65, a1: 0x8e0, a2: -91}
run: hl.shi.po a0, [a1, 0], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xb41872be11eb9f2d, a1: 0x4a1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4a1: 6517}}
    run: hl.shi.po a0, [a1, 9], ->t
    expect: {fault: DataAlignment, address: 0x4a1}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x213cd6a5f0136f5e, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xca53818fcad85ffa, a1: 0x1000}
    run: hl.shi.po a0, [a1, 9], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x41cff6faf103eee1, a1: 0xc00, ring: 15, memory: {0xc00: 9959}}
    run: hl.shi.po a0, [a1, -15], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xab2dd691b9400a75, a1: 0x1000004a0}
    run: hl.shi.po a0, [a1, 12], ->a2
    expect: {fault: DataPage, address: 0x1000004a0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0xc8cd80e91b888592, a1: 0x80000000000004a0}
    run: hl.shi.po a0, [a1, 4], ->a2
    expect: {fault: DataPage, address: 0x80000000000004a0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x5df2e4cef9362501, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x944c8d34b0058bbd, a1: 0x80004a0}
    run: hl.shi.po a0, [a1, -9], ->a2
    expect: {fault: DataPage, address: 0x80004a0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x708, a0: 0x75dd05c231ab9567, a1: 0x709, a3: 0x200, handled_traps: 1, memory: {0x708: b1b6}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.shi.po a0, [a1, 3], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.shi.po a0, [a1, 3], ->a2
    expect: {tpc: 0x106, a1: 0x708, a2: 0x70e, memory: {0x708: 6795}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x8e0: 6fcd}}
    run: hl.shi.po t#1, [u#2, -1], ->a2
  - name: SrcD is t#2
    given: {t: [24], memory: {0x8e0: 6fcd}}
    run: hl.shi.po t#2, [a1, -1], ->a2
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x8e0: 6fcd}}
    run: hl.shi.po t#3, [a1, -1], ->a2
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x8e0: 6fcd}}
    run: hl.shi.po t#4, [a1, -1], ->a2
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x8e0: 6fcd}}
    run: hl.shi.po u#1, [t#2, -1], ->a2
  - name: SrcD is u#2
    given: {u: [28], memory: {0x8e0: 6fcd}}
    run: hl.shi.po u#2, [a1, -1], ->a2
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x8e0: 6fcd}}
    run: hl.shi.po u#3, [a1, -1], ->a2
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x8e0: 6fcd}}
    run: hl.shi.po u#4, [a1, -1], ->a2
  - name: SrcR is t#1
    given: {a0: 0x12d9caf77b72b890, a1: 0x4c6, u: [28, 29, 30, 31], memory: {0x4c6: bf43}}
    run: hl.shi.po u#1, [t#1, 4], ->a2
  - name: SrcR is t#2
    given: {a0: 0x12d9caf77b72b890, a1: 0x4c6, t: [24], memory: {0x4c6: bf43}}
    run: hl.shi.po a0, [t#2, 4], ->a2
  - name: SrcR is t#3
    given: {a0: 0x12d9caf77b72b890, a1: 0x4c6, t: [24, 25], memory: {0x4c6: bf43}}
    run: hl.shi.po a0, [t#3, 4], ->a2
  - name: SrcR is t#4
    given: {a0: 0x12d9caf77b72b890, a1: 0x4c6, t: [24, 25, 26], memory: {0x4c6: bf43}}
    run: hl.shi.po a0, [t#4, 4], ->a2
  - name: SrcR is u#1
    given: {a0: 0x12d9caf77b72b890, a1: 0x4c6, t: [24, 25, 26, 27], memory: {0x4c6: bf43}}
    run: hl.shi.po t#1, [u#1, 4], ->a2
  - name: SrcR is u#2
    given: {a0: 0x12d9caf77b72b890, a1: 0x4c6, u: [28], memory: {0x4c6: bf43}}
    run: hl.shi.po a0, [u#2, 4], ->a2
  - name: SrcR is u#3
    given: {a0: 0x12d9caf77b72b890, a1: 0x4c6, u: [28, 29], memory: {0x4c6: bf43}}
    run: hl.shi.po a0, [u#3, 4], ->a2
  - name: SrcR is u#4
    given: {a0: 0x12d9caf77b72b890, a1: 0x4c6, u: [28, 29, 30], memory: {0x4c6: bf43}}
    run: hl.shi.po a0, [u#4, 4], ->a2
