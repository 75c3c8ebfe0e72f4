id: PTO-AVS-AGU-LWU-FAULT-001
summary: "LWU: faults, reissue, missing entries"
instruction: LWU
origin: avs fill, with the model's results
given: {a0: 0x852, a2: -91}
run: lwu [a0, a1], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x6ea, a1: 15, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x6f9: 571668f7}}
    run: lwu [a0, a1], ->t
    expect: {fault: DataAlignment, address: 0x6f9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x6f6, a1: 4, memory: {0x6fa: 8f922630}}
    expect: {fault: DataAlignment, address: 0x6fa}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xff2, a1: 14}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc02, a1: -2, ring: 2, memory: {0xc00: c729bd59}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000701, a1: -9}
    expect: {fault: DataPage, address: 0x1000006f8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000006f2, a1: 6}
    expect: {fault: DataPage, address: 0x80000000000006f8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x20006ec, a1: 12}
    expect: {fault: DataPage, address: 0x20006f8}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x86a, a0: 0x86b, a1: -10, a3: 0x200, handled_traps: 1, memory: {0x860: 8b0ae21f}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; lwu [a0, a1], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lwu [a0, a1], ->a2
    expect: {tpc: 0x104, a0: 0x86a, a2: 0x1fe20a8b}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: -14}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x844: 778c27b1}}
    run: lwu [t#1, u#2], ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x844: 778c27b1}}
    run: lwu [t#2, a1], ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x844: 778c27b1}}
    run: lwu [t#3, a1], ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x844: 778c27b1}}
    run: lwu [t#4, a1], ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x844: 778c27b1}}
    run: lwu [u#1, t#2], ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x844: 778c27b1}}
    run: lwu [u#2, a1], ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x844: 778c27b1}}
    run: lwu [u#3, a1], ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x844: 778c27b1}}
    run: lwu [u#4, a1], ->a2
  - name: SrcR is t#1
    given: {a0: 0x95e, a1: 10, u: [28, 29, 30, 31], memory: {0x968: 19af58d9}}
    run: lwu [u#1, t#1], ->a2
  - name: SrcR is t#2
    given: {a0: 0x95e, a1: 10, t: [24], memory: {0x968: 19af58d9}}
    run: lwu [a0, t#2], ->a2
  - name: SrcR is t#3
    given: {a0: 0x95e, a1: 10, t: [24, 25], memory: {0x968: 19af58d9}}
    run: lwu [a0, t#3], ->a2
  - name: SrcR is t#4
    given: {a0: 0x95e, a1: 10, t: [24, 25, 26], memory: {0x968: 19af58d9}}
    run: lwu [a0, t#4], ->a2
  - name: SrcR is u#1
    given: {a0: 0x95e, a1: 10, t: [24, 25, 26, 27], memory: {0x968: 19af58d9}}
    run: lwu [t#1, u#1], ->a2
  - name: SrcR is u#2
    given: {a0: 0x95e, a1: 10, u: [28], memory: {0x968: 19af58d9}}
    run: lwu [a0, u#2], ->a2
  - name: SrcR is u#3
    given: {a0: 0x95e, a1: 10, u: [28, 29], memory: {0x968: 19af58d9}}
    run: lwu [a0, u#3], ->a2
  - name: SrcR is u#4
    given: {a0: 0x95e, a1: 10, u: [28, 29, 30], memory: {0x968: 19af58d9}}
    run: lwu [a0, u#4], ->a2
