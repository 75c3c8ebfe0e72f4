id: PTO-AVS-SCALAR-SWAPH-PRECISE-001
summary: SWAPH leaves no effect when it faults
instruction: SWAPH
origin: avs fill, with the model's results
run: swaph.aqf [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0xa39, a1: 0xc021e69d6efd7fd0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xa39: aa8e}}
    run: swaph.aqrlf [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0xa39}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0xabda099e814b834b}
    run: swaph.aq [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0xbd5cd0d286698887}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0xbfe9b38b7224f0f4, ring: 2, memory: {0xc00: ef6a}}
    run: swaph.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x800000898, a1: 0xee80e6ee5aba5ef4}
    expect: {fault: DataPage, address: 0x800000898}
  - name: the top of the address space
    given: {a0: -2, a1: 0xd13e6b340dd84bb7}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x55a607aebe25343f, 30, 31], memory: {0x996: 7a43}}
    run: swaph.aq [t#1], u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x714, 25, 26, 27], u: [28, 29], memory: {0x714: 3c15}}
    run: swaph.rl [t#1], u#3, ->a0
