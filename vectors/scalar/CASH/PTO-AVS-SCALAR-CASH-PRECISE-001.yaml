id: PTO-AVS-SCALAR-CASH-PRECISE-001
summary: "CASH: faults, kept reservation, reissue, missing entries"
instruction: CASH
origin: avs fill, with the model's results
given: {a0: 0x4f4, a1: 0xa532337ac452a407, a2: 0x709225e5b8e94d32, a3: -91}
run: cash.aqrl [a0], a1, a2, ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xaa9, a1: 0xf0ffc140c3233206, a2: 0x3e7fadd51b1c9407, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xaa9: 0632}}
    run: cash.aq [a0], a1, a2, ->t
    expect: {fault: DataAlignment, address: 0xaa9}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0xad044cfe81545594, a2: 0xf41fa427282760c8}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x14393117223dca7d, a2: 0xf093fe764cb078ef}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0xa3058e99c32578b4, a2: 0x9c766b226a1f5a1e, ring: 2, memory: {0xc00: b478}}
    run: cash [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000aa8, a1: 0x8f7888fcb9ddfd79, a2: 0xc2b6df623a05002b}
    expect: {fault: DataPage, address: 0x100000aa8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000aa8, a1: 0xa41bc49e07dc8f91, a2: 0x4d844d0b0f78d8ae}
    expect: {fault: DataPage, address: 0x8000000000000aa8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -2, a1: 0x2e70e46c06b2bfc8, a2: 0xc6f7e36b907c4a93}
    run: cash [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x1000000000000aa8, a1: 0xb7f311c768c49246, a2: 0x77a2564806378d34}
    run: cash.rl [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x1000000000000aa8}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x739, a1: 1, a2: 2, reservation: 0x700, memory: {0x739: ffff}}
    run: cash [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0x739}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x538, a0: 0x539, a1: 0xfbe9ea285bb4e092, a2: 0x577a3d719e9ff91f, a4: 0x200, handled_traps: 1, memory: {0x538: 92e0}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; cash.aq [a0], a1, a2, ->a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; cash.aq [a0], a1, a2, ->a3
    expect: {tpc: 0x104, a0: 0x538, a3: 0xe092, memory: {0x538: 1ff9}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x4f4: 07a4}}
    run: cash [t#1], u#2, u#3, ->a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x4f4: 07a4}}
    run: cash [t#2], a1, a2, ->a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x4f4: 07a4}}
    run: cash [t#3], a1, a2, ->a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x4f4: 07a4}}
    run: cash [t#4], a1, a2, ->a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x4f4: 07a4}}
    run: cash [u#1], t#2, t#3, ->a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x4f4: 07a4}}
    run: cash [u#2], a1, a2, ->a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x4f4: 07a4}}
    run: cash [u#3], a1, a2, ->a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x4f4: 07a4}}
    run: cash [u#4], a1, a2, ->a3
  - name: SrcR is t#1
    given: {a0: 0x7f8, a1: 0x5ef3f9dace9f5666, a2: 0xbfa2f98da50652ed, u: [28, 29, 30, 31], memory: {0x7f8: 6656}}
    run: cash.aq [u#1], t#1, u#3, ->a3
  - name: SrcR is t#2
    given: {a0: 0x7f8, a1: 0x5ef3f9dace9f5666, a2: 0xbfa2f98da50652ed, t: [24], memory: {0x7f8: 6656}}
    run: cash.aq [a0], t#2, a2, ->a3
  - name: SrcR is t#3
    given: {a0: 0x7f8, a1: 0x5ef3f9dace9f5666, a2: 0xbfa2f98da50652ed, t: [24, 25], memory: {0x7f8: 6656}}
    run: cash.aq [a0], t#3, a2, ->a3
  - name: SrcR is t#4
    given: {a0: 0x7f8, a1: 0x5ef3f9dace9f5666, a2: 0xbfa2f98da50652ed, t: [24, 25, 26], memory: {0x7f8: 6656}}
    run: cash.aq [a0], t#4, a2, ->a3
  - name: SrcR is u#1
    given: {a0: 0x7f8, a1: 0x5ef3f9dace9f5666, a2: 0xbfa2f98da50652ed, t: [24, 25, 26, 27], memory: {0x7f8: 6656}}
    run: cash.aq [t#1], u#1, t#3, ->a3
  - name: SrcR is u#2
    given: {a0: 0x7f8, a1: 0x5ef3f9dace9f5666, a2: 0xbfa2f98da50652ed, u: [28], memory: {0x7f8: 6656}}
    run: cash.aq [a0], u#2, a2, ->a3
  - name: SrcR is u#3
    given: {a0: 0x7f8, a1: 0x5ef3f9dace9f5666, a2: 0xbfa2f98da50652ed, u: [28, 29], memory: {0x7f8: 6656}}
    run: cash.aq [a0], u#3, a2, ->a3
  - name: SrcR is u#4
    given: {a0: 0x7f8, a1: 0x5ef3f9dace9f5666, a2: 0xbfa2f98da50652ed, u: [28, 29, 30], memory: {0x7f8: 6656}}
    run: cash.aq [a0], u#4, a2, ->a3
  - name: SrcD is t#1
    given: {a0: 0x48c, a1: 0xdd4ddb45792e4e33, a2: 0x330db0f8b1daeb2f, u: [28, 29, 30, 31], memory: {0x48c: 334e}}
    run: cash.rl [u#1], u#2, t#1, ->a3
  - name: SrcD is t#2
    given: {a0: 0x48c, a1: 0xdd4ddb45792e4e33, a2: 0x330db0f8b1daeb2f, t: [24], memory: {0x48c: 334e}}
    run: cash.rl [a0], a1, t#2, ->a3
  - name: SrcD is t#3
    given: {a0: 0x48c, a1: 0xdd4ddb45792e4e33, a2: 0x330db0f8b1daeb2f, t: [24, 25], memory: {0x48c: 334e}}
    run: cash.rl [a0], a1, t#3, ->a3
  - name: SrcD is t#4
    given: {a0: 0x48c, a1: 0xdd4ddb45792e4e33, a2: 0x330db0f8b1daeb2f, t: [24, 25, 26], memory: {0x48c: 334e}}
    run: cash.rl [a0], a1, t#4, ->a3
  - name: SrcD is u#1
    given: {a0: 0x48c, a1: 0xdd4ddb45792e4e33, a2: 0x330db0f8b1daeb2f, t: [24, 25, 26, 27], memory: {0x48c: 334e}}
    run: cash.rl [t#1], t#2, u#1, ->a3
  - name: SrcD is u#2
    given: {a0: 0x48c, a1: 0xdd4ddb45792e4e33, a2: 0x330db0f8b1daeb2f, u: [28], memory: {0x48c: 334e}}
    run: cash.rl [a0], a1, u#2, ->a3
  - name: SrcD is u#3
    given: {a0: 0x48c, a1: 0xdd4ddb45792e4e33, a2: 0x330db0f8b1daeb2f, u: [28, 29], memory: {0x48c: 334e}}
    run: cash.rl [a0], a1, u#3, ->a3
  - name: SrcD is u#4
    given: {a0: 0x48c, a1: 0xdd4ddb45792e4e33, a2: 0x330db0f8b1daeb2f, u: [28, 29, 30], memory: {0x48c: 334e}}
    run: cash.rl [a0], a1, u#4, ->a3
