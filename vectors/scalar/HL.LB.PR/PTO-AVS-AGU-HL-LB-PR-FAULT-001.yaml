id: PTO-AVS-AGU-HL-LB-PR-FAULT-001
summary: "HL.LB.PR: faults, reissue, missing entries"
instruction: HL.LB.PR
origin: avs fill, with the model's results
given: {a0: 0x70d, a2: -91, a3: -91}
run: hl.lb.pr [a0, a1], ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xfff, a1: 1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lb.pr [a0, a1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc01, a1: -1, ring: 2, memory: {0xc00: 3b}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x100000911, a1: -9}
    expect: {fault: DataPage, address: 0x100000908}
  - name: bit 63 set
    given: {a0: 0x8000000000000915, a1: -13}
    expect: {fault: DataPage, address: 0x8000000000000908}
  - name: the top of the address space
    given: {a0: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x80000000910, a1: -8}
    expect: {fault: DataPage, address: 0x80000000908}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x741, a0: 0x1001, a1: -1, a4: 0x200, handled_traps: 1, memory: {0x740: 37}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.lb.pr [a0, a1], ->a2, a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.lb.pr [a0, a1], ->a2, a3
    expect: {tpc: 0x106, a0: 0x741, a2: 55, a3: 0x740}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: -8}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x705: 59}}
    run: hl.lb.pr [t#1, u#2], ->a2, a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x705: 59}}
    run: hl.lb.pr [t#2, a1], ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x705: 59}}
    run: hl.lb.pr [t#3, a1], ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x705: 59}}
    run: hl.lb.pr [t#4, a1], ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x705: 59}}
    run: hl.lb.pr [u#1, t#2], ->a2, a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x705: 59}}
    run: hl.lb.pr [u#2, a1], ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x705: 59}}
    run: hl.lb.pr [u#3, a1], ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x705: 59}}
    run: hl.lb.pr [u#4, a1], ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x5de, a1: 3, u: [28, 29, 30, 31], memory: {0x5e1: 2f}}
    run: hl.lb.pr [u#1, t#1], ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0x5de, a1: 3, t: [24], memory: {0x5e1: 2f}}
    run: hl.lb.pr [a0, t#2], ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0x5de, a1: 3, t: [24, 25], memory: {0x5e1: 2f}}
    run: hl.lb.pr [a0, t#3], ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0x5de, a1: 3, t: [24, 25, 26], memory: {0x5e1: 2f}}
    run: hl.lb.pr [a0, t#4], ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0x5de, a1: 3, t: [24, 25, 26, 27], memory: {0x5e1: 2f}}
    run: hl.lb.pr [t#1, u#1], ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x5de, a1: 3, u: [28], memory: {0x5e1: 2f}}
    run: hl.lb.pr [a0, u#2], ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x5de, a1: 3, u: [28, 29], memory: {0x5e1: 2f}}
    run: hl.lb.pr [a0, u#3], ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x5de, a1: 3, u: [28, 29, 30], memory: {0x5e1: 2f}}
    run: hl.lb.pr [a0, u#4], ->a2, a3
