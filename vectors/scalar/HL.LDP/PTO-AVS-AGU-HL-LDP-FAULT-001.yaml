id: PTO-AVS-AGU-HL-LDP-FAULT-001
summary: HL.LDP leaves no effect when it faults
instruction: HL.LDP
origin: avs fill, with the model's results
run: hl.ldp [a0, a1], ->a2, a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91, a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x4f8, a1: -7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ldp [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x4f1}
  - name: off by 2
    given: {a0: 0x93e, a1: 12}
    expect: {fault: DataAlignment, address: 0x94a}
  - name: off by 4
    given: {a0: 0x8e8, a1: -4}
    expect: {fault: DataAlignment, address: 0x8e4}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91, a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xfe9, a1: 15, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ldp [a0, a1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbed, a1: 11, ring: 4}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1000000000ad1, a1: -9}
    expect: {fault: DataPage, address: 0x1000000000ac8}
  - name: the top of the address space
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, -11, 30, 31], memory: {0x440: ab35a15337d60e1e eff7025c1e7502ed}}
    run: hl.ldp [t#4, u#2], ->a0, a1
  - name: SrcR finds no u#1
    given: {t: [0x757, 25, 26, 27], memory: {0x760: 7b7ff93c4e053a31 31fc89909f7d8789}}
    run: hl.ldp [t#1, u#1], ->a0, a1
