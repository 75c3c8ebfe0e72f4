id: PTO-AVS-SCALAR-LW-UMIN-PRECISE-001
summary: "LW.UMIN: faults, kept reservation, reissue, missing entries"
instruction: LW.UMIN
origin: avs fill, with the model's results
given: {a0: 0x834, a1: 0x40c7d0c8, a2: -91}
run: lw.umin.aqrl [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x931, a1: 0x490505cd, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x931: c9230960}}
    run: lw.umin.aqrlf [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x931}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x932, a1: 0x55dc5eb3, memory: {0x932: 5c7bee56}}
    run: lw.umin.f [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x932}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x569b1bbc}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x4a18b9f2}
    run: lw.umin [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x4b57edf2, ring: 2, memory: {0xc00: 107b5f68}}
    run: lw.umin.aq [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000930, a1: 0x6b722229}
    run: lw.umin.aqf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x100000930}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000930, a1: 0x65a0cdc7}
    expect: {fault: DataPage, address: 0x8000000000000930}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x6860f1f8}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x40000930, a1: 0x4d74a25c}
    run: lw.umin [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x40000930}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x939, a1: 1, reservation: 0x900, memory: {0x939: ffffffff}}
    run: lw.umin [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x939}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x610, a0: 0x611, a1: 0x459795e6, a3: 0x200, handled_traps: 1, memory: {0x610: 49d07876}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; lw.umin.aqrlf [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lw.umin.aqrlf [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0x610, a2: 0x7678d049, memory: {0x610: e6959745}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x834: 3e57b74e}}
    run: lw.umin.aqf [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x834: 3e57b74e}}
    run: lw.umin.aqf [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x834: 3e57b74e}}
    run: lw.umin.aqf [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x834: 3e57b74e}}
    run: lw.umin.aqf [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x834: 3e57b74e}}
    run: lw.umin.aqf [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x834: 3e57b74e}}
    run: lw.umin.aqf [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x834: 3e57b74e}}
    run: lw.umin.aqf [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x834: 3e57b74e}}
    run: lw.umin.aqf [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x920, a1: 0x427e2aac, u: [28, 29, 30, 31], memory: {0x920: f272ba49}}
    run: lw.umin [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x920, a1: 0x427e2aac, t: [24], memory: {0x920: f272ba49}}
    run: lw.umin [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x920, a1: 0x427e2aac, t: [24, 25], memory: {0x920: f272ba49}}
    run: lw.umin [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x920, a1: 0x427e2aac, t: [24, 25, 26], memory: {0x920: f272ba49}}
    run: lw.umin [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x920, a1: 0x427e2aac, t: [24, 25, 26, 27], memory: {0x920: f272ba49}}
    run: lw.umin [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x920, a1: 0x427e2aac, u: [28], memory: {0x920: f272ba49}}
    run: lw.umin [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x920, a1: 0x427e2aac, u: [28, 29], memory: {0x920: f272ba49}}
    run: lw.umin [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x920, a1: 0x427e2aac, u: [28, 29, 30], memory: {0x920: f272ba49}}
    run: lw.umin [a0], u#4, ->a2
