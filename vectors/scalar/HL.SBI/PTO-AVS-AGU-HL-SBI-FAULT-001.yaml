id: PTO-AVS-AGU-HL-SBI-FAULT-001
summary: HL.SBI leaves no effect when it faults
instruction: HL.SBI
origin: avs fill, with the model's results
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xd202e46503d4df45, a1: 0xffa, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sbi a0, [a1, 6]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xae39cb14a10572c3, a1: 0xc0b, ring: 11}
    run: hl.sbi a0, [a1, -11]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x2731647a9905807e, a1: 0x1000000000917}
    run: hl.sbi a0, [a1, -7]
    expect: {fault: DataPage, address: 0x1000000000910}
  - name: the top of the address space
    given: {a0: 0x98727d475c04ea5a, a1: -1}
    run: hl.sbi a0, [a1, 0]
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x75c, 30, 31], memory: {0x75b: b9}}
    run: hl.sbi t#4, [u#2, -1]
  - name: SrcR finds no u#4
    given: {t: [0xad09eab336f9fea6, 25, 26, 27], u: [28, 29, 30], memory: {0x6a6: 35}}
    run: hl.sbi t#1, [u#4, 5]
