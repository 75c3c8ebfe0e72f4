id: PTO-AVS-AGU-HL-LD-PR-FAULT-001
summary: HL.LD.PR leaves no effect when it faults
instruction: HL.LD.PR
origin: avs fill, with the model's results
run: hl.ld.pr [a0, a1], ->a2, a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91, a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x51d, a1: -4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ld.pr [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x519}
  - name: off by 2
    given: {a0: 0x4b0, a1: 10}
    expect: {fault: DataAlignment, address: 0x4ba}
  - name: off by 4
    given: {a0: 0x93b, a1: -15}
    expect: {fault: DataAlignment, address: 0x92c}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91, a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xffb, a1: 5}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc0d, a1: -13, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1000000000634, a1: 4}
    expect: {fault: DataPage, address: 0x1000000000638}
  - name: the top of the address space
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, -11, 30, 31], memory: {0x558: 97053d3320b6b95a}}
    run: hl.ld.pr [t#2, u#2], ->a0, a1
  - name: SrcR finds no u#4
    given: {t: [0x482, 25, 26, 27], u: [28, 29, 30], memory: {0x478: 07f5cf915170cce3}}
    run: hl.ld.pr [t#1, u#4], ->a0, a1
