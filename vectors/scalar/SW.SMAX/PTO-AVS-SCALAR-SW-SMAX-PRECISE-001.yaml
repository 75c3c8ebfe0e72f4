id: PTO-AVS-SCALAR-SW-SMAX-PRECISE-001
summary: "SW.SMAX: faults, kept reservation, reissue, missing entries"
instruction: SW.SMAX
origin: avs fill, with the model's results
given: {a0: 0x6a8, a1: 0x7f932b3e}
run: sw.smax.rl [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x709, a1: 0x57dfc4ed, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x709: c9c80842}}
    run: sw.smax.rlf [a0], a1
    expect: {fault: DataAlignment, address: 0x709}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x70a, a1: 0x53f29d9f, memory: {0x70a: ad3fa752}}
    expect: {fault: DataAlignment, address: 0x70a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x61e74229}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x63abd766}
    run: sw.smax [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x7d2a3c5d, ring: 2, memory: {0xc00: 20276447}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000708, a1: 0x51d11574}
    run: sw.smax.rlf [a0], a1
    expect: {fault: DataPage, address: 0x100000708}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000708, a1: 0x73881957}
    expect: {fault: DataPage, address: 0x8000000000000708}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x667c1b1f}
    run: sw.smax [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x10000708, a1: 0x4fbd664b}
    run: sw.smax.f [a0], a1
    expect: {fault: DataPage, address: 0x10000708}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x491, a1: 1, reservation: 0x480, memory: {0x491: ffffffff}}
    run: sw.smax [a0], a1
    expect: {fault: DataAlignment, address: 0x491}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x4b8, a0: 0x4b9, a1: 0x690cc25e, a2: 0x200, handled_traps: 1, memory: {0x4b8: a6ef5f60}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sw.smax.rl [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; sw.smax.rl [a0], a1
    expect: {tpc: 0x104, a0: 0x4b8, memory: {0x4b8: 5ec20c69}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x6a8: 93c2d878}}
    run: sw.smax [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x6a8: 93c2d878}}
    run: sw.smax [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x6a8: 93c2d878}}
    run: sw.smax [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x6a8: 93c2d878}}
    run: sw.smax [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x6a8: 93c2d878}}
    run: sw.smax [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x6a8: 93c2d878}}
    run: sw.smax [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x6a8: 93c2d878}}
    run: sw.smax [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x6a8: 93c2d878}}
    run: sw.smax [u#4], a1
  - name: SrcR is t#1
    given: {a0: 0x634, a1: 0x6a8296b0, u: [28, 29, 30, 31], memory: {0x634: 07fe5269}}
    run: sw.smax [u#1], t#1
  - name: SrcR is t#2
    given: {a0: 0x634, a1: 0x6a8296b0, t: [24], memory: {0x634: 07fe5269}}
    run: sw.smax [a0], t#2
  - name: SrcR is t#3
    given: {a0: 0x634, a1: 0x6a8296b0, t: [24, 25], memory: {0x634: 07fe5269}}
    run: sw.smax [a0], t#3
  - name: SrcR is t#4
    given: {a0: 0x634, a1: 0x6a8296b0, t: [24, 25, 26], memory: {0x634: 07fe5269}}
    run: sw.smax [a0], t#4
  - name: SrcR is u#1
    given: {a0: 0x634, a1: 0x6a8296b0, t: [24, 25, 26, 27], memory: {0x634: 07fe5269}}
    run: sw.smax [t#1], u#1
  - name: SrcR is u#2
    given: {a0: 0x634, a1: 0x6a8296b0, u: [28], memory: {0x634: 07fe5269}}
    run: sw.smax [a0], u#2
  - name: SrcR is u#3
    given: {a0: 0x634, a1: 0x6a8296b0, u: [28, 29], memory: {0x634: 07fe5269}}
    run: sw.smax [a0], u#3
  - name: SrcR is u#4
    given: {a0: 0x634, a1: 0x6a8296b0, u: [28, 29, 30], memory: {0x634: 07fe5269}}
    run: sw.smax [a0], u#4
