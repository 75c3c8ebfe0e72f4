id: PTO-AVS-AGU-HL-SBI-PR-FAULT-001
summary: HL.SBI.PR leaves no effect when it faults
instruction: HL.SBI.PR
origin: avs fill, with the model's results
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x7c43696f7e79283c, a1: 0xffb, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sbi.pr a0, [a1, 5], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xa2c6e15bb81fb983, a1: 0xbf6, ring: 2}
    run: hl.sbi.pr a0, [a1, 10], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x69a119879b0d0024, a1: 0x2000006cf}
    run: hl.sbi.pr a0, [a1, -7], ->a2
    expect: {fault: DataPage, address: 0x2000006c8}
  - name: the top of the address space
    given: {a0: 0x6e703024949abf81, a1: -1}
    run: hl.sbi.pr a0, [a1, 0], ->a2
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#2
    given: {t: [24], u: [28, 0xa5e, 30, 31], memory: {0xa6d: 2b}}
    run: hl.sbi.pr t#2, [u#2, 15], ->a0
  - name: SrcR finds no u#3
    given: {t: [0x3bbf033d733cefb7, 25, 26, 27], u: [28, 29], memory: {0x442: 7d}}
    run: hl.sbi.pr t#1, [u#3, -7], ->a0
