id: PTO-AVS-AGU-SDI-FAULT-001
summary: SDI leaves no effect when it faults
instruction: SDI
origin: avs fill, with the model's results
run: sdi a0, [a1, 0]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x72b08cf82fb95139, a1: 0x9a9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: sdi a0, [a1, 5]
    expect: {fault: DataAlignment, address: 0x9d1}
  - name: off by 2
    given: {a0: 0xb7e4349b6ffb27cd, a1: 0xa0a}
    run: sdi a0, [a1, 1]
    expect: {fault: DataAlignment, address: 0xa12}
  - name: off by 4
    given: {a0: 0x369abaef6b58376d, a1: 0xa7c}
    run: sdi a0, [a1, 12]
    expect: {fault: DataAlignment, address: 0xadc}
  - name: misaligned and out of reach
    given: {a0: 0x51cfe629537b0e3, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x9abf3b9312fe76dd, a1: 0xfb0}
    run: sdi a0, [a1, 10]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xf473860b7214a3ac, a1: 0xc10, ring: 2}
    run: sdi a0, [a1, -2]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xf9ce13fe5c2b4a54, a1: 0x400000000009a0}
    run: sdi a0, [a1, 9]
    expect: {fault: DataPage, address: 0x400000000009e8}
  - name: the top of the address space
    given: {a0: 0xe90bda4d097830d7, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x7f0, 30, 31], memory: {0x820: 554e20be34c3ce4e}}
    run: sdi t#3, [u#2, 6]
  - name: SrcR finds no u#3
    given: {t: [0xbf712d293f3cb857, 25, 26, 27], u: [28, 29], memory: {0x488: 115fa85da2dfb80a}}
    run: sdi t#1, [u#3, -15]
