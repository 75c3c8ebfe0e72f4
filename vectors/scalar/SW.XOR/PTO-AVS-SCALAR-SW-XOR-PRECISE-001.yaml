id: PTO-AVS-SCALAR-SW-XOR-PRECISE-001
summary: "SW.XOR: faults, kept reservation, reissue, missing entries"
instruction: SW.XOR
origin: avs fill, with the model's results
given: {a0: 0x7fc, a1: 0x9b6b12fcea9b0ab1}
run: sw.xor.rlf [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xaf9, a1: 0x265446ff461331f0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xaf9: 160bf70b}}
    run: sw.xor.f [a0], a1
    expect: {fault: DataAlignment, address: 0xaf9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xafa, a1: 0x41228b87ece67e42, memory: {0xafa: 8d31d041}}
    expect: {fault: DataAlignment, address: 0xafa}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x730b6b5a65a21493}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0xfd0d7e9d80c48189}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x22ed7bd26b6e5512, ring: 2, memory: {0xc00: 12baa1b4}}
    run: sw.xor.rl [a0], a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000af8, a1: 0xc3bdb2ec83db4ceb}
    run: sw.xor.rl [a0], a1
    expect: {fault: DataPage, address: 0x100000af8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000af8, a1: 0x4b7b81e19a9b625d}
    run: sw.xor.rl [a0], a1
    expect: {fault: DataPage, address: 0x8000000000000af8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x701483af8ddabf4c}
    run: sw.xor [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x800000af8, a1: 0x309da4156ce18d5e}
    run: sw.xor [a0], a1
    expect: {fault: DataPage, address: 0x800000af8}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x4c1, a1: 1, reservation: 0x4c0, memory: {0x4c1: ffffffff}}
    run: sw.xor [a0], a1
    expect: {fault: DataAlignment, address: 0x4c1}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x950, a0: 0x951, a1: 0xec9acbbb7232529c, a2: 0x200, handled_traps: 1, memory: {0x950: 9742036a}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sw.xor [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; sw.xor [a0], a1
    expect: {tpc: 0x104, a0: 0x950, memory: {0x950: 0b103118}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x7fc: aa15047e}}
    run: sw.xor.f [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x7fc: aa15047e}}
    run: sw.xor.f [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x7fc: aa15047e}}
    run: sw.xor.f [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x7fc: aa15047e}}
    run: sw.xor.f [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x7fc: aa15047e}}
    run: sw.xor.f [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x7fc: aa15047e}}
    run: sw.xor.f [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x7fc: aa15047e}}
    run: sw.xor.f [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x7fc: aa15047e}}
    run: sw.xor.f [u#4], a1
  - name: SrcR is t#1
    given: {a0: 0x95c, a1: 0x25f116bdd82644d2, u: [28, 29, 30, 31], memory: {0x95c: fc010a74}}
    run: sw.xor.rl [u#1], t#1
  - name: SrcR is t#2
    given: {a0: 0x95c, a1: 0x25f116bdd82644d2, t: [24], memory: {0x95c: fc010a74}}
    run: sw.xor.rl [a0], t#2
  - name: SrcR is t#3
    given: {a0: 0x95c, a1: 0x25f116bdd82644d2, t: [24, 25], memory: {0x95c: fc010a74}}
    run: sw.xor.rl [a0], t#3
  - name: SrcR is t#4
    given: {a0: 0x95c, a1: 0x25f116bdd82644d2, t: [24, 25, 26], memory: {0x95c: fc010a74}}
    run: sw.xor.rl [a0], t#4
  - name: SrcR is u#1
    given: {a0: 0x95c, a1: 0x25f116bdd82644d2, t: [24, 25, 26, 27], memory: {0x95c: fc010a74}}
    run: sw.xor.rl [t#1], u#1
  - name: SrcR is u#2
    given: {a0: 0x95c, a1: 0x25f116bdd82644d2, u: [28], memory: {0x95c: fc010a74}}
    run: sw.xor.rl [a0], u#2
  - name: SrcR is u#3
    given: {a0: 0x95c, a1: 0x25f116bdd82644d2, u: [28, 29], memory: {0x95c: fc010a74}}
    run: sw.xor.rl [a0], u#3
  - name: SrcR is u#4
    given: {a0: 0x95c, a1: 0x25f116bdd82644d2, u: [28, 29, 30], memory: {0x95c: fc010a74}}
    run: sw.xor.rl [a0], u#4
