id: PTO-AVS-AGU-HL-LWI-FAULT-001
summary: HL.LWI leaves no effect when it faults
instruction: HL.LWI
origin: avs fill, with the model's results
run: hl.lwi [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x5d5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwi [a0, -12], ->t
    expect: {fault: DataAlignment, address: 0x5a5}
  - name: off by 2
    given: {a0: 0xa0e}
    run: hl.lwi [a0, 11], ->a1
    expect: {fault: DataAlignment, address: 0xa3a}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0xfcc}
    run: hl.lwi [a0, 13], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc20, ring: 2}
    run: hl.lwi [a0, -8], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x80000000085c}
    run: hl.lwi [a0, -1], ->a1
    expect: {fault: DataPage, address: 0x800000000858}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31], memory: {0xa68: 272fd770}}
    run: hl.lwi [t#3, 10], ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0xac4: 637a8ba3}}
    run: hl.lwi [u#1, -6], ->a0
