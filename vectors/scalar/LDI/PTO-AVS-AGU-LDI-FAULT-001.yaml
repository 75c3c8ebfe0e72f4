id: PTO-AVS-AGU-LDI-FAULT-001
summary: LDI leaves no effect when it faults
instruction: LDI
origin: avs fill, with the model's results
run: ldi [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x5e9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: ldi [a0, 14], ->t
    expect: {fault: DataAlignment, address: 0x659}
  - name: off by 2
    given: {a0: 0x5aa}
    run: ldi [a0, -4], ->a1
    expect: {fault: DataAlignment, address: 0x58a}
  - name: off by 4
    given: {a0: 0x52c}
    run: ldi [a0, 12], ->a1
    expect: {fault: DataAlignment, address: 0x58c}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0xfc8}
    run: ldi [a0, 7], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc38, ring: 2}
    run: ldi [a0, -7], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x8000000000008a8}
    run: ldi [a0, 14], ->a1
    expect: {fault: DataPage, address: 0x800000000000918}
  - name: the top of the address space
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31], memory: {0x950: 5fdadb530a7b5a22}}
    run: ldi [t#4, -4], ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x940: 8993f8fa2489b07d}}
    run: ldi [u#4, 5], ->a0
