id: PTO-AVS-AGU-HL-SWP-U-FAULT-001
summary: HL.SWP.U leaves no effect when it faults
instruction: HL.SWP.U
origin: avs fill, with the model's results
run: hl.swp.u a0, a1, [a2, a3]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x4dcaec090907113d, a1: 0xce209a7fc2de8884, a2: 0x81e, a3: 3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0x821}
  - name: off by 2
    given: {a0: 0xb9d15f8645d37ec4, a1: 0xe1ded8a47307da7c, a2: 0x98f, a3: -5}
    expect: {fault: DataAlignment, address: 0x98a}
  - name: misaligned and out of reach
    given: {a0: 0x6974a6e2dfe559de, a1: 0x706f623c2b5a8920, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x5c0ccd9ecffb443a, a1: 0xb769643b7341966c, a2: 0x1008, a3: -12, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x82d52628b9a2b9c7, a1: 0x396de83f5f3087a3, a2: 0xbed, a3: 15, ring: 7}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xf5de1305aa410df0, a1: 0x3c92f38f390188d2, a2: 0x4000000926, a3: 10}
    expect: {fault: DataPage, address: 0x4000000930}
  - name: the top of the address space
    given: {a0: 0xfa4702cfdb1a6b0, a1: 0x7367e56ad67db6a0, a2: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [28, 0x78c7f3133f9257a2, 0xac4, -4], memory: {0xac0: c3c6bcd6bdafb644}}
    run: hl.swp.u t#3, u#2, [u#3, u#4]
  - name: SrcD1 finds no u#4
    given: {t: [0x79c5c54614c208a2, 25, 0x6fe, -2], u: [28, 29, 30], memory: {0x6fc: 07414caadd7a4778}}
    run: hl.swp.u t#1, u#4, [t#3, t#4]
  - name: SrcL finds no t#2
    given: {t: [24], u: [0x8f962072ddef0843, 0xd45fec4ba3e69eeb, 30, 8], memory: {0x8ec: fd613e947b3de732}}
    run: hl.swp.u u#1, u#2, [t#2, u#4]
  - name: SrcR finds no u#3
    given: {t: [0xbb627741ec97deb1, 0xf80c5e034ed74d4, 0x786, 27], u: [28, 29], memory: {0x790: 97fce24ee3dc6f05}}
    run: hl.swp.u t#1, t#2, [t#3, u#3]
