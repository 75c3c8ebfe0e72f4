id: PTO-AVS-SCALAR-SW-SMIN-PRECISE-001
summary: SW.SMIN leaves no effect when it faults
instruction: SW.SMIN
origin: avs fill, with the model's results
run: sw.smin.rl [a0], a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0xabd, a1: 0x6ebd918e, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xabd: e7040678}}
    expect: {fault: DataAlignment, address: 0xabd}
  - name: off by 2
    given: {a0: 0x8c2, a1: 0x4d655851, memory: {0x8c2: cfc88063}}
    expect: {fault: DataAlignment, address: 0x8c2}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x5d2dd0c1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  run: sw.smin.rlf [a0], a1
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x543eaab6}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x51f919be, ring: 12, memory: {0xc00: 8efdf47f}}
    run: sw.smin.f [a0], a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x4000000006a8, a1: 0x43c2542d}
    expect: {fault: DataPage, address: 0x4000000006a8}
  - name: the top of the address space
    given: {a0: -4, a1: 0x4b62abec}
    run: sw.smin.f [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x4975e2fd, 30, 31], memory: {0x74c: 15afdb54}}
    run: sw.smin.f [t#3], u#2
  - name: SrcR finds no u#2
    given: {t: [0x820, 25, 26, 27], u: [28], memory: {0x820: 4fc2be77}}
    run: sw.smin.rlf [t#1], u#2
