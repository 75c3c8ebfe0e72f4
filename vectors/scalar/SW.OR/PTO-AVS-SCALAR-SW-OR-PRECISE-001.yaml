id: PTO-AVS-SCALAR-SW-OR-PRECISE-001
summary: "SW.OR: faults, kept reservation, reissue, missing entries"
instruction: SW.OR
origin: avs fill, with the model's results
given: {a0: 0x930, a1: 0xe94eb3f5b2b69b28}
run: sw.or.f [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xaa9, a1: 0x9005b23a5b3e4d5b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xaa9: f7a187f8}}
    run: sw.or.rl [a0], a1
    expect: {fault: DataAlignment, address: 0xaa9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xaaa, a1: 0xd1b6f09dd9475c56, memory: {0xaaa: 91a71e3f}}
    expect: {fault: DataAlignment, address: 0xaaa}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x7e98d8a126f56e8c}
    run: sw.or.rl [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x721ce808caca2475}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x4f415f30efd66573, ring: 14, memory: {0xc00: 5270e1bd}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000aa8, a1: 0xdf6abe34e1f5ec4d}
    expect: {fault: DataPage, address: 0x100000aa8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000aa8, a1: 0x7f328b96e0107bf}
    run: sw.or.rlf [a0], a1
    expect: {fault: DataPage, address: 0x8000000000000aa8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x7bb4b1b7af296cd8}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x80000000000aa8, a1: 0x6b1137f6de5adb3b}
    run: sw.or [a0], a1
    expect: {fault: DataPage, address: 0x80000000000aa8}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0xa11, a1: 1, reservation: 0xa00, memory: {0xa11: ffffffff}}
    run: sw.or [a0], a1
    expect: {fault: DataAlignment, address: 0xa11}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x910, a0: 0x911, a1: 0xc41a17942112cbc0, a2: 0x200, handled_traps: 1, memory: {0x910: 7bff0799}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sw.or.rlf [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; sw.or.rlf [a0], a1
    expect: {tpc: 0x104, a0: 0x910, memory: {0x910: fbff17b9}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x930: a3e452bd}}
    run: sw.or.rlf [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x930: a3e452bd}}
    run: sw.or.rlf [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x930: a3e452bd}}
    run: sw.or.rlf [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x930: a3e452bd}}
    run: sw.or.rlf [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x930: a3e452bd}}
    run: sw.or.rlf [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x930: a3e452bd}}
    run: sw.or.rlf [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x930: a3e452bd}}
    run: sw.or.rlf [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x930: a3e452bd}}
    run: sw.or.rlf [u#4], a1
  - name: SrcR is t#1
    given: {a0: 0x840, a1: 0xafcd0001db7f3773, u: [28, 29, 30, 31], memory: {0x840: 138bd2ff}}
    run: sw.or [u#1], t#1
  - name: SrcR is t#2
    given: {a0: 0x840, a1: 0xafcd0001db7f3773, t: [24], memory: {0x840: 138bd2ff}}
    run: sw.or [a0], t#2
  - name: SrcR is t#3
    given: {a0: 0x840, a1: 0xafcd0001db7f3773, t: [24, 25], memory: {0x840: 138bd2ff}}
    run: sw.or [a0], t#3
  - name: SrcR is t#4
    given: {a0: 0x840, a1: 0xafcd0001db7f3773, t: [24, 25, 26], memory: {0x840: 138bd2ff}}
    run: sw.or [a0], t#4
  - name: SrcR is u#1
    given: {a0: 0x840, a1: 0xafcd0001db7f3773, t: [24, 25, 26, 27], memory: {0x840: 138bd2ff}}
    run: sw.or [t#1], u#1
  - name: SrcR is u#2
    given: {a0: 0x840, a1: 0xafcd0001db7f3773, u: [28], memory: {0x840: 138bd2ff}}
    run: sw.or [a0], u#2
  - name: SrcR is u#3
    given: {a0: 0x840, a1: 0xafcd0001db7f3773, u: [28, 29], memory: {0x840: 138bd2ff}}
    run: sw.or [a0], u#3
  - name: SrcR is u#4
    given: {a0: 0x840, a1: 0xafcd0001db7f3773, u: [28, 29, 30], memory: {0x840: 138bd2ff}}
    run: sw.or [a0], u#4
