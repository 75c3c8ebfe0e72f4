id: PTO-AVS-SCALAR-SW-ADD-PRECISE-001
summary: SW.ADD leaves no effect when it faults
instruction: SW.ADD
origin: avs fill, with the model's results
run: sw.add.rlf [a0], a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x501, a1: 0x712588f3e0566065, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x501: 8114680c}}
    expect: {fault: DataAlignment, address: 0x501}
  - name: off by 2
    given: {a0: 0xa96, a1: 0x59e00218f5cd406b, memory: {0xa96: befb10e3}}
    expect: {fault: DataAlignment, address: 0xa96}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0xb4e6a5a6fa3b75ae}
    run: sw.add.f [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  run: sw.add [a0], a1
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x3eef551764c76f33}
    run: sw.add.rlf [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x3521c400a0d125ee, ring: 6, memory: {0xc00: fad471fd}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x8000000000004e8, a1: 0x56f5798976b522f0}
    expect: {fault: DataPage, address: 0x8000000000004e8}
  - name: the top of the address space
    given: {a0: -4, a1: 0x514a92b47d0c76d7}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x303b1992d23fd834, 30, 31], memory: {0x984: 6b5b28a2}}
    run: sw.add.rl [t#2], u#2
  - name: SrcR finds no u#2
    given: {t: [0x99c, 25, 26, 27], u: [28], memory: {0x99c: c7a49b}}
    run: sw.add.rlf [t#1], u#2
