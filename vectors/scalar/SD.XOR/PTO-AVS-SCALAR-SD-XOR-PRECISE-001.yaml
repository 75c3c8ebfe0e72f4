id: PTO-AVS-SCALAR-SD-XOR-PRECISE-001
summary: "SD.XOR: faults, kept reservation, reissue, missing entries"
instruction: SD.XOR
origin: avs fill, with the model's results
given: {a0: 0x518, a1: 0x4d0ec91a5dfea877}
run: sd.xor [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x7d9, a1: 0x503482a9c9185a8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x7d9: b6214779c47cf089}}
    expect: {fault: DataAlignment, address: 0x7d9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x7da, a1: 0x13f835551fa8f3aa, memory: {0x7da: cefc1af046989d83}}
    expect: {fault: DataAlignment, address: 0x7da}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x7dc, a1: 0x414e37a2a0faf104, memory: {0x7dc: c677a3d5f805354b}}
    run: sd.xor.rl [a0], a1
    expect: {fault: DataAlignment, address: 0x7dc}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x6dba5e14fe5e31cf}
    run: sd.xor.rlf [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0xcb7c3d537985e281}
    run: sd.xor.rl [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x50cbca10436959f8, ring: 11, memory: {0xc00: b704087323c0d1e7}}
    run: sd.xor.f [a0], a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000007d8, a1: 0x9ee66a9ef331a738}
    run: sd.xor.rl [a0], a1
    expect: {fault: DataPage, address: 0x1000007d8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000007d8, a1: 0xe4cd5a3a0fa6ce91}
    run: sd.xor.rlf [a0], a1
    expect: {fault: DataPage, address: 0x80000000000007d8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0x590405d33066bcee}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x20007d8, a1: 0xa14153f607bf26b1}
    run: sd.xor.f [a0], a1
    expect: {fault: DataPage, address: 0x20007d8}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x849, a1: 1, reservation: 0x840, memory: {0x849: ffffffffffffffff}}
    expect: {fault: DataAlignment, address: 0x849}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x778, a0: 0x779, a1: 0x29d39c9ce11cf496, a2: 0x200, handled_traps: 1, memory: {0x778: 6231939dde4317e9}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sd.xor [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; sd.xor [a0], a1
    expect: {tpc: 0x104, a0: 0x778, memory: {0x778: f4c58f7c42dfc4c0}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x518: 5bec9be56ab42dcd}}
    run: sd.xor.rl [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x518: 5bec9be56ab42dcd}}
    run: sd.xor.rl [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x518: 5bec9be56ab42dcd}}
    run: sd.xor.rl [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x518: 5bec9be56ab42dcd}}
    run: sd.xor.rl [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x518: 5bec9be56ab42dcd}}
    run: sd.xor.rl [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x518: 5bec9be56ab42dcd}}
    run: sd.xor.rl [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x518: 5bec9be56ab42dcd}}
    run: sd.xor.rl [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x518: 5bec9be56ab42dcd}}
    run: sd.xor.rl [u#4], a1
  - name: SrcR is t#1
    given: {a0: 0x808, a1: 0x5b29d6784a49377, u: [28, 29, 30, 31], memory: {0x808: 270de66e007524e0}}
    run: sd.xor [u#1], t#1
  - name: SrcR is t#2
    given: {a0: 0x808, a1: 0x5b29d6784a49377, t: [24], memory: {0x808: 270de66e007524e0}}
    run: sd.xor [a0], t#2
  - name: SrcR is t#3
    given: {a0: 0x808, a1: 0x5b29d6784a49377, t: [24, 25], memory: {0x808: 270de66e007524e0}}
    run: sd.xor [a0], t#3
  - name: SrcR is t#4
    given: {a0: 0x808, a1: 0x5b29d6784a49377, t: [24, 25, 26], memory: {0x808: 270de66e007524e0}}
    run: sd.xor [a0], t#4
  - name: SrcR is u#1
    given: {a0: 0x808, a1: 0x5b29d6784a49377, t: [24, 25, 26, 27], memory: {0x808: 270de66e007524e0}}
    run: sd.xor [t#1], u#1
  - name: SrcR is u#2
    given: {a0: 0x808, a1: 0x5b29d6784a49377, u: [28], memory: {0x808: 270de66e007524e0}}
    run: sd.xor [a0], u#2
  - name: SrcR is u#3
    given: {a0: 0x808, a1: 0x5b29d6784a49377, u: [28, 29], memory: {0x808: 270de66e007524e0}}
    run: sd.xor [a0], u#3
  - name: SrcR is u#4
    given: {a0: 0x808, a1: 0x5b29d6784a49377, u: [28, 29, 30], memory: {0x808: 270de66e007524e0}}
    run: sd.xor [a0], u#4
