id: PTO-AVS-AGU-HL-LD-PR-FAULT-001
summary: "HL.LD.PR: faults, reissue, missing entries"
instruction: HL.LD.PR
origin: avs fill, with the model's results
given: {a0: 0x5bb, a2: -91, a3: -91}
run: hl.ld.pr [a0, a1], ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x58b, a1: 14, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x599: 93da3242f46687c3}}
    run: hl.ld.pr [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x599}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x59c, a1: -2, memory: {0x59a: b1c08f704c52a940}}
    expect: {fault: DataAlignment, address: 0x59a}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x59e, a1: -2, memory: {0x59c: 139ebc87437d11d5}}
    expect: {fault: DataAlignment, address: 0x59c}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xff6, a1: 10}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xbf3, a1: 13, ring: 2, memory: {0xc00: 23eeae3a71a1ba0e}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000005a0, a1: -8}
    expect: {fault: DataPage, address: 0x100000598}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000590, a1: 8}
    expect: {fault: DataPage, address: 0x8000000000000598}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x400000000059b, a1: -3}
    expect: {fault: DataPage, address: 0x4000000000598}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x69b, a0: 0x69c, a1: 13, a4: 0x200, handled_traps: 1, memory: {0x6a8: 51f0aa29787ada5e}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.ld.pr [a0, a1], ->a2, a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.ld.pr [a0, a1], ->a2, a3
    expect: {tpc: 0x106, a0: 0x69b, a2: 0x5eda7a7829aaf051, a3: 0x6a8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 5}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x5c0: 857492fd9f0eb56b}}
    run: hl.ld.pr [t#1, u#2], ->a2, a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x5c0: 857492fd9f0eb56b}}
    run: hl.ld.pr [t#2, a1], ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x5c0: 857492fd9f0eb56b}}
    run: hl.ld.pr [t#3, a1], ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x5c0: 857492fd9f0eb56b}}
    run: hl.ld.pr [t#4, a1], ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x5c0: 857492fd9f0eb56b}}
    run: hl.ld.pr [u#1, t#2], ->a2, a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x5c0: 857492fd9f0eb56b}}
    run: hl.ld.pr [u#2, a1], ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x5c0: 857492fd9f0eb56b}}
    run: hl.ld.pr [u#3, a1], ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x5c0: 857492fd9f0eb56b}}
    run: hl.ld.pr [u#4, a1], ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x875, a1: -13, u: [28, 29, 30, 31], memory: {0x868: bdb0c3ccc2530890}}
    run: hl.ld.pr [u#1, t#1], ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0x875, a1: -13, t: [24], memory: {0x868: bdb0c3ccc2530890}}
    run: hl.ld.pr [a0, t#2], ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0x875, a1: -13, t: [24, 25], memory: {0x868: bdb0c3ccc2530890}}
    run: hl.ld.pr [a0, t#3], ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0x875, a1: -13, t: [24, 25, 26], memory: {0x868: bdb0c3ccc2530890}}
    run: hl.ld.pr [a0, t#4], ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0x875, a1: -13, t: [24, 25, 26, 27], memory: {0x868: bdb0c3ccc2530890}}
    run: hl.ld.pr [t#1, u#1], ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x875, a1: -13, u: [28], memory: {0x868: bdb0c3ccc2530890}}
    run: hl.ld.pr [a0, u#2], ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x875, a1: -13, u: [28, 29], memory: {0x868: bdb0c3ccc2530890}}
    run: hl.ld.pr [a0, u#3], ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x875, a1: -13, u: [28, 29, 30], memory: {0x868: bdb0c3ccc2530890}}
    run: hl.ld.pr [a0, u#4], ->a2, a3
