id: PTO-AVS-SCALAR-SW-UMIN-PRECISE-001
summary: "SW.UMIN: faults, kept reservation, reissue, missing entries"
instruction: SW.UMIN
origin: avs fill, with the model's results
given: {a0: 0xa0c, a1: 0x48c95b6c}
run: sw.umin.f [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x999, a1: 0x750a125a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x999: 44a77476}}
    expect: {fault: DataAlignment, address: 0x999}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x99a, a1: 0x474ff1d5, memory: {0x99a: 6691dd77}}
    expect: {fault: DataAlignment, address: 0x99a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x580f0f20}
    run: sw.umin.rlf [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x4d5f2b56}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x5654ffe5, ring: 2, memory: {0xc00: 5c0c4f73}}
    run: sw.umin.rl [a0], a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000998, a1: 0x624429de}
    expect: {fault: DataPage, address: 0x100000998}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000998, a1: 0x4337b3ad}
    expect: {fault: DataPage, address: 0x8000000000000998}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x6467a5b7}
    run: sw.umin.rl [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x40000000998, a1: 0x6ce3fc87}
    expect: {fault: DataPage, address: 0x40000000998}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x951, a1: 1, reservation: 0x940, memory: {0x951: ffffffff}}
    run: sw.umin [a0], a1
    expect: {fault: DataAlignment, address: 0x951}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x8c0, a0: 0x8c1, a1: 0x4dcf9175, a2: 0x200, handled_traps: 1, memory: {0x8c0: 1dd7546d}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sw.umin.f [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; sw.umin.f [a0], a1
    expect: {tpc: 0x104, a0: 0x8c0, memory: {0x8c0: 7591cf4d}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0xa0c: 60bc1e5f}}
    run: sw.umin [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0xa0c: 60bc1e5f}}
    run: sw.umin [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0xa0c: 60bc1e5f}}
    run: sw.umin [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0xa0c: 60bc1e5f}}
    run: sw.umin [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0xa0c: 60bc1e5f}}
    run: sw.umin [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0xa0c: 60bc1e5f}}
    run: sw.umin [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0xa0c: 60bc1e5f}}
    run: sw.umin [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0xa0c: 60bc1e5f}}
    run: sw.umin [u#4], a1
  - name: SrcR is t#1
    given: {a0: 0x968, a1: 0x45c81abf, u: [28, 29, 30, 31], memory: {0x968: 32170d67}}
    run: sw.umin.f [u#1], t#1
  - name: SrcR is t#2
    given: {a0: 0x968, a1: 0x45c81abf, t: [24], memory: {0x968: 32170d67}}
    run: sw.umin.f [a0], t#2
  - name: SrcR is t#3
    given: {a0: 0x968, a1: 0x45c81abf, t: [24, 25], memory: {0x968: 32170d67}}
    run: sw.umin.f [a0], t#3
  - name: SrcR is t#4
    given: {a0: 0x968, a1: 0x45c81abf, t: [24, 25, 26], memory: {0x968: 32170d67}}
    run: sw.umin.f [a0], t#4
  - name: SrcR is u#1
    given: {a0: 0x968, a1: 0x45c81abf, t: [24, 25, 26, 27], memory: {0x968: 32170d67}}
    run: sw.umin.f [t#1], u#1
  - name: SrcR is u#2
    given: {a0: 0x968, a1: 0x45c81abf, u: [28], memory: {0x968: 32170d67}}
    run: sw.umin.f [a0], u#2
  - name: SrcR is u#3
    given: {a0: 0x968, a1: 0x45c81abf, u: [28, 29], memory: {0x968: 32170d67}}
    run: sw.umin.f [a0], u#3
  - name: SrcR is u#4
    given: {a0: 0x968, a1: 0x45c81abf, u: [28, 29, 30], memory: {0x968: 32170d67}}
    run: sw.umin.f [a0], u#4
