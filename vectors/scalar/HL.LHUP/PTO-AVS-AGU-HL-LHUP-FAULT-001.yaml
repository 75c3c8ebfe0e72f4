id: PTO-AVS-AGU-HL-LHUP-FAULT-001
summary: "HL.LHUP: faults, reissue, missing entries"
instruction: HL.LHUP
origin: avs fill, with the model's results
given: {a0: 0x947, a2: -91, a3: -91}
run: hl.lhup [a0, a1], ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x48e, a1: -13, memory: {0x481: 8f24bbde}}
    expect: {fault: DataAlignment, address: 0x481}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xff5, a1: 9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffe: 4f55}}
    run: hl.lhup [a0, a1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbf5, a1: 9, ring: 2, memory: {0xbfe: 7d311bc6}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000471, a1: 15}
    expect: {fault: DataPage, address: 0x100000480}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000488, a1: -8}
    expect: {fault: DataPage, address: 0x8000000000000480}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x400000000047e, a1: 2}
    expect: {fault: DataPage, address: 0x4000000000480}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x6c3, a0: 0xff9, a1: 5, a4: 0x200, handled_traps: 1, memory: {0x6c8: 77a6f375}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.lhup [a0, a1], ->a2, a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lhup [a0, a1], ->a2, a3
    expect: {tpc: 0x106, a0: 0x6c3, a2: 0xa677, a3: 0x75f3}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 5}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x94c: df94c56e}}
    run: hl.lhup [t#1, u#2], ->a2, a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x94c: df94c56e}}
    run: hl.lhup [t#2, a1], ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x94c: df94c56e}}
    run: hl.lhup [t#3, a1], ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x94c: df94c56e}}
    run: hl.lhup [t#4, a1], ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x94c: df94c56e}}
    run: hl.lhup [u#1, t#2], ->a2, a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x94c: df94c56e}}
    run: hl.lhup [u#2, a1], ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x94c: df94c56e}}
    run: hl.lhup [u#3, a1], ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x94c: df94c56e}}
    run: hl.lhup [u#4, a1], ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x7ba, a1: 14, u: [28, 29, 30, 31], memory: {0x7c8: 4523fb04}}
    run: hl.lhup [u#1, t#1], ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0x7ba, a1: 14, t: [24], memory: {0x7c8: 4523fb04}}
    run: hl.lhup [a0, t#2], ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0x7ba, a1: 14, t: [24, 25], memory: {0x7c8: 4523fb04}}
    run: hl.lhup [a0, t#3], ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0x7ba, a1: 14, t: [24, 25, 26], memory: {0x7c8: 4523fb04}}
    run: hl.lhup [a0, t#4], ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0x7ba, a1: 14, t: [24, 25, 26, 27], memory: {0x7c8: 4523fb04}}
    run: hl.lhup [t#1, u#1], ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x7ba, a1: 14, u: [28], memory: {0x7c8: 4523fb04}}
    run: hl.lhup [a0, u#2], ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x7ba, a1: 14, u: [28, 29], memory: {0x7c8: 4523fb04}}
    run: hl.lhup [a0, u#3], ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x7ba, a1: 14, u: [28, 29, 30], memory: {0x7c8: 4523fb04}}
    run: hl.lhup [a0, u#4], ->a2, a3
