id: PTO-AVS-AGU-HL-LWI-PR-FAULT-001
summary: "HL.LWI.PR: faults, reissue, missing entries"
instruction: HL.LWI.PR
origin: avs fill, with the model's results
given: {a0: 0x704, a1: -91, a2: -91}
run: hl.lwi.pr [a0, 0], ->a1, a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x74d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x741: 7d8541a5}}
    run: hl.lwi.pr [a0, -3], ->t, u
    expect: {fault: DataAlignment, address: 0x741}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x732, memory: {0x742: cdce8e9a}}
    run: hl.lwi.pr [a0, 4], ->a1, a2
    expect: {fault: DataAlignment, address: 0x742}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x101c}
    run: hl.lwi.pr [a0, -7], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbd8, ring: 2, memory: {0xc00: 2569eeac}}
    run: hl.lwi.pr [a0, 10], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000704}
    run: hl.lwi.pr [a0, 15], ->a1, a2
    expect: {fault: DataPage, address: 0x100000740}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000738}
    run: hl.lwi.pr [a0, 2], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000740}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x20000000072c}
    run: hl.lwi.pr [a0, 5], ->a1, a2
    expect: {fault: DataPage, address: 0x200000000740}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x444, a0: 0x445, a3: 0x200, handled_traps: 1, memory: {0x470: 1526bda4}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.lwi.pr [a0, 11], ->a1, a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lwi.pr [a0, 11], ->a1, a2
    expect: {tpc: 0x106, a0: 0x444, a1: 0xffffffffa4bd2615, a2: 0x470}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x700: 49df35ab}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.lwi.pr [t#1, -1], ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.lwi.pr [t#2, -1], ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.lwi.pr [t#3, -1], ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.lwi.pr [t#4, -1], ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.lwi.pr [u#1, -1], ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.lwi.pr [u#2, -1], ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.lwi.pr [u#3, -1], ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.lwi.pr [u#4, -1], ->a1, a2
