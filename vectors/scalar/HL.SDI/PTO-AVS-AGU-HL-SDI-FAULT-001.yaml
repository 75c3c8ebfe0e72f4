id: PTO-AVS-AGU-HL-SDI-FAULT-001
summary: HL.SDI leaves no effect when it faults
instruction: HL.SDI
origin: avs fill, with the model's results
run: hl.sdi a0, [a1, 0]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0xcee893d9b366bdd8, a1: 0x461, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sdi a0, [a1, 5]
    expect: {fault: DataAlignment, address: 0x489}
  - name: off by 2
    given: {a0: 0x5e7178217bcf7edd, a1: 0x58a}
    run: hl.sdi a0, [a1, 2]
    expect: {fault: DataAlignment, address: 0x59a}
  - name: off by 4
    given: {a0: 0x539ad06a6e6ab1cc, a1: 0x6bc}
    run: hl.sdi a0, [a1, -5]
    expect: {fault: DataAlignment, address: 0x694}
  - name: misaligned and out of reach
    given: {a0: 0xa5e5f625e9ed6579, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x31bcd9f6fe24642f, a1: 0x1050}
    run: hl.sdi a0, [a1, -10]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x71f7625d8be0d75b, a1: 0xc60, ring: 14}
    run: hl.sdi a0, [a1, -12]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xb98fef3c5093f22c, a1: 0x40000000790}
    run: hl.sdi a0, [a1, -2]
    expect: {fault: DataPage, address: 0x40000000780}
  - name: the top of the address space
    given: {a0: 0x7a4b04c05ef4d894, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0xb48, 30, 31], memory: {0xaf8: 0be19504ef5eb507}}
    run: hl.sdi t#1, [u#2, -10]
  - name: SrcR finds no u#4
    given: {t: [0x48947d0f713121a6, 25, 26, 27], u: [28, 29, 30], memory: {0x660: 8938c3b3e837ee89}}
    run: hl.sdi t#1, [u#4, -11]
