id: PTO-AVS-SCALAR-LW-ADD-PRECISE-001
summary: "LW.ADD: faults, kept reservation, reissue, missing entries"
instruction: LW.ADD
origin: avs fill, with the model's results
given: {a0: 0x620, a1: 0xb193d1af7b6321ce, a2: -91}
run: lw.add.aqf [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x799, a1: 0x19c7b7cbefb0418c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x799: 7a0071f6}}
    run: lw.add.rl [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x799}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x79a, a1: 0x23399ff86f0d52f5, memory: {0x79a: ae77fe6e}}
    run: lw.add.f [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x79a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x75957505268272be}
    run: lw.add [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0xb90ef721a938b9f2}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0xbc288f47209e0d3b, ring: 3, memory: {0xc00: 9e019807}}
    run: lw.add.rlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000798, a1: 0x2ddd1043508bca56}
    run: lw.add.rl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x100000798}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000798, a1: 0x489d59b1f737c53d}
    expect: {fault: DataPage, address: 0x8000000000000798}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0xa885ce990382eb3c}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x200798, a1: 0x64dd8230bc16d5c5}
    run: lw.add.rlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x200798}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x701, a1: 1, reservation: 0x700, memory: {0x701: ffffffff}}
    run: lw.add [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x701}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x998, a0: 0x999, a1: 0xcb27f9f0b223be55, a3: 0x200, handled_traps: 1, memory: {0x998: ec7d1e3f}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; lw.add [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lw.add [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0x998, a2: 0x3f1e7dec, memory: {0x998: 413c42f1}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x620: ba6ff313}}
    run: lw.add.aq [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x620: ba6ff313}}
    run: lw.add.aq [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x620: ba6ff313}}
    run: lw.add.aq [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x620: ba6ff313}}
    run: lw.add.aq [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x620: ba6ff313}}
    run: lw.add.aq [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x620: ba6ff313}}
    run: lw.add.aq [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x620: ba6ff313}}
    run: lw.add.aq [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x620: ba6ff313}}
    run: lw.add.aq [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x684, a1: 0xc58c8f19e8f6b204, u: [28, 29, 30, 31], memory: {0x684: 5cd44fad}}
    run: lw.add.f [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x684, a1: 0xc58c8f19e8f6b204, t: [24], memory: {0x684: 5cd44fad}}
    run: lw.add.f [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x684, a1: 0xc58c8f19e8f6b204, t: [24, 25], memory: {0x684: 5cd44fad}}
    run: lw.add.f [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x684, a1: 0xc58c8f19e8f6b204, t: [24, 25, 26], memory: {0x684: 5cd44fad}}
    run: lw.add.f [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x684, a1: 0xc58c8f19e8f6b204, t: [24, 25, 26, 27], memory: {0x684: 5cd44fad}}
    run: lw.add.f [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x684, a1: 0xc58c8f19e8f6b204, u: [28], memory: {0x684: 5cd44fad}}
    run: lw.add.f [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x684, a1: 0xc58c8f19e8f6b204, u: [28, 29], memory: {0x684: 5cd44fad}}
    run: lw.add.f [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x684, a1: 0xc58c8f19e8f6b204, u: [28, 29, 30], memory: {0x684: 5cd44fad}}
    run: lw.add.f [a0], u#4, ->a2
