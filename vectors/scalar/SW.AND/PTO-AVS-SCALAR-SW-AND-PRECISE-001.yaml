id: PTO-AVS-SCALAR-SW-AND-PRECISE-001
summary: "SW.AND: faults, kept reservation, reissue, missing entries"
instruction: SW.AND
origin: avs fill, with the model's results
given: {a0: 0x7bc, a1: 0xda076a257fa0e94b}
run: sw.and.rlf [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x659, a1: 0x44fa6a563fb2e6a3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x659: 7752f8bd}}
    run: sw.and.f [a0], a1
    expect: {fault: DataAlignment, address: 0x659}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x65a, a1: 0x4bee2d103a8da7de, memory: {0x65a: 8e749145}}
    expect: {fault: DataAlignment, address: 0x65a}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0xc1d7bc793592a802}
    run: sw.and [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x9c1098e0e9a4f119}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0xa9d5d5127430bb82, ring: 2, memory: {0xc00: cbd0926f}}
    run: sw.and [a0], a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000658, a1: 0x3efed3a750ca9c91}
    run: sw.and.f [a0], a1
    expect: {fault: DataPage, address: 0x100000658}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000658, a1: 0xbbcabe4920251e8e}
    expect: {fault: DataPage, address: 0x8000000000000658}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x9aac8044d9ff1bdd}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x4000000000658, a1: 0x735846d5d9568f4}
    run: sw.and.f [a0], a1
    expect: {fault: DataPage, address: 0x4000000000658}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0xa91, a1: 1, reservation: 0xa80, memory: {0xa91: ffffffff}}
    run: sw.and [a0], a1
    expect: {fault: DataAlignment, address: 0xa91}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x618, a0: 0x619, a1: 0xae44bfea557a97a4, a2: 0x200, handled_traps: 1, memory: {0x618: 8e54cb0b}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sw.and.rlf [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; sw.and.rlf [a0], a1
    expect: {tpc: 0x104, a0: 0x618, memory: {0x618: 84144a01}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x7bc: cfe85311}}
    run: sw.and.rlf [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x7bc: cfe85311}}
    run: sw.and.rlf [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x7bc: cfe85311}}
    run: sw.and.rlf [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x7bc: cfe85311}}
    run: sw.and.rlf [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x7bc: cfe85311}}
    run: sw.and.rlf [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x7bc: cfe85311}}
    run: sw.and.rlf [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x7bc: cfe85311}}
    run: sw.and.rlf [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x7bc: cfe85311}}
    run: sw.and.rlf [u#4], a1
  - name: SrcR is t#1
    given: {a0: 0x4a4, a1: 0x5ee840e20fdd8206, u: [28, 29, 30, 31], memory: {0x4a4: afdd9677}}
    run: sw.and.rl [u#1], t#1
  - name: SrcR is t#2
    given: {a0: 0x4a4, a1: 0x5ee840e20fdd8206, t: [24], memory: {0x4a4: afdd9677}}
    run: sw.and.rl [a0], t#2
  - name: SrcR is t#3
    given: {a0: 0x4a4, a1: 0x5ee840e20fdd8206, t: [24, 25], memory: {0x4a4: afdd9677}}
    run: sw.and.rl [a0], t#3
  - name: SrcR is t#4
    given: {a0: 0x4a4, a1: 0x5ee840e20fdd8206, t: [24, 25, 26], memory: {0x4a4: afdd9677}}
    run: sw.and.rl [a0], t#4
  - name: SrcR is u#1
    given: {a0: 0x4a4, a1: 0x5ee840e20fdd8206, t: [24, 25, 26, 27], memory: {0x4a4: afdd9677}}
    run: sw.and.rl [t#1], u#1
  - name: SrcR is u#2
    given: {a0: 0x4a4, a1: 0x5ee840e20fdd8206, u: [28], memory: {0x4a4: afdd9677}}
    run: sw.and.rl [a0], u#2
  - name: SrcR is u#3
    given: {a0: 0x4a4, a1: 0x5ee840e20fdd8206, u: [28, 29], memory: {0x4a4: afdd9677}}
    run: sw.and.rl [a0], u#3
  - name: SrcR is u#4
    given: {a0: 0x4a4, a1: 0x5ee840e20fdd8206, u: [28, 29, 30], memory: {0x4a4: afdd9677}}
    run: sw.and.rl [a0], u#4
