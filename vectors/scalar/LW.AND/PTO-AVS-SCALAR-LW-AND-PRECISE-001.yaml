id: PTO-AVS-SCALAR-LW-AND-PRECISE-001
summary: "LW.AND: faults, kept reservation, reissue, missing entries"
instruction: LW.AND
origin: avs fill, with the model's results
given: {a0: 0x5d4, a1: 0x3f8b8a14221f7d93, a2: -91}
run: lw.and [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xa09, a1: 0xe8a59a7c41596a10, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xa09: 389bb770}}
    run: lw.and [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0xa09}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xa0a, a1: 0x246b85da9d67c2e5, memory: {0xa0a: 0e3740ba}}
    expect: {fault: DataAlignment, address: 0xa0a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0xa83fa820315d144c}
    run: lw.and.rl [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x2e921b0d00942fe9}
    run: lw.and.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x99f659b2dd5e090c, ring: 2, memory: {0xc00: ca19c572}}
    run: lw.and.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000a08, a1: 0xc2eb0049f069ffd7}
    expect: {fault: DataPage, address: 0x100000a08}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000a08, a1: 0x44205150271e85ea}
    run: lw.and.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x8000000000000a08}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x96473e01ac88250d}
    run: lw.and.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x10000a08, a1: 0xae6b826eb31054f7}
    run: lw.and.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x10000a08}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0xaf1, a1: 1, reservation: 0xac0, memory: {0xaf1: ffffffff}}
    expect: {fault: DataAlignment, address: 0xaf1}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x5d8, a0: 0x5d9, a1: 0xae8752fc37fe8f92, a3: 0x200, handled_traps: 1, memory: {0x5d8: 8a570f74}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; lw.and.aq [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lw.and.aq [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0x5d8, a2: 0x740f578a, memory: {0x5d8: 82070e34}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x5d4: 0ffd4e2e}}
    run: lw.and.aqrl [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x5d4: 0ffd4e2e}}
    run: lw.and.aqrl [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x5d4: 0ffd4e2e}}
    run: lw.and.aqrl [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x5d4: 0ffd4e2e}}
    run: lw.and.aqrl [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x5d4: 0ffd4e2e}}
    run: lw.and.aqrl [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x5d4: 0ffd4e2e}}
    run: lw.and.aqrl [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x5d4: 0ffd4e2e}}
    run: lw.and.aqrl [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x5d4: 0ffd4e2e}}
    run: lw.and.aqrl [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x88c, a1: 0xff0b1f1214ca78bf, u: [28, 29, 30, 31], memory: {0x88c: 90007911}}
    run: lw.and.aqrl [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x88c, a1: 0xff0b1f1214ca78bf, t: [24], memory: {0x88c: 90007911}}
    run: lw.and.aqrl [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x88c, a1: 0xff0b1f1214ca78bf, t: [24, 25], memory: {0x88c: 90007911}}
    run: lw.and.aqrl [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x88c, a1: 0xff0b1f1214ca78bf, t: [24, 25, 26], memory: {0x88c: 90007911}}
    run: lw.and.aqrl [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x88c, a1: 0xff0b1f1214ca78bf, t: [24, 25, 26, 27], memory: {0x88c: 90007911}}
    run: lw.and.aqrl [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x88c, a1: 0xff0b1f1214ca78bf, u: [28], memory: {0x88c: 90007911}}
    run: lw.and.aqrl [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x88c, a1: 0xff0b1f1214ca78bf, u: [28, 29], memory: {0x88c: 90007911}}
    run: lw.and.aqrl [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x88c, a1: 0xff0b1f1214ca78bf, u: [28, 29, 30], memory: {0x88c: 90007911}}
    run: lw.and.aqrl [a0], u#4, ->a2
