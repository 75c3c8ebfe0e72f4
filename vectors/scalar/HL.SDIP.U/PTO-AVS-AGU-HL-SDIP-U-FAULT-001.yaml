id: PTO-AVS-AGU-HL-SDIP-U-FAULT-001
summary: HL.SDIP.U leaves no effect when it faults
instruction: HL.SDIP.U
origin: avs fill, with the model's results
run: hl.sdip.u a0, a1, [a2, 0]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x3fbbdafb03b64730, a1: 0xec58a93ff301f6a0, a2: 0x9bd, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sdip.u a0, a1, [a2, -4]
    expect: {fault: DataAlignment, address: 0x9b9}
  - name: off by 2
    given: {a0: 0xccb1c7d3ae58475c, a1: 0xc51cf428ea6a40ce, a2: 0xaef}
    run: hl.sdip.u a0, a1, [a2, 11]
    expect: {fault: DataAlignment, address: 0xafa}
  - name: off by 4
    given: {a0: 0xaa97217937c59211, a1: 0x62d3dcda026c06fa, a2: 0x647}
    run: hl.sdip.u a0, a1, [a2, -11]
    expect: {fault: DataAlignment, address: 0x63c}
  - name: misaligned and out of reach
    given: {a0: 0x1ef27df73bcc0009, a1: 0x654a7ed3dc5808a4, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xd7786370c854e71c, a1: 0xa5e8d12c2589c420, a2: 0xffb, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sdip.u a0, a1, [a2, -3]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x2434987325794790, a1: 0x1d17dab96ac49e21, a2: 0xbef, ring: 3}
    run: hl.sdip.u a0, a1, [a2, 9]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x2bc5a99a54b9cf1, a1: 0xda85f6e55fb961d4, a2: 0x2000000996}
    run: hl.sdip.u a0, a1, [a2, 2]
    expect: {fault: DataPage, address: 0x2000000998}
  - name: the top of the address space
    given: {a0: 0xf85d487a33a1e95e, a1: 0x8c2a68df7e45fe71, a2: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0x646b3152acdcd86c, 0x4fc, 31], memory: {0x508: 6b0cd7b15d6eda6b 03cf538c4ba8363f}}
    run: hl.sdip.u t#1, u#2, [u#3, 12]
  - name: SrcD1 finds no u#4
    given: {t: [0x544d22426d6c7dd5, 25, 0x7de, 27], u: [28, 29, 30], memory: {0x7e8: 27e9ba5d32bc9bd9 d754bdd95875418f}}
    run: hl.sdip.u t#1, u#4, [t#3, 10]
  - name: SrcR finds no t#1
    given: {u: [0x88409c2ad2a589fe, 0x51f1820d020eb63f, 30, 31], memory: {0xab8: a5e611879bb152e0 c18ebf0d375b3e71}}
    run: hl.sdip.u u#1, u#2, [t#1, 1]
