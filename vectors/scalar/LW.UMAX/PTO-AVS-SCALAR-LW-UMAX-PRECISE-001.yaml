id: PTO-AVS-SCALAR-LW-UMAX-PRECISE-001
summary: "LW.UMAX: faults, kept reservation, reissue, missing entries"
instruction: LW.UMAX
origin: avs fill, with the model's results
given: {a0: 0x67c, a1: 0x7f10c6b9, a2: -91}
run: lw.umax.aq [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x679, a1: 0x6db71bf9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x679: 5a4d2469}}
    run: lw.umax.rl [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x679}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x67a, a1: 0x6ab25ef2, memory: {0x67a: 567fbd56}}
    expect: {fault: DataAlignment, address: 0x67a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x54f577a8}
    run: lw.umax.aqrlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x7923bf99}
    run: lw.umax.aqf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x51791bac, ring: 2, memory: {0xc00: feffb647}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000678, a1: 0x6de3fcab}
    run: lw.umax.rlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x100000678}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000678, a1: 0x72e3904a}
    run: lw.umax.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x8000000000000678}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x4b9c42e7}
    run: lw.umax.aqf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x100000000000678, a1: 0x6f581822}
    expect: {fault: DataPage, address: 0x100000000000678}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x689, a1: 1, reservation: 0x680, memory: {0x689: ffffffff}}
    run: lw.umax [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x689}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x918, a0: 0x919, a1: 0x5322da1a, a3: 0x200, handled_traps: 1, memory: {0x918: a54a7d4b}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; lw.umax.f [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lw.umax.f [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0x918, a2: 0x4b7d4aa5, memory: {0x918: 1ada2253}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x67c: 848a7263}}
    run: lw.umax.aqf [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x67c: 848a7263}}
    run: lw.umax.aqf [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x67c: 848a7263}}
    run: lw.umax.aqf [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x67c: 848a7263}}
    run: lw.umax.aqf [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x67c: 848a7263}}
    run: lw.umax.aqf [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x67c: 848a7263}}
    run: lw.umax.aqf [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x67c: 848a7263}}
    run: lw.umax.aqf [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x67c: 848a7263}}
    run: lw.umax.aqf [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x77c, a1: 0x72454e67, u: [28, 29, 30, 31], memory: {0x77c: cac90946}}
    run: lw.umax.rlf [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x77c, a1: 0x72454e67, t: [24], memory: {0x77c: cac90946}}
    run: lw.umax.rlf [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x77c, a1: 0x72454e67, t: [24, 25], memory: {0x77c: cac90946}}
    run: lw.umax.rlf [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x77c, a1: 0x72454e67, t: [24, 25, 26], memory: {0x77c: cac90946}}
    run: lw.umax.rlf [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x77c, a1: 0x72454e67, t: [24, 25, 26, 27], memory: {0x77c: cac90946}}
    run: lw.umax.rlf [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x77c, a1: 0x72454e67, u: [28], memory: {0x77c: cac90946}}
    run: lw.umax.rlf [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x77c, a1: 0x72454e67, u: [28, 29], memory: {0x77c: cac90946}}
    run: lw.umax.rlf [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x77c, a1: 0x72454e67, u: [28, 29, 30], memory: {0x77c: cac90946}}
    run: lw.umax.rlf [a0], u#4, ->a2
