id: PTO-AVS-SCALAR-SW-XOR-PRECISE-001
summary: SW.XOR leaves no effect when it faults
instruction: SW.XOR
origin: avs fill, with the model's results
run: sw.xor.rl [a0], a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x8a5, a1: 0x92eddd99ac9abad6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x8a5: 76ef0d6f}}
    expect: {fault: DataAlignment, address: 0x8a5}
  - name: off by 2
    given: {a0: 0x862, a1: 0x5dc89343773571c9, memory: {0x862: 3222ef70}}
    run: sw.xor.f [a0], a1
    expect: {fault: DataAlignment, address: 0x862}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0xd34f134fbe1a8687}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x477250dff102a2de}
    run: sw.xor.f [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x37176697ecad35d3, ring: 2, memory: {0xc00: 99c5f568}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x400000000000738, a1: 0x4a3a0979782d3cb3}
    run: sw.xor [a0], a1
    expect: {fault: DataPage, address: 0x400000000000738}
  - name: the top of the address space
    given: {a0: -4, a1: 0x24b02ad49d693c6}
    run: sw.xor.rlf [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xc399f949f3d2a37e, 30, 31], memory: {0x678: 14a4eacc}}
    run: sw.xor [t#1], u#2
  - name: SrcR finds no u#2
    given: {t: [0x488, 25, 26, 27], u: [28], memory: {0x488: 3141a0e6}}
    run: sw.xor.rl [t#1], u#2
