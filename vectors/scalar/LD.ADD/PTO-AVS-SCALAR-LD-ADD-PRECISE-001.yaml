id: PTO-AVS-SCALAR-LD-ADD-PRECISE-001
summary: LD.ADD leaves no effect when it faults
instruction: LD.ADD
origin: avs fill, with the model's results
run: ld.add.f [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x6b9, a1: 0x45cc0dc778dc19a9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x6b9: 24c3134a369e4aec}}
    run: ld.add.aqrlf [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x6b9}
  - name: off by 2
    given: {a0: 0x482, a1: 0xfa94ab78c7005fb0, memory: {0x482: 1906a70e3f8e5f0f}}
    expect: {fault: DataAlignment, address: 0x482}
  - name: off by 4
    given: {a0: 0x60c, a1: 0xc034de96507e85f4, memory: {0x60c: 72776ad8211fea3c}}
    run: ld.add.rlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x60c}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0xb14dce911be21701}
    run: ld.add [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0xfa24e820662b7e10}
    run: ld.add.aq [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x67e9601879aa4215, ring: 8, memory: {0xc00: ec433a1467d827d8}}
    run: ld.add.rlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x40000007c8, a1: 0xf957acc83fffd7ed}
    run: ld.add.aq [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x40000007c8}
  - name: the top of the address space
    given: {a0: -8, a1: 0xecb51f2b9e6dba5d}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0xa1c4cd3a016d7cfc, 30, 31], memory: {0x698: ae33d598f666cfe6}}
    run: ld.add.aqrlf [t#3], u#2, ->a0
  - name: SrcR finds no u#1
    given: {t: [0x8c0, 25, 26, 27], memory: {0x8c0: 72465ee2e44ff0b9}}
    run: ld.add.rlf [t#1], u#1, ->a0
