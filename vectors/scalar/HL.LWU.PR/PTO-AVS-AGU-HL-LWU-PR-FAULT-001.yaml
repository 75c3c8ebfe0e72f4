id: PTO-AVS-AGU-HL-LWU-PR-FAULT-001
summary: "HL.LWU.PR: faults, reissue, missing entries"
instruction: HL.LWU.PR
origin: avs fill, with the model's results
given: {a0: 0x672, a2: -91, a3: -91}
run: hl.lwu.pr [a0, a1], ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x658, a1: 1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x659: 774a0fdf}}
    run: hl.lwu.pr [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x659}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x65f, a1: -5, memory: {0x65a: c5ccc924}}
    expect: {fault: DataAlignment, address: 0x65a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1004, a1: -4}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbfe, a1: 2, ring: 8, memory: {0xc00: 359569db}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000661, a1: -9}
    expect: {fault: DataPage, address: 0x100000658}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000650, a1: 8}
    expect: {fault: DataPage, address: 0x8000000000000658}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x10065a, a1: -2}
    expect: {fault: DataPage, address: 0x100658}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x98a, a0: 0x98b, a1: -2, a4: 0x200, handled_traps: 1, memory: {0x988: adfc1abb}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.lwu.pr [a0, a1], ->a2, a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwu.pr [a0, a1], ->a2, a3
    expect: {tpc: 0x106, a0: 0x98a, a2: 0xbb1afcad, a3: 0x988}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: -14}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x664: 6fa318f8}}
    run: hl.lwu.pr [t#1, u#2], ->a2, a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x664: 6fa318f8}}
    run: hl.lwu.pr [t#2, a1], ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x664: 6fa318f8}}
    run: hl.lwu.pr [t#3, a1], ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x664: 6fa318f8}}
    run: hl.lwu.pr [t#4, a1], ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x664: 6fa318f8}}
    run: hl.lwu.pr [u#1, t#2], ->a2, a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x664: 6fa318f8}}
    run: hl.lwu.pr [u#2, a1], ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x664: 6fa318f8}}
    run: hl.lwu.pr [u#3, a1], ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x664: 6fa318f8}}
    run: hl.lwu.pr [u#4, a1], ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0xa54, a1: 8, u: [28, 29, 30, 31], memory: {0xa5c: 2b974f02}}
    run: hl.lwu.pr [u#1, t#1], ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0xa54, a1: 8, t: [24], memory: {0xa5c: 2b974f02}}
    run: hl.lwu.pr [a0, t#2], ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0xa54, a1: 8, t: [24, 25], memory: {0xa5c: 2b974f02}}
    run: hl.lwu.pr [a0, t#3], ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0xa54, a1: 8, t: [24, 25, 26], memory: {0xa5c: 2b974f02}}
    run: hl.lwu.pr [a0, t#4], ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0xa54, a1: 8, t: [24, 25, 26, 27], memory: {0xa5c: 2b974f02}}
    run: hl.lwu.pr [t#1, u#1], ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0xa54, a1: 8, u: [28], memory: {0xa5c: 2b974f02}}
    run: hl.lwu.pr [a0, u#2], ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0xa54, a1: 8, u: [28, 29], memory: {0xa5c: 2b974f02}}
    run: hl.lwu.pr [a0, u#3], ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0xa54, a1: 8, u: [28, 29, 30], memory: {0xa5c: 2b974f02}}
    run: hl.lwu.pr [a0, u#4], ->a2, a3
