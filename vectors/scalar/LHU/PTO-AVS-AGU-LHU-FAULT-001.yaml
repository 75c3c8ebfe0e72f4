id: PTO-AVS-AGU-LHU-FAULT-001
summary: "LHU: faults, reissue, missing entries"
instruction: LHU
origin: avs fill, with the model's results
given: {a0: 0x9ab, a2: -91}
run: lhu [a0, a1], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x58f, a1: 10, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x599: 0739}}
    run: lhu [a0, a1], ->t
    expect: {fault: DataAlignment, address: 0x599}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xffa, a1: 6}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbff, a1: 1, ring: 2, memory: {0xc00: 9999}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x10000058b, a1: 13}
    expect: {fault: DataPage, address: 0x100000598}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x800000000000058d, a1: 11}
    expect: {fault: DataPage, address: 0x8000000000000598}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x8000059b, a1: -3}
    expect: {fault: DataPage, address: 0x80000598}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x605, a0: 0x606, a1: -5, a3: 0x200, handled_traps: 1, memory: {0x600: f733}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; lhu [a0, a1], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lhu [a0, a1], ->a2
    expect: {tpc: 0x104, a0: 0x605, a2: 0x33f7}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 11}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x9b6: 8d16}}
    run: lhu [t#1, u#2], ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x9b6: 8d16}}
    run: lhu [t#2, a1], ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x9b6: 8d16}}
    run: lhu [t#3, a1], ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x9b6: 8d16}}
    run: lhu [t#4, a1], ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x9b6: 8d16}}
    run: lhu [u#1, t#2], ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x9b6: 8d16}}
    run: lhu [u#2, a1], ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x9b6: 8d16}}
    run: lhu [u#3, a1], ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x9b6: 8d16}}
    run: lhu [u#4, a1], ->a2
  - name: SrcR is t#1
    given: {a0: 0x723, a1: -3, u: [28, 29, 30, 31], memory: {0x720: ab22}}
    run: lhu [u#1, t#1], ->a2
  - name: SrcR is t#2
    given: {a0: 0x723, a1: -3, t: [24], memory: {0x720: ab22}}
    run: lhu [a0, t#2], ->a2
  - name: SrcR is t#3
    given: {a0: 0x723, a1: -3, t: [24, 25], memory: {0x720: ab22}}
    run: lhu [a0, t#3], ->a2
  - name: SrcR is t#4
    given: {a0: 0x723, a1: -3, t: [24, 25, 26], memory: {0x720: ab22}}
    run: lhu [a0, t#4], ->a2
  - name: SrcR is u#1
    given: {a0: 0x723, a1: -3, t: [24, 25, 26, 27], memory: {0x720: ab22}}
    run: lhu [t#1, u#1], ->a2
  - name: SrcR is u#2
    given: {a0: 0x723, a1: -3, u: [28], memory: {0x720: ab22}}
    run: lhu [a0, u#2], ->a2
  - name: SrcR is u#3
    given: {a0: 0x723, a1: -3, u: [28, 29], memory: {0x720: ab22}}
    run: lhu [a0, u#3], ->a2
  - name: SrcR is u#4
    given: {a0: 0x723, a1: -3, u: [28, 29, 30], memory: {0x720: ab22}}
    run: lhu [a0, u#4], ->a2
