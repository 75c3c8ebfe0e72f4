id: PTO-AVS-SCALAR-SD-ADD-PRECISE-001
summary: "SD.ADD: faults, kept reservation, reissue, missing entries"
instruction: SD.ADD
origin: avs fill, with the model's results
given: {a0: 0x7a8, a1: 0xcc1f678c64040826}
run: sd.add.rlf [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x681, a1: 0x7b057e7ea57d9ed2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x681: 1bec155ab4f3fba6}}
    run: sd.add [a0], a1
    expect: {fault: DataAlignment, address: 0x681}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x682, a1: 0xdfd94864c7473037, memory: {0x682: 55f6848b12b4be7f}}
    run: sd.add [a0], a1
    expect: {fault: DataAlignment, address: 0x682}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x684, a1: 0xf4ef4bb169f8f5c5, memory: {0x684: 740609b7eb1991f1}}
    expect: {fault: DataAlignment, address: 0x684}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0xa91b34190a5cb46c}
    run: sd.add.f [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x56986b349022821c}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x3cfb9f8cf92737f4, ring: 2, memory: {0xc00: 0639d3e673afa2e8}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000680, a1: 0xaf3e762e0a35698c}
    run: sd.add [a0], a1
    expect: {fault: DataPage, address: 0x100000680}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000680, a1: 0xa20e1ed04a4e108a}
    expect: {fault: DataPage, address: 0x8000000000000680}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0x5cad50b383a020f8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x400000000680, a1: 0x131b5506f9de7c6d}
    run: sd.add.f [a0], a1
    expect: {fault: DataPage, address: 0x400000000680}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x829, a1: 1, reservation: 0x800, memory: {0x829: ffffffffffffffff}}
    run: sd.add [a0], a1
    expect: {fault: DataAlignment, address: 0x829}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x6a0, a0: 0x6a1, a1: 0x333543947d847208, a2: 0x200, handled_traps: 1, memory: {0x6a0: 64ed946e982dda90}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sd.add.rl [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; sd.add.rl [a0], a1
    expect: {tpc: 0x104, a0: 0x6a0, memory: {0x6a0: 6c5f19ec2c710fc4}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x7a8: 14ff931b7caa8d49}}
    run: sd.add [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x7a8: 14ff931b7caa8d49}}
    run: sd.add [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x7a8: 14ff931b7caa8d49}}
    run: sd.add [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x7a8: 14ff931b7caa8d49}}
    run: sd.add [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x7a8: 14ff931b7caa8d49}}
    run: sd.add [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x7a8: 14ff931b7caa8d49}}
    run: sd.add [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x7a8: 14ff931b7caa8d49}}
    run: sd.add [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x7a8: 14ff931b7caa8d49}}
    run: sd.add [u#4], a1
  - name: SrcR is t#1
    given: {a0: 0x870, a1: 0x439b0b41c848039a, u: [28, 29, 30, 31], memory: {0x870: fc0ef6c9a22f0036}}
    run: sd.add.rl [u#1], t#1
  - name: SrcR is t#2
    given: {a0: 0x870, a1: 0x439b0b41c848039a, t: [24], memory: {0x870: fc0ef6c9a22f0036}}
    run: sd.add.rl [a0], t#2
  - name: SrcR is t#3
    given: {a0: 0x870, a1: 0x439b0b41c848039a, t: [24, 25], memory: {0x870: fc0ef6c9a22f0036}}
    run: sd.add.rl [a0], t#3
  - name: SrcR is t#4
    given: {a0: 0x870, a1: 0x439b0b41c848039a, t: [24, 25, 26], memory: {0x870: fc0ef6c9a22f0036}}
    run: sd.add.rl [a0], t#4
  - name: SrcR is u#1
    given: {a0: 0x870, a1: 0x439b0b41c848039a, t: [24, 25, 26, 27], memory: {0x870: fc0ef6c9a22f0036}}
    run: sd.add.rl [t#1], u#1
  - name: SrcR is u#2
    given: {a0: 0x870, a1: 0x439b0b41c848039a, u: [28], memory: {0x870: fc0ef6c9a22f0036}}
    run: sd.add.rl [a0], u#2
  - name: SrcR is u#3
    given: {a0: 0x870, a1: 0x439b0b41c848039a, u: [28, 29], memory: {0x870: fc0ef6c9a22f0036}}
    run: sd.add.rl [a0], u#3
  - name: SrcR is u#4
    given: {a0: 0x870, a1: 0x439b0b41c848039a, u: [28, 29, 30], memory: {0x870: fc0ef6c9a22f0036}}
    run: sd.add.rl [a0], u#4
