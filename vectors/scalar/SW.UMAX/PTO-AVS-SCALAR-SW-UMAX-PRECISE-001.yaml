id: PTO-AVS-SCALAR-SW-UMAX-PRECISE-001
summary: SW.UMAX leaves no effect when it faults
instruction: SW.UMAX
origin: avs fill, with the model's results
run: sw.umax [a0], a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x475, a1: 0x790ba603, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x475: 6f6e2a73}}
    expect: {fault: DataAlignment, address: 0x475}
  - name: off by 2
    given: {a0: 0xae2, a1: 0x7ebf905a, memory: {0xae2: 8e327d49}}
    run: sw.umax.f [a0], a1
    expect: {fault: DataAlignment, address: 0xae2}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x61998354}
    run: sw.umax.f [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x64c1de3a}
    run: sw.umax.rl [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x6f4fec87, ring: 2, memory: {0xc00: 65a85d44}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x400000004c8, a1: 0x69260b36}
    expect: {fault: DataPage, address: 0x400000004c8}
  - name: the top of the address space
    given: {a0: -4, a1: 0x6e48ff91}
    run: sw.umax.rlf [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x73fab966, 30, 31], memory: {0x824: ddf25c42}}
    run: sw.umax.f [t#4], u#2
  - name: SrcR finds no u#2
    given: {t: [0xa78, 25, 26, 27], u: [28], memory: {0xa78: ccfc014b}}
    run: sw.umax.rlf [t#1], u#2
