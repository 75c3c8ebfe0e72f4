id: PTO-AVS-SCALAR-SD-OR-PRECISE-001
summary: SD.OR leaves no effect when it faults
instruction: SD.OR
origin: avs fill, with the model's results
run: sd.or.f [a0], a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x749, a1: 0xd04341dc872027ea, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x749: 76ba5611e7770f17}}
    expect: {fault: DataAlignment, address: 0x749}
  - name: off by 2
    given: {a0: 0xa2a, a1: 0xecf65eaf76065b6a, memory: {0xa2a: 5a8225e494970916}}
    run: sd.or [a0], a1
    expect: {fault: DataAlignment, address: 0xa2a}
  - name: off by 4
    given: {a0: 0x984, a1: 0x1c062bed07e97bb1, memory: {0x984: 111d8295cee70cd7}}
    run: sd.or [a0], a1
    expect: {fault: DataAlignment, address: 0x984}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x47796347824bbeef}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x939d1aaf1b492c5f}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0xc0c86b61a8799f9, ring: 4, memory: {0xc00: 3f3b03260f03578d}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x20000000760, a1: 0x8dfa4bd5f769d70}
    run: sd.or [a0], a1
    expect: {fault: DataPage, address: 0x20000000760}
  - name: the top of the address space
    given: {a0: -8, a1: 0xebdd43ebabd5dccb}
    run: sd.or.rl [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xadbb9e9883724294, 30, 31], memory: {0x820: d6945a2a52920ff4}}
    run: sd.or [t#1], u#2
  - name: SrcR finds no u#3
    given: {t: [0x758, 25, 26, 27], u: [28, 29], memory: {0x758: 68b9696bc35dffac}}
    run: sd.or.f [t#1], u#3
