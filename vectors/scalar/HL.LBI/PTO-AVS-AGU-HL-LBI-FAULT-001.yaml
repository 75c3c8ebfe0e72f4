id: PTO-AVS-AGU-HL-LBI-FAULT-001
summary: HL.LBI leaves no effect when it faults
instruction: HL.LBI
origin: avs fill, with the model's results
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0x100b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbi [a0, -11], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbfc, ring: 2}
    run: hl.lbi [a0, 4], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x800000000000a49}
    run: hl.lbi [a0, -1], ->a1
    expect: {fault: DataPage, address: 0x800000000000a48}
  - name: the top of the address space
    given: {a0: -1}
    run: hl.lbi [a0, 0], ->a1
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31], memory: {0x95d: 5b}}
    run: hl.lbi [t#3, 12], ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0x742: 23}}
    run: hl.lbi [u#1, -14], ->a0
