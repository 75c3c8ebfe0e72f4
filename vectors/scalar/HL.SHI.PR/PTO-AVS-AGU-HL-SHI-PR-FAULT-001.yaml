id: PTO-AVS-AGU-HL-SHI-PR-FAULT-001
summary: "HL.SHI.PR: faults, reissue, missing entries"
instruction: HL.SHI.PR
origin: avs fill, with the model's results
given: {a0: 0x369bd24d8d09bf48, a1: 0x8ca, a2: -91}
run: hl.shi.pr a0, [a1, 0], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xc9e0230479782dde, a1: 0x9cf, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x9e1: 559e}}
    run: hl.shi.pr a0, [a1, 9], ->t
    expect: {fault: DataAlignment, address: 0x9e1}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x1573095c8aa81163, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xa60f9c7d0886babc, a1: 0x101e}
    run: hl.shi.pr a0, [a1, -15], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xadbb64c3f5f89ef8, a1: 0xbf0, ring: 2, memory: {0xc00: a96e}}
    run: hl.shi.pr a0, [a1, 8], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x84d201b2d36288b4, a1: 0x1000009ee}
    run: hl.shi.pr a0, [a1, -7], ->a2
    expect: {fault: DataPage, address: 0x1000009e0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x15f321fe8d375b15, a1: 0x80000000000009e6}
    run: hl.shi.pr a0, [a1, -3], ->a2
    expect: {fault: DataPage, address: 0x80000000000009e0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0x773b770028d0294e, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xa2025bc60fc8f05e, a1: 0x10000000009fc}
    run: hl.shi.pr a0, [a1, -14], ->a2
    expect: {fault: DataPage, address: 0x10000000009e0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x7ec, a0: 0xe54f344befb73ee, a1: 0x7ed, a3: 0x200, handled_traps: 1, memory: {0x7d8: df8d}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.shi.pr a0, [a1, -10], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.shi.pr a0, [a1, -10], ->a2
    expect: {tpc: 0x106, a1: 0x7ec, a2: 0x7d8, memory: {0x7d8: ee73}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x8c0: 77e0}}
    run: hl.shi.pr t#1, [u#2, -5], ->a2
  - name: SrcD is t#2
    given: {t: [24], memory: {0x8c0: 77e0}}
    run: hl.shi.pr t#2, [a1, -5], ->a2
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x8c0: 77e0}}
    run: hl.shi.pr t#3, [a1, -5], ->a2
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x8c0: 77e0}}
    run: hl.shi.pr t#4, [a1, -5], ->a2
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x8c0: 77e0}}
    run: hl.shi.pr u#1, [t#2, -5], ->a2
  - name: SrcD is u#2
    given: {u: [28], memory: {0x8c0: 77e0}}
    run: hl.shi.pr u#2, [a1, -5], ->a2
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x8c0: 77e0}}
    run: hl.shi.pr u#3, [a1, -5], ->a2
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x8c0: 77e0}}
    run: hl.shi.pr u#4, [a1, -5], ->a2
  - name: SrcR is t#1
    given: {a0: 0x9ceedd7221475845, a1: 0x8fe, u: [28, 29, 30, 31], memory: {0x8fc: ab37}}
    run: hl.shi.pr u#1, [t#1, -1], ->a2
  - name: SrcR is t#2
    given: {a0: 0x9ceedd7221475845, a1: 0x8fe, t: [24], memory: {0x8fc: ab37}}
    run: hl.shi.pr a0, [t#2, -1], ->a2
  - name: SrcR is t#3
    given: {a0: 0x9ceedd7221475845, a1: 0x8fe, t: [24, 25], memory: {0x8fc: ab37}}
    run: hl.shi.pr a0, [t#3, -1], ->a2
  - name: SrcR is t#4
    given: {a0: 0x9ceedd7221475845, a1: 0x8fe, t: [24, 25, 26], memory: {0x8fc: ab37}}
    run: hl.shi.pr a0, [t#4, -1], ->a2
  - name: SrcR is u#1
    given: {a0: 0x9ceedd7221475845, a1: 0x8fe, t: [24, 25, 26, 27], memory: {0x8fc: ab37}}
    run: hl.shi.pr t#1, [u#1, -1], ->a2
  - name: SrcR is u#2
    given: {a0: 0x9ceedd7221475845, a1: 0x8fe, u: [28], memory: {0x8fc: ab37}}
    run: hl.shi.pr a0, [u#2, -1], ->a2
  - name: SrcR is u#3
    given: {a0: 0x9ceedd7221475845, a1: 0x8fe, u: [28, 29], memory: {0x8fc: ab37}}
    run: hl.shi.pr a0, [u#3, -1], ->a2
  - name: SrcR is u#4
    given: {a0: 0x9ceedd7221475845, a1: 0x8fe, u: [28, 29, 30], memory: {0x8fc: ab37}}
    run: hl.shi.pr a0, [u#4, -1], ->a2
