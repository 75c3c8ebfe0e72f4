id: PTO-AVS-SCALAR-LR-H-PRECISE-001
summary: "LR.H: faults, kept reservation, reissue, missing entries"
instruction: LR.H
origin: avs fill, with the model's results
given: {a0: 0x516, a1: -91}
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x551, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x551: ab85}}
    run: lr.h.aqrl [a0], ->t, unused=21
    expect: {fault: DataAlignment, address: 0x551}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1}
    run: lr.h.aqrl [a0], ->a1, unused=24
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000}
    run: lr.h.f [a0], ->a1, unused=18
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, ring: 15, memory: {0xc00: bd63}}
    run: lr.h.aqrl [a0], ->a1, unused=20
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000550}
    run: lr.h.rl [a0], ->a1, unused=17
    expect: {fault: DataPage, address: 0x100000550}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000550}
    run: lr.h.aqrl [a0], ->a1, unused=31
    expect: {fault: DataPage, address: 0x8000000000000550}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2}
    run: lr.h.rl [a0], ->a1, unused=2
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x2000550}
    run: lr.h.aqf [a0], ->a1, unused=16
    expect: {fault: DataPage, address: 0x2000550}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x6e9, reservation: 0x700, memory: {0x6e9: ffff}}
    run: lr.h [a0], ->a1
    expect: {fault: DataAlignment, address: 0x6e9}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x5d0, a0: 0x5d1, a2: 0x200, handled_traps: 1, memory: {0x5d0: 47bd}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; lr.h.aq [a0], ->a1, unused=4; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; lr.h.aq [a0], ->a1, unused=4
    expect: {tpc: 0x104, a0: 0x5d0, a1: 0xbd47}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {memory: {0x516: 12ea}}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: lr.h [t#1], ->a1, unused=30
  - name: SrcL is t#2
    given: {t: [24]}
    run: lr.h [t#2], ->a1, unused=30
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: lr.h [t#3], ->a1, unused=30
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: lr.h [t#4], ->a1, unused=30
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: lr.h [u#1], ->a1, unused=30
  - name: SrcL is u#2
    given: {u: [28]}
    run: lr.h [u#2], ->a1, unused=30
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: lr.h [u#3], ->a1, unused=30
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: lr.h [u#4], ->a1, unused=30
