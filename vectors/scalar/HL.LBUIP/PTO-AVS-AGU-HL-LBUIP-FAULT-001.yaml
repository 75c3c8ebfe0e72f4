id: PTO-AVS-AGU-HL-LBUIP-FAULT-001
summary: HL.LBUIP leaves no effect when it faults
instruction: HL.LBUIP
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbuip [a0, -1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf1, ring: 2}
    run: hl.lbuip [a0, 14], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x10000009e3}
    run: hl.lbuip [a0, 5], ->a1, a2
    expect: {fault: DataPage, address: 0x10000009e8}
  - name: the top of the address space
    given: {a0: -1}
    run: hl.lbuip [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0x9d4: bf63}}
    run: hl.lbuip [t#2, -6], ->a0, a1
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0xa32: 3f1f}}
    run: hl.lbuip [u#4, -9], ->a0, a1
