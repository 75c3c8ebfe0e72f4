id: PTO-AVS-AGU-HL-LWP-FAULT-001
summary: HL.LWP leaves no effect when it faults
instruction: HL.LWP
origin: avs fill, with the model's results
run: hl.lwp [a0, a1], ->a2, a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91, a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0xad4, a1: 1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwp [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0xad5}
  - name: off by 2
    given: {a0: 0x5c7, a1: 7}
    expect: {fault: DataAlignment, address: 0x5ce}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91, a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xfff, a1: -3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwp [a0, a1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbed, a1: 15, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x8000000000000ab6, a1: 10}
    expect: {fault: DataPage, address: 0x8000000000000ac0}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 10, 30, 31], memory: {0x624: a7b6fdecd366cad8}}
    run: hl.lwp [t#2, u#2], ->a0, a1
  - name: SrcR finds no u#2
    given: {t: [0x9b4, 25, 26, 27], u: [28], memory: {0x9c0: 9931fe36596aae3c}}
    run: hl.lwp [t#1, u#2], ->a0, a1
