id: PTO-AVS-SCALAR-LR-W-PRECISE-001
summary: "LR.W: faults, kept reservation, reissue, missing entries"
instruction: LR.W
origin: avs fill, with the model's results
given: {a0: 0xaf0, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x721, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x721: a40cf0}}
    run: lr.w.aqf [a0], ->t, unused=9
    expect: {fault: DataAlignment, address: 0x721}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x722, memory: {0x722: 81be71ac}}
    run: lr.w.f [a0], ->a1, unused=18
    expect: {fault: DataAlignment, address: 0x722}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    run: lr.w.aq [a0], ->a1, unused=6
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000}
    run: lr.w.rl [a0], ->a1, unused=7
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, ring: 2, memory: {0xc00: 098f7b03}}
    run: lr.w.aqrlf [a0], ->a1, unused=2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000720}
    run: lr.w.aqrlf [a0], ->a1, unused=28
    expect: {fault: DataPage, address: 0x100000720}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000720}
    run: lr.w [a0], ->a1, unused=2
    expect: {fault: DataPage, address: 0x8000000000000720}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4}
    run: lr.w.aqf [a0], ->a1, unused=19
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1000000000720}
    run: lr.w.f [a0], ->a1, unused=12
    expect: {fault: DataPage, address: 0x1000000000720}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x991, reservation: 0x9c0, memory: {0x991: ffffffff}}
    run: lr.w [a0], ->a1
    expect: {fault: DataAlignment, address: 0x991}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x8c8, a0: 0x8c9, a2: 0x200, handled_traps: 1, memory: {0x8c8: d917abe9}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; lr.w [a0], ->a1, unused=13; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lr.w [a0], ->a1, unused=13
    expect: {tpc: 0x104, a0: 0x8c8, a1: 0xffffffffe9ab17d9}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0xaf0: 9d2a2849}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: lr.w.f [t#1], ->a1, unused=24
  - name: SrcL is t#2
    given: {t: [24]}
    run: lr.w.f [t#2], ->a1, unused=24
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: lr.w.f [t#3], ->a1, unused=24
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: lr.w.f [t#4], ->a1, unused=24
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: lr.w.f [u#1], ->a1, unused=24
  - name: SrcL is u#2
    given: {u: [28]}
    run: lr.w.f [u#2], ->a1, unused=24
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: lr.w.f [u#3], ->a1, unused=24
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: lr.w.f [u#4], ->a1, unused=24
