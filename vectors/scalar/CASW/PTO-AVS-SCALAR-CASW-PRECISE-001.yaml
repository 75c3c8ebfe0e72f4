id: PTO-AVS-SCALAR-CASW-PRECISE-001
summary: CASW leaves no effect when it faults
instruction: CASW
origin: avs fill, with the model's results
run: casw.aqrl [a0], a1, a2, ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x469, a1: 0xa8c3c1bf6b6e4f38, a2: 0x2eac96600867868b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x469: 384f6e6b}}
    run: casw.rl [a0], a1, a2, ->t
    expect: {fault: DataAlignment, address: 0x469}
  - name: off by 2
    given: {a0: 0x706, a1: 0x8df2fce05feafc, a2: 0xad7dc0ec8ee317bd, memory: {0x706: fcea5fe0}}
    expect: {fault: DataAlignment, address: 0x706}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0xc35f3d89fb9fdf7c, a2: 0xdf53dde8472582ae}
    run: casw.aq [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x461b0dfcd246e635, a2: 0x4bf35dd5f6a3e9e7}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0xc30697678f704c3c, a2: 0x128fe3574837cfff, ring: 2, memory: {0xc00: 3c4c708f}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x20000000458, a1: 0xe723b55f371b603f, a2: 0x2cbf79a999c9de42}
    expect: {fault: DataPage, address: 0x20000000458}
  - name: the top of the address space
    given: {a0: -4, a1: 0x93f31922711be2fb, a2: 0x70fa3dd550ef2116}
    run: casw.aq [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x116f0533719fa51c, 0x75ece5c94e44a7a, 31], memory: {0x7b0: 1ca59f71}}
    run: casw.rl [t#3], u#2, u#3, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x9c8, 25, 0xfe987ff4fb921648, 27], u: [28], memory: {0x9c8: 5e695733}}
    run: casw.aqrl [t#1], u#2, t#3, ->a0
  - name: SrcD finds no t#2
    given: {t: [24], u: [0x998, 0x69bb6db1ab1b53f5, 30, 31], memory: {0x998: f5531bab}}
    run: casw.aq [u#1], u#2, t#2, ->a0
- rule: The address is checked before the value
  breaks: access-aligned
  cases:
  - name: a mismatch
    given: {a0: 0x849, a1: 1, a2: 2, a3: -91, memory: {0x849: ffffffff}}
    run: casw [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0x849}
