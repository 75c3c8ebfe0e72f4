id: PTO-AVS-SCALAR-SD-SMIN-PRECISE-001
summary: SD.SMIN leaves no effect when it faults
instruction: SD.SMIN
origin: avs fill, with the model's results
run: sd.smin [a0], a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x7e9, a1: 0x6e150c8d4dd3409e, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x7e9: 8c745b4f2f97e27c}}
    expect: {fault: DataAlignment, address: 0x7e9}
  - name: off by 2
    given: {a0: 0x77a, a1: 0x40bd1ef1a28a59b8, memory: {0x77a: 392aa4326d913c63}}
    run: sd.smin.rl [a0], a1
    expect: {fault: DataAlignment, address: 0x77a}
  - name: off by 4
    given: {a0: 0x824, a1: 0x507b489dac84e409, memory: {0x824: 0e3b0c3ee8986c73}}
    expect: {fault: DataAlignment, address: 0x824}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x5d1c396570230194}
    run: sd.smin.rl [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  run: sd.smin.f [a0], a1
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x44163c0b6e4ede09}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x4c3bbdad1e135674, ring: 2, memory: {0xc00: 5c17e917b09bfa6c}}
    run: sd.smin.rlf [a0], a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1000000808, a1: 0x4ec79a4bbb3a2a14}
    run: sd.smin.rlf [a0], a1
    expect: {fault: DataPage, address: 0x1000000808}
  - name: the top of the address space
    given: {a0: -8, a1: 0x6095d1a3712afa47}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x528e432915f9b0f6, 30, 31], memory: {0x730: e153b7f95d92c072}}
    run: sd.smin.rlf [t#3], u#2
  - name: SrcR finds no u#1
    given: {t: [0x7e0, 25, 26, 27], memory: {0x7e0: 99fd8db7533d436e}}
    run: sd.smin [t#1], u#1
