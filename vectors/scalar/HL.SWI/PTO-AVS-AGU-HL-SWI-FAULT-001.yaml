id: PTO-AVS-AGU-HL-SWI-FAULT-001
summary: HL.SWI leaves no effect when it faults
instruction: HL.SWI
origin: avs fill, with the model's results
run: hl.swi a0, [a1, 13]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0xd533309438d053b4, a1: 0x981, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0x9b5}
  - name: off by 2
    given: {a0: 0x164828a194877959, a1: 0x8d6}
    run: hl.swi a0, [a1, 11]
    expect: {fault: DataAlignment, address: 0x902}
  - name: misaligned and out of reach
    given: {a0: 0xd6b15e45df7aae0b, a1: -1}
    run: hl.swi a0, [a1, 0]
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1bf60281e7072da1, a1: 0x1030}
    run: hl.swi a0, [a1, -12]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x120ae21ebf56a370, a1: 0xc10, ring: 15}
    run: hl.swi a0, [a1, -4]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xa9e507f82f4de149, a1: 0x4000000000774}
    expect: {fault: DataPage, address: 0x40000000007a8}
  - name: the top of the address space
    given: {a0: 0x4ff1b7d9b8536383, a1: -4}
    run: hl.swi a0, [a1, 0]
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#2
    given: {t: [24], u: [28, 0x990, 30, 31], memory: {0x954: a73f9b63}}
    run: hl.swi t#2, [u#2, -15]
  - name: SrcR finds no u#4
    given: {t: [0x43be1d025591cbd, 25, 26, 27], u: [28, 29, 30], memory: {0xa38: f3565cf1}}
    run: hl.swi t#1, [u#4, -13]
