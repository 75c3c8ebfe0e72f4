id: PTO-AVS-AGU-LBUI-FAULT-001
summary: LBUI leaves no effect when it faults
instruction: LBUI
origin: avs fill, with the model's results
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0x1008, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lbui [a0, -8], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc0b, ring: 14}
    run: lbui [a0, -11], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x8000000000061f}
    run: lbui [a0, 9], ->a1
    expect: {fault: DataPage, address: 0x80000000000628}
  - name: the top of the address space
    given: {a0: -1}
    run: lbui [a0, 0], ->a1
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x505: 69}}
    run: lbui [t#1, -14], ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x59c: bb}}
    run: lbui [u#4, -13], ->a0
