id: PTO-AVS-AGU-HL-SD-PR-FAULT-001
summary: HL.SD.PR leaves no effect when it faults
instruction: HL.SD.PR
origin: avs fill, with the model's results
run: hl.sd.pr a0, [a1, a2<<3], ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x75829a24d5774afe, a1: 0x559, a2: 6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sd.pr a0, [a1, a2<<3], ->t
    expect: {fault: DataAlignment, address: 0x589}
  - name: off by 2
    given: {a0: 0x72157db41ca77d14, a1: 0x9b2, a2: 12}
    expect: {fault: DataAlignment, address: 0xa12}
  - name: off by 4
    given: {a0: 0xe761f4820a038f42, a1: 0x90c, a2: -9}
    expect: {fault: DataAlignment, address: 0x8c4}
  - name: misaligned and out of reach
    given: {a0: 0x1a9faa288471d51f, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xe92a340047234bda, a1: 0xfa0, a2: 12}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x99e02d58c2ccae6e, a1: 0xc50, a2: -10, ring: 5}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x80c9ac80352417ad, a1: 0x2000000978, a2: 9}
    expect: {fault: DataPage, address: 0x20000009c0}
  - name: the top of the address space
    given: {a0: 0x62d8af6d8aeb8e04, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#4
    given: {t: [24, 25, 26], u: [28, 0xb00, -8, 31], memory: {0xac0: 3750ae7c48d36c6b}}
    run: hl.sd.pr t#4, [u#2, u#3<<3], ->a0
  - name: SrcL finds no u#4
    given: {t: [0x1a478bf8e82e82cb, 25, -10, 27], u: [28, 29, 30], memory: {0xa68: 53b7eddff0e1bb6d}}
    run: hl.sd.pr t#1, [u#4, t#3<<3], ->a0
  - name: SrcR finds no t#2
    given: {t: [24], u: [0xe9af05d1b3abd93d, 0x888, 30, 31], memory: {0x870: 3faeeb1108880387}}
    run: hl.sd.pr u#1, [u#2, t#2<<3], ->a0
