id: PTO-AVS-AGU-HL-LW-PR-FAULT-001
summary: "HL.LW.PR: faults, reissue, missing entries"
instruction: HL.LW.PR
origin: avs fill, with the model's results
given: {a0: 0x62b, a2: -91, a3: -91}
run: hl.lw.pr [a0, a1], ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x8ef, a1: 2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x8f1: bd7d5257}}
    run: hl.lw.pr [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x8f1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x8e7, a1: 11, memory: {0x8f2: bfad719e}}
    expect: {fault: DataAlignment, address: 0x8f2}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xffb, a1: 5}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc0d, a1: -13, ring: 11, memory: {0xc00: 2d550fb5}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000008e8, a1: 8}
    expect: {fault: DataPage, address: 0x1000008f0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000008f8, a1: -8}
    expect: {fault: DataPage, address: 0x80000000000008f0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x80000000008fb, a1: -11}
    expect: {fault: DataPage, address: 0x80000000008f0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x579, a0: 0x57a, a1: 15, a4: 0x200, handled_traps: 1, memory: {0x588: 95006081}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.lw.pr [a0, a1], ->a2, a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lw.pr [a0, a1], ->a2, a3
    expect: {tpc: 0x106, a0: 0x579, a2: 0xffffffff81600095, a3: 0x588}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: -3}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x628: c70e421a}}
    run: hl.lw.pr [t#1, u#2], ->a2, a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x628: c70e421a}}
    run: hl.lw.pr [t#2, a1], ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x628: c70e421a}}
    run: hl.lw.pr [t#3, a1], ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x628: c70e421a}}
    run: hl.lw.pr [t#4, a1], ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x628: c70e421a}}
    run: hl.lw.pr [u#1, t#2], ->a2, a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x628: c70e421a}}
    run: hl.lw.pr [u#2, a1], ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x628: c70e421a}}
    run: hl.lw.pr [u#3, a1], ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x628: c70e421a}}
    run: hl.lw.pr [u#4, a1], ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x831, a1: 7, u: [28, 29, 30, 31], memory: {0x838: 6f9a0b5b}}
    run: hl.lw.pr [u#1, t#1], ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0x831, a1: 7, t: [24], memory: {0x838: 6f9a0b5b}}
    run: hl.lw.pr [a0, t#2], ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0x831, a1: 7, t: [24, 25], memory: {0x838: 6f9a0b5b}}
    run: hl.lw.pr [a0, t#3], ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0x831, a1: 7, t: [24, 25, 26], memory: {0x838: 6f9a0b5b}}
    run: hl.lw.pr [a0, t#4], ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0x831, a1: 7, t: [24, 25, 26, 27], memory: {0x838: 6f9a0b5b}}
    run: hl.lw.pr [t#1, u#1], ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x831, a1: 7, u: [28], memory: {0x838: 6f9a0b5b}}
    run: hl.lw.pr [a0, u#2], ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x831, a1: 7, u: [28, 29], memory: {0x838: 6f9a0b5b}}
    run: hl.lw.pr [a0, u#3], ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x831, a1: 7, u: [28, 29, 30], memory: {0x838: 6f9a0b5b}}
    run: hl.lw.pr [a0, u#4], ->a2, a3
