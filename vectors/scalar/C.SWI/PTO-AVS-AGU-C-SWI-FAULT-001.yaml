id: PTO-AVS-AGU-C-SWI-FAULT-001
summary: C.SWI leaves no effect when it faults
instruction: C.SWI
origin: avs fill, with the model's results
run: c.swi t#1, [a0, 10]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x4f9, t: [0xffbab10acb60491, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0x521}
  - name: off by 2
    given: {a0: 0x772, t: [0x8b4d232e99d41ec9]}
    run: c.swi t#1, [a0, -13]
    expect: {fault: DataAlignment, address: 0x73e}
  - name: misaligned and out of reach
    given: {a0: -1, t: [0xced5940b40389cb5]}
    run: c.swi t#1, [a0, 0]
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xfd8, t: [0xadca1a49275d217b]}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf4, t: [0xec446183e8ec378d], ring: 2}
    run: c.swi t#1, [a0, 3]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x400000000a28, t: [0x4833baf339478d71]}
    run: c.swi t#1, [a0, -10]
    expect: {fault: DataPage, address: 0x400000000a00}
  - name: the top of the address space
    given: {a0: -4, t: [0xc2f9553fabde1d1]}
    run: c.swi t#1, [a0, 0]
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: t#1 finds no t#1
    given: {u: [28, 0x47c, 30, 31], memory: {0x44c: 93e8fa29}}
    run: c.swi t#1, [u#2, -12]
  - name: SrcL finds no u#1
    given: {t: [0x840d1114c23ec5d8, 25, 26, 27], memory: {0x5cc: 2b5678d8}}
    run: c.swi t#1, [u#1, -14]
