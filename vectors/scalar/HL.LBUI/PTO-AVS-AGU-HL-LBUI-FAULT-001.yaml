id: PTO-AVS-AGU-HL-LBUI-FAULT-001
summary: HL.LBUI leaves no effect when it faults
instruction: HL.LBUI
origin: avs fill, with the model's results
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0xffe, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbui [a0, 2], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc02, ring: 2}
    run: hl.lbui [a0, -2], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x4000000997}
    run: hl.lbui [a0, -7], ->a1
    expect: {fault: DataPage, address: 0x4000000990}
  - name: the top of the address space
    given: {a0: -1}
    run: hl.lbui [a0, 0], ->a1
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31], memory: {0xa53: b7}}
    run: hl.lbui [t#4, 6], ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28], memory: {0x904: c3}}
    run: hl.lbui [u#2, 6], ->a0
