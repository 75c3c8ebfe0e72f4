id: PTO-AVS-SCALAR-SD-UMAX-PRECISE-001
summary: SD.UMAX leaves no effect when it faults
instruction: SD.UMAX
origin: avs fill, with the model's results
run: sd.umax.rlf [a0], a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  run: sd.umax.f [a0], a1
  cases:
  - name: off by 1
    given: {a0: 0x7e9, a1: 0x6baad870e99bdcd2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x7e9: b60333a065ce4955}}
    expect: {fault: DataAlignment, address: 0x7e9}
  - name: off by 2
    given: {a0: 0x9ea, a1: 0x754e69c02dc014b2, memory: {0x9ea: 2e903a686c2dd974}}
    run: sd.umax.rl [a0], a1
    expect: {fault: DataAlignment, address: 0x9ea}
  - name: off by 4
    given: {a0: 0x914, a1: 0x76036d2bf5e97ef0, memory: {0x914: 77a8c9d9e5046655}}
    run: sd.umax [a0], a1
    expect: {fault: DataAlignment, address: 0x914}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x6f4353a4ef45d125}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x684a7eca8452801f}
    run: sd.umax.rl [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x60836c4972278dc6, ring: 2, memory: {0xc00: 695ec6cabaea8746}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1000006c8, a1: 0x6a52c75146d8d810}
    expect: {fault: DataPage, address: 0x1000006c8}
  - name: the top of the address space
    given: {a0: -8, a1: 0x74d1b7e63165265c}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x7095a292aaa94182, 30, 31], memory: {0x598: 4fdf5f19d9414e54}}
    run: sd.umax [t#1], u#2
  - name: SrcR finds no u#3
    given: {t: [0x6c0, 25, 26, 27], u: [28, 29], memory: {0x6c0: 5a79f9649cf64d5e}}
    run: sd.umax.f [t#1], u#3
