id: PTO-AVS-AGU-LBI-FAULT-001
summary: LBI leaves no effect when it faults
instruction: LBI
origin: avs fill, with the model's results
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0x100e, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lbi [a0, -14], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf7, ring: 2}
    run: lbi [a0, 9], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x200000000000066c}
    run: lbi [a0, -12], ->a1
    expect: {fault: DataPage, address: 0x2000000000000660}
  - name: the top of the address space
    given: {a0: -1}
    run: lbi [a0, 0], ->a1
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x5c7: 23}}
    run: lbi [t#1, -12], ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28], memory: {0x7db: 19}}
    run: lbi [u#2, -15], ->a0
