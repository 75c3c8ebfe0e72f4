id: PTO-AVS-SCALAR-LD-ADD-PRECISE-001
summary: "LD.ADD: faults, kept reservation, reissue, missing entries"
instruction: LD.ADD
origin: avs fill, with the model's results
given: {a0: 0x760, a1: 0x58af2c95e5cacb1e, a2: -91}
run: ld.add.aq [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x769, a1: 0xedc40a8637a2e46, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x769: 430e8db8c65e1ffb}}
    run: ld.add.aq [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x769}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x76a, a1: 0xc227d8a22d9929f4, memory: {0x76a: 410f52f134265928}}
    run: ld.add [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x76a}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x76c, a1: 0x1e51dc56a916e1c6, memory: {0x76c: 0bbf1a0c1b7e862a}}
    expect: {fault: DataAlignment, address: 0x76c}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0xfb4d5ac025b820de}
    run: ld.add.f [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x659d184e2c5b59c2}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x8c9dccc4eaf146ce, ring: 13, memory: {0xc00: 9c0e0a2457b4ac8c}}
    run: ld.add [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000768, a1: 0xa8270439ee92747}
    expect: {fault: DataPage, address: 0x100000768}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000768, a1: 0xef0fcf8323a427aa}
    run: ld.add.rlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x8000000000000768}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0x72bf1afa6815c373}
    run: ld.add.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x800000000000768, a1: 0xb745d6513d3e0124}
    expect: {fault: DataPage, address: 0x800000000000768}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x659, a1: 1, reservation: 0x640, memory: {0x659: ffffffffffffffff}}
    run: ld.add [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x659}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x8b8, a0: 0x8b9, a1: 0x657258ed69c11140, a3: 0x200, handled_traps: 1, memory: {0x8b8: 48d3216341f503a9}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; ld.add [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; ld.add [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0x8b8, a2: 0xa903f5416321d348, memory: {0x8b8: 88e4e2cc2e4e760e}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x760: 0ebd4f1f34e9ec94}}
    run: ld.add.f [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x760: 0ebd4f1f34e9ec94}}
    run: ld.add.f [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x760: 0ebd4f1f34e9ec94}}
    run: ld.add.f [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x760: 0ebd4f1f34e9ec94}}
    run: ld.add.f [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x760: 0ebd4f1f34e9ec94}}
    run: ld.add.f [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x760: 0ebd4f1f34e9ec94}}
    run: ld.add.f [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x760: 0ebd4f1f34e9ec94}}
    run: ld.add.f [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x760: 0ebd4f1f34e9ec94}}
    run: ld.add.f [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x778, a1: 0x5c5a56899f27e7fc, u: [28, 29, 30, 31], memory: {0x778: fabe683630277544}}
    run: ld.add.f [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x778, a1: 0x5c5a56899f27e7fc, t: [24], memory: {0x778: fabe683630277544}}
    run: ld.add.f [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x778, a1: 0x5c5a56899f27e7fc, t: [24, 25], memory: {0x778: fabe683630277544}}
    run: ld.add.f [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x778, a1: 0x5c5a56899f27e7fc, t: [24, 25, 26], memory: {0x778: fabe683630277544}}
    run: ld.add.f [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x778, a1: 0x5c5a56899f27e7fc, t: [24, 25, 26, 27], memory: {0x778: fabe683630277544}}
    run: ld.add.f [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x778, a1: 0x5c5a56899f27e7fc, u: [28], memory: {0x778: fabe683630277544}}
    run: ld.add.f [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x778, a1: 0x5c5a56899f27e7fc, u: [28, 29], memory: {0x778: fabe683630277544}}
    run: ld.add.f [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x778, a1: 0x5c5a56899f27e7fc, u: [28, 29, 30], memory: {0x778: fabe683630277544}}
    run: ld.add.f [a0], u#4, ->a2
