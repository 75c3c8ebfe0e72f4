id: PTO-AVS-AGU-LB-FAULT-001
summary: LB leaves no effect when it faults
instruction: LB
origin: avs fill, with the model's results
run: lb [a0, a1], ->a2
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xff6, a1: 10, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lb [a0, a1], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf7, a1: 9, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x8000000000a86, a1: -6}
    expect: {fault: DataPage, address: 0x8000000000a80}
  - name: the top of the address space
    given: {a0: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, -7, 30, 31], memory: {0xa79: 91}}
    run: lb [t#2, u#2], ->a0
  - name: SrcR finds no u#2
    given: {t: [0x6a1, 25, 26, 27], u: [28], memory: {0x6ab: 13}}
    run: lb [t#1, u#2], ->a0
