id: PTO-AVS-SCALAR-HL-CASH-PRECISE-001
summary: "HL.CASH: faults, kept reservation, reissue, missing entries"
instruction: HL.CASH
origin: avs fill, with the model's results
given: {a0: 0x5da, a1: 0x3bf6efa247504b55, a2: 0x71204461c01dd671, a3: -91}
run: hl.cash [a0], a1, a2, ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x4c1, a1: 0x2c8605a3f70134a9, a2: 0x6e876cd56b3270bf, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4c1: a934}}
    run: hl.cash.aq [a0], a1, a2, ->t
    expect: {fault: DataAlignment, address: 0x4c1}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0xc672c8f4616eac05, a2: 0x49a48832f1400b0a}
    run: hl.cash.aq [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x47c8e00bd03348f6, a2: 0x7fbfcd919d81ae83}
    run: hl.cash.aqrl [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0xc456ffd227631dbd, a2: 0x54fafa04b2b99862, ring: 12, memory: {0xc00: bd1d}}
    run: hl.cash.aqrlf [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000004c0, a1: 0xbd716e81c4bce335, a2: 0xb2f5afd2e829d9ce}
    expect: {fault: DataPage, address: 0x1000004c0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000004c0, a1: 0x14e69dcd3f79f64b, a2: 0xa8cc71efa087b76a}
    expect: {fault: DataPage, address: 0x80000000000004c0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2, a1: 0x43474b58d5d3eceb, a2: 0xdee6ff0fe424182}
    run: hl.cash.aqf [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x10000000000004c0, a1: 0x658aff4bd892e8f8, a2: 0xdcd13e9363706f3b}
    run: hl.cash.aqf [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x10000000000004c0}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x889, a1: 1, a2: 2, reservation: 0x880, memory: {0x889: ffff}}
    expect: {fault: DataAlignment, address: 0x889}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x4d8, a0: 0x4d9, a1: 0x2f42a2dc211a9bd4, a2: 0x71725f08ef01a453, a4: 0x200, handled_traps: 1, memory: {0x4d8: d49b}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.cash.aq [a0], a1, a2, ->a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.cash.aq [a0], a1, a2, ->a3
    expect: {tpc: 0x106, a0: 0x4d8, a3: 0x9bd4, memory: {0x4d8: 53a4}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x5da: 554b}}
    run: hl.cash.aqrl [t#1], u#2, u#3, ->a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x5da: 554b}}
    run: hl.cash.aqrl [t#2], a1, a2, ->a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x5da: 554b}}
    run: hl.cash.aqrl [t#3], a1, a2, ->a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x5da: 554b}}
    run: hl.cash.aqrl [t#4], a1, a2, ->a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x5da: 554b}}
    run: hl.cash.aqrl [u#1], t#2, t#3, ->a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x5da: 554b}}
    run: hl.cash.aqrl [u#2], a1, a2, ->a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x5da: 554b}}
    run: hl.cash.aqrl [u#3], a1, a2, ->a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x5da: 554b}}
    run: hl.cash.aqrl [u#4], a1, a2, ->a3
  - name: SrcR is t#1
    given: {a0: 0x572, a1: 0xef3ac0709635bea, a2: 0xa1aa8c1e0ce8cc0d, u: [28, 29, 30, 31], memory: {0x572: ea5b}}
    run: hl.cash.aq [u#1], t#1, u#3, ->a3
  - name: SrcR is t#2
    given: {a0: 0x572, a1: 0xef3ac0709635bea, a2: 0xa1aa8c1e0ce8cc0d, t: [24], memory: {0x572: ea5b}}
    run: hl.cash.aq [a0], t#2, a2, ->a3
  - name: SrcR is t#3
    given: {a0: 0x572, a1: 0xef3ac0709635bea, a2: 0xa1aa8c1e0ce8cc0d, t: [24, 25], memory: {0x572: ea5b}}
    run: hl.cash.aq [a0], t#3, a2, ->a3
  - name: SrcR is t#4
    given: {a0: 0x572, a1: 0xef3ac0709635bea, a2: 0xa1aa8c1e0ce8cc0d, t: [24, 25, 26], memory: {0x572: ea5b}}
    run: hl.cash.aq [a0], t#4, a2, ->a3
  - name: SrcR is u#1
    given: {a0: 0x572, a1: 0xef3ac0709635bea, a2: 0xa1aa8c1e0ce8cc0d, t: [24, 25, 26, 27], memory: {0x572: ea5b}}
    run: hl.cash.aq [t#1], u#1, t#3, ->a3
  - name: SrcR is u#2
    given: {a0: 0x572, a1: 0xef3ac0709635bea, a2: 0xa1aa8c1e0ce8cc0d, u: [28], memory: {0x572: ea5b}}
    run: hl.cash.aq [a0], u#2, a2, ->a3
  - name: SrcR is u#3
    given: {a0: 0x572, a1: 0xef3ac0709635bea, a2: 0xa1aa8c1e0ce8cc0d, u: [28, 29], memory: {0x572: ea5b}}
    run: hl.cash.aq [a0], u#3, a2, ->a3
  - name: SrcR is u#4
    given: {a0: 0x572, a1: 0xef3ac0709635bea, a2: 0xa1aa8c1e0ce8cc0d, u: [28, 29, 30], memory: {0x572: ea5b}}
    run: hl.cash.aq [a0], u#4, a2, ->a3
  - name: SrcD is t#1
    given: {a0: 0x7d6, a1: 0x63d5ae057ead87b7, a2: 0xf3d1669b54a4a40a, u: [28, 29, 30, 31], memory: {0x7d6: b787}}
    run: hl.cash.f [u#1], u#2, t#1, ->a3
  - name: SrcD is t#2
    given: {a0: 0x7d6, a1: 0x63d5ae057ead87b7, a2: 0xf3d1669b54a4a40a, t: [24], memory: {0x7d6: b787}}
    run: hl.cash.f [a0], a1, t#2, ->a3
  - name: SrcD is t#3
    given: {a0: 0x7d6, a1: 0x63d5ae057ead87b7, a2: 0xf3d1669b54a4a40a, t: [24, 25], memory: {0x7d6: b787}}
    run: hl.cash.f [a0], a1, t#3, ->a3
  - name: SrcD is t#4
    given: {a0: 0x7d6, a1: 0x63d5ae057ead87b7, a2: 0xf3d1669b54a4a40a, t: [24, 25, 26], memory: {0x7d6: b787}}
    run: hl.cash.f [a0], a1, t#4, ->a3
  - name: SrcD is u#1
    given: {a0: 0x7d6, a1: 0x63d5ae057ead87b7, a2: 0xf3d1669b54a4a40a, t: [24, 25, 26, 27], memory: {0x7d6: b787}}
    run: hl.cash.f [t#1], t#2, u#1, ->a3
  - name: SrcD is u#2
    given: {a0: 0x7d6, a1: 0x63d5ae057ead87b7, a2: 0xf3d1669b54a4a40a, u: [28], memory: {0x7d6: b787}}
    run: hl.cash.f [a0], a1, u#2, ->a3
  - name: SrcD is u#3
    given: {a0: 0x7d6, a1: 0x63d5ae057ead87b7, a2: 0xf3d1669b54a4a40a, u: [28, 29], memory: {0x7d6: b787}}
    run: hl.cash.f [a0], a1, u#3, ->a3
  - name: SrcD is u#4
    given: {a0: 0x7d6, a1: 0x63d5ae057ead87b7, a2: 0xf3d1669b54a4a40a, u: [28, 29, 30], memory: {0x7d6: b787}}
    run: hl.cash.f [a0], a1, u#4, ->a3
