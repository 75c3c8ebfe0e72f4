id: PTO-AVS-SCALAR-LR-D-PRECISE-001
summary: "LR.D: faults, kept reservation, reissue, missing entries"
instruction: LR.D
origin: avs fill, with the model's results
given: {a0: 0x808, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x641, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x641: ed1eae3151ef858e}}
    run: lr.d.aqrl [a0], ->t, unused=9
    expect: {fault: DataAlignment, address: 0x641}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x642, memory: {0x642: a22bb8b12850e9c5}}
    run: lr.d.aqrlf [a0], ->a1, unused=26
    expect: {fault: DataAlignment, address: 0x642}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x644, memory: {0x644: 4fabaab236ba7719}}
    run: lr.d.aqf [a0], ->a1, unused=25
    expect: {fault: DataAlignment, address: 0x644}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    run: lr.d.rl [a0], ->a1, unused=5
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000}
    run: lr.d.rlf [a0], ->a1, unused=7
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, ring: 2, memory: {0xc00: c3a3f42936c72951}}
    run: lr.d.f [a0], ->a1, unused=19
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000640}
    run: lr.d.aq [a0], ->a1, unused=18
    expect: {fault: DataPage, address: 0x100000640}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000640}
    run: lr.d.f [a0], ->a1, unused=13
    expect: {fault: DataPage, address: 0x8000000000000640}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8}
    run: lr.d.rlf [a0], ->a1, unused=27
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x100640}
    run: lr.d.rl [a0], ->a1, unused=15
    expect: {fault: DataPage, address: 0x100640}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x479, reservation: 0x480, memory: {0x479: ffffffffffffffff}}
    run: lr.d [a0], ->a1
    expect: {fault: DataAlignment, address: 0x479}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x620, a0: 0x621, a2: 0x200, handled_traps: 1, memory: {0x620: cb2554874d49893f}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; lr.d.aqrl [a0], ->a1, unused=24; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lr.d.aqrl [a0], ->a1, unused=24
    expect: {tpc: 0x104, a0: 0x620, a1: 0x3f89494d875425cb}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x808: 47bcb5f737159f4d}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: lr.d.aqrl [t#1], ->a1, unused=15
  - name: SrcL is t#2
    given: {t: [24]}
    run: lr.d.aqrl [t#2], ->a1, unused=15
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: lr.d.aqrl [t#3], ->a1, unused=15
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: lr.d.aqrl [t#4], ->a1, unused=15
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: lr.d.aqrl [u#1], ->a1, unused=15
  - name: SrcL is u#2
    given: {u: [28]}
    run: lr.d.aqrl [u#2], ->a1, unused=15
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: lr.d.aqrl [u#3], ->a1, unused=15
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: lr.d.aqrl [u#4], ->a1, unused=15
