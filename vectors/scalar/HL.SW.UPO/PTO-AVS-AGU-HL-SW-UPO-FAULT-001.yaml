id: PTO-AVS-AGU-HL-SW-UPO-FAULT-001
summary: "HL.SW.UPO: faults, reissue, missing entries"
instruction: HL.SW.UPO
origin: avs fill, with the model's results
given: {a0: 0xd577e6f216fc5c0d, a1: 0x8fc, a3: -91}
run: hl.sw.upo a0, [a1, a2], ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x113c18bb921bb38c, a1: 0x4a1, a2: -9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4a1: 01382865}}
    run: hl.sw.upo a0, [a1, a2], ->t
    expect: {fault: DataAlignment, address: 0x4a1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x53e6d7511a18f1d1, a1: 0x4a2, a2: 12, memory: {0x4a2: df9ebfa0}}
    expect: {fault: DataAlignment, address: 0x4a2}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x3663a0aa221fa182, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x5761bc48a18ac468, a1: 0x1000, a2: -6}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x5b6744d6a68ab320, a1: 0xc00, a2: 3, ring: 2, memory: {0xc00: b7a82778}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x4a2d873b73fe9d12, a1: 0x1000004a0, a2: -10}
    expect: {fault: DataPage, address: 0x1000004a0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0xcf0c2923abb68636, a1: 0x80000000000004a0, a2: -6}
    expect: {fault: DataPage, address: 0x80000000000004a0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x47817a626165d060, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xceee1db004c85ba3, a1: 0x2000004a0, a2: -1}
    expect: {fault: DataPage, address: 0x2000004a0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x748, a0: 0x61c3524f14daa652, a1: 0x749, a2: 6, a4: 0x200, handled_traps: 1, memory: {0x748: 4131181f}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sw.upo a0, [a1, a2], ->a3; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sw.upo a0, [a1, a2], ->a3
    expect: {tpc: 0x106, a1: 0x748, a3: 0x74e, memory: {0x748: 52a6da14}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: 1}
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x8fc: 953ee8b1}}
    run: hl.sw.upo t#1, [u#2, u#3], ->a3
  - name: SrcD is t#2
    given: {t: [24], memory: {0x8fc: 953ee8b1}}
    run: hl.sw.upo t#2, [a1, a2], ->a3
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x8fc: 953ee8b1}}
    run: hl.sw.upo t#3, [a1, a2], ->a3
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x8fc: 953ee8b1}}
    run: hl.sw.upo t#4, [a1, a2], ->a3
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x8fc: 953ee8b1}}
    run: hl.sw.upo u#1, [t#2, t#3], ->a3
  - name: SrcD is u#2
    given: {u: [28], memory: {0x8fc: 953ee8b1}}
    run: hl.sw.upo u#2, [a1, a2], ->a3
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x8fc: 953ee8b1}}
    run: hl.sw.upo u#3, [a1, a2], ->a3
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x8fc: 953ee8b1}}
    run: hl.sw.upo u#4, [a1, a2], ->a3
  - name: SrcL is t#1
    given: {a0: 0x30ad0ad986d5d16c, a1: 0x810, a2: 15, u: [28, 29, 30, 31], memory: {0x810: 4982a735}}
    run: hl.sw.upo u#1, [t#1, u#3], ->a3
  - name: SrcL is t#2
    given: {a0: 0x30ad0ad986d5d16c, a1: 0x810, a2: 15, t: [24], memory: {0x810: 4982a735}}
    run: hl.sw.upo a0, [t#2, a2], ->a3
  - name: SrcL is t#3
    given: {a0: 0x30ad0ad986d5d16c, a1: 0x810, a2: 15, t: [24, 25], memory: {0x810: 4982a735}}
    run: hl.sw.upo a0, [t#3, a2], ->a3
  - name: SrcL is t#4
    given: {a0: 0x30ad0ad986d5d16c, a1: 0x810, a2: 15, t: [24, 25, 26], memory: {0x810: 4982a735}}
    run: hl.sw.upo a0, [t#4, a2], ->a3
  - name: SrcL is u#1
    given: {a0: 0x30ad0ad986d5d16c, a1: 0x810, a2: 15, t: [24, 25, 26, 27], memory: {0x810: 4982a735}}
    run: hl.sw.upo t#1, [u#1, t#3], ->a3
  - name: SrcL is u#2
    given: {a0: 0x30ad0ad986d5d16c, a1: 0x810, a2: 15, u: [28], memory: {0x810: 4982a735}}
    run: hl.sw.upo a0, [u#2, a2], ->a3
  - name: SrcL is u#3
    given: {a0: 0x30ad0ad986d5d16c, a1: 0x810, a2: 15, u: [28, 29], memory: {0x810: 4982a735}}
    run: hl.sw.upo a0, [u#3, a2], ->a3
  - name: SrcL is u#4
    given: {a0: 0x30ad0ad986d5d16c, a1: 0x810, a2: 15, u: [28, 29, 30], memory: {0x810: 4982a735}}
    run: hl.sw.upo a0, [u#4, a2], ->a3
  - name: SrcR is t#1
    given: {a0: 0x2a2e4f40079cc8c8, a1: 0xad0, a2: 8, u: [28, 29, 30, 31], memory: {0xad0: 1b9ce24e}}
    run: hl.sw.upo u#1, [u#2, t#1], ->a3
  - name: SrcR is t#2
    given: {a0: 0x2a2e4f40079cc8c8, a1: 0xad0, a2: 8, t: [24], memory: {0xad0: 1b9ce24e}}
    run: hl.sw.upo a0, [a1, t#2], ->a3
  - name: SrcR is t#3
    given: {a0: 0x2a2e4f40079cc8c8, a1: 0xad0, a2: 8, t: [24, 25], memory: {0xad0: 1b9ce24e}}
    run: hl.sw.upo a0, [a1, t#3], ->a3
  - name: SrcR is t#4
    given: {a0: 0x2a2e4f40079cc8c8, a1: 0xad0, a2: 8, t: [24, 25, 26], memory: {0xad0: 1b9ce24e}}
    run: hl.sw.upo a0, [a1, t#4], ->a3
  - name: SrcR is u#1
    given: {a0: 0x2a2e4f40079cc8c8, a1: 0xad0, a2: 8, t: [24, 25, 26, 27], memory: {0xad0: 1b9ce24e}}
    run: hl.sw.upo t#1, [t#2, u#1], ->a3
  - name: SrcR is u#2
    given: {a0: 0x2a2e4f40079cc8c8, a1: 0xad0, a2: 8, u: [28], memory: {0xad0: 1b9ce24e}}
    run: hl.sw.upo a0, [a1, u#2], ->a3
  - name: SrcR is u#3
    given: {a0: 0x2a2e4f40079cc8c8, a1: 0xad0, a2: 8, u: [28, 29], memory: {0xad0: 1b9ce24e}}
    run: hl.sw.upo a0, [a1, u#3], ->a3
  - name: SrcR is u#4
    given: {a0: 0x2a2e4f40079cc8c8, a1: 0xad0, a2: 8, u: [28, 29, 30], memory: {0xad0: 1b9ce24e}}
    run: hl.sw.upo a0, [a1, u#4], ->a3
