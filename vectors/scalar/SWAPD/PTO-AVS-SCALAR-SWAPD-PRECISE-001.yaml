id: PTO-AVS-SCALAR-SWAPD-PRECISE-001
summary: SWAPD leaves no effect when it faults
instruction: SWAPD
origin: avs fill, with the model's results
run: swapd [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x4a1, a1: 0xd264b80566a42d73, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4a1: fbc2532ef9d38b95}}
    run: swapd.aq [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x4a1}
  - name: off by 2
    given: {a0: 0x5ca, a1: 0x1dcaa9ee5ea181ab, memory: {0x5ca: 147ef637d177299a}}
    expect: {fault: DataAlignment, address: 0x5ca}
  - name: off by 4
    given: {a0: 0x6d4, a1: 0x75d4adb8f2d718fd, memory: {0x6d5: 64b8d37ea211b6}}
    run: swapd.rlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x6d4}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x1da9e5141149ba75}
    run: swapd.aqrl [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0xbd7dd0365c61cc39}
    run: swapd.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0xaf68e74b2c85af0e, ring: 2, memory: {0xc01: de42c172c924fe}}
    run: swapd.aq [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x100000000000a48, a1: 0xc6fc357426d4bbe}
    run: swapd.rl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x100000000000a48}
  - name: the top of the address space
    given: {a0: -8, a1: 0x11587443639777f7}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0xb0630c812fdcb63d, 30, 31], memory: {0x7d8: d8145a68af47fb69}}
    run: swapd.aqrl [t#3], u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x4f0, 25, 26, 27], u: [28, 29], memory: {0x4f0: a7c6f0214afb2a6f}}
    run: swapd.aqrl [t#1], u#3, ->a0
