id: PTO-AVS-AGU-HL-LBP-FAULT-001
summary: "HL.LBP: faults, reissue, missing entries"
instruction: HL.LBP
origin: avs fill, with the model's results
given: {a0: 0x64d, a2: -91, a3: -91}
run: hl.lbp [a0, a1], ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xffe, a1: 1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xfff: df}}
    run: hl.lbp [a0, a1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf5, a1: 10, ring: 2, memory: {0xbff: 634d}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x1000007a9, a1: -9}
    expect: {fault: DataPage, address: 0x1000007a0}
  - name: bit 63 set
    given: {a0: 0x8000000000000793, a1: 13}
    expect: {fault: DataPage, address: 0x80000000000007a0}
  - name: the top of the address space
    given: {a0: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x20000000007a8, a1: -8}
    expect: {fault: DataPage, address: 0x20000000007a0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0xaeb, a0: 0x100a, a1: -11, a4: 0x200, handled_traps: 1, memory: {0xae0: 6b47}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.lbp [a0, a1], ->a2, a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lbp [a0, a1], ->a2, a3
    expect: {tpc: 0x106, a0: 0xaeb, a2: 107, a3: 71}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 2}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x64f: e7c7}}
    run: hl.lbp [t#1, u#2], ->a2, a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x64f: e7c7}}
    run: hl.lbp [t#2, a1], ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x64f: e7c7}}
    run: hl.lbp [t#3, a1], ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x64f: e7c7}}
    run: hl.lbp [t#4, a1], ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x64f: e7c7}}
    run: hl.lbp [u#1, t#2], ->a2, a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x64f: e7c7}}
    run: hl.lbp [u#2, a1], ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x64f: e7c7}}
    run: hl.lbp [u#3, a1], ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x64f: e7c7}}
    run: hl.lbp [u#4, a1], ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x7ff, a1: 6, u: [28, 29, 30, 31], memory: {0x805: d39f}}
    run: hl.lbp [u#1, t#1], ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0x7ff, a1: 6, t: [24], memory: {0x805: d39f}}
    run: hl.lbp [a0, t#2], ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0x7ff, a1: 6, t: [24, 25], memory: {0x805: d39f}}
    run: hl.lbp [a0, t#3], ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0x7ff, a1: 6, t: [24, 25, 26], memory: {0x805: d39f}}
    run: hl.lbp [a0, t#4], ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0x7ff, a1: 6, t: [24, 25, 26, 27], memory: {0x805: d39f}}
    run: hl.lbp [t#1, u#1], ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x7ff, a1: 6, u: [28], memory: {0x805: d39f}}
    run: hl.lbp [a0, u#2], ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x7ff, a1: 6, u: [28, 29], memory: {0x805: d39f}}
    run: hl.lbp [a0, u#3], ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x7ff, a1: 6, u: [28, 29, 30], memory: {0x805: d39f}}
    run: hl.lbp [a0, u#4], ->a2, a3
