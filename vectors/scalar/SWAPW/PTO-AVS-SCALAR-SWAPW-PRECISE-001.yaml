id: PTO-AVS-SCALAR-SWAPW-PRECISE-001
summary: SWAPW leaves no effect when it faults
instruction: SWAPW
origin: avs fill, with the model's results
run: swapw.aqrl [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x4b9, a1: 0xd6e42130eff3feed, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4b9: 4d29e9d9}}
    run: swapw.aqrl [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x4b9}
  - name: off by 2
    given: {a0: 0x812, a1: 0xe4fca10cec23f68e, memory: {0x812: 318f0e70}}
    expect: {fault: DataAlignment, address: 0x812}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x9ec56c0e81b34b41}
    run: swapw.aq [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x56a615e41583d927}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x5fc6b798d787b051, ring: 2, memory: {0xc00: 4195a8a4}}
    run: swapw.rlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x800000000009e8, a1: 0xf7abdadaba5a9b3f}
    run: swapw.rl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x800000000009e8}
  - name: the top of the address space
    given: {a0: -4, a1: 0xf5b71976f86ead0d}
    run: swapw.aq [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x2185767b25e85aef, 30, 31], memory: {0x648: ec096d4f}}
    run: swapw.aqf [t#4], u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x5c8, 25, 26, 27], u: [28], memory: {0x5c8: 66145e43}}
    run: swapw.rlf [t#1], u#2, ->a0
