id: PTO-AVS-AGU-HL-LDI-FAULT-001
summary: HL.LDI leaves no effect when it faults
instruction: HL.LDI
origin: avs fill, with the model's results
run: hl.ldi [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x851, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ldi [a0, 2], ->t
    expect: {fault: DataAlignment, address: 0x861}
  - name: off by 2
    given: {a0: 0x962}
    run: hl.ldi [a0, 14], ->a1
    expect: {fault: DataAlignment, address: 0x9d2}
  - name: off by 4
    given: {a0: 0x69c}
    run: hl.ldi [a0, -15], ->a1
    expect: {fault: DataAlignment, address: 0x624}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0x1060}
    run: hl.ldi [a0, -12], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc20, ring: 12}
    run: hl.ldi [a0, -4], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x2000008b8}
    run: hl.ldi [a0, 1], ->a1
    expect: {fault: DataPage, address: 0x2000008c0}
  - name: the top of the address space
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x510: 83d7298f5cb3a0ec}}
    run: hl.ldi [t#1, -7], ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x7e0: 27710751649cf9e3}}
    run: hl.ldi [u#4, -4], ->a0
