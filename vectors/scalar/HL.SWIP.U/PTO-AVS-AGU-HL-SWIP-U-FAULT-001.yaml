id: PTO-AVS-AGU-HL-SWIP-U-FAULT-001
summary: HL.SWIP.U leaves no effect when it faults
instruction: HL.SWIP.U
origin: avs fill, with the model's results
run: hl.swip.u a0, a1, [a2, 0]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x61b79d52bb2963d6, a1: 0x40039031c08bccdb, a2: 0x93f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.swip.u a0, a1, [a2, -2]
    expect: {fault: DataAlignment, address: 0x93d}
  - name: off by 2
    given: {a0: 0xf51528518f80e40f, a1: 0xb9d05413e10bb706, a2: 0x53f}
    run: hl.swip.u a0, a1, [a2, 15]
    expect: {fault: DataAlignment, address: 0x54e}
  - name: misaligned and out of reach
    given: {a0: 0x6ec17036e4495d1d, a1: 0xbcdaf8b174453f36, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xab825bdb41a15551, a1: 0xf1b70403ed9bd1f4, a2: 0xff2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.swip.u a0, a1, [a2, 10]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x484b1e195f1d0b0a, a1: 0x429cd7f48b5b2582, a2: 0xc0b, ring: 2}
    run: hl.swip.u a0, a1, [a2, -15]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xd85fa3eaf0604304, a1: 0xbcc9ef0b80a7b0c4, a2: 0x400000000591}
    run: hl.swip.u a0, a1, [a2, -9]
    expect: {fault: DataPage, address: 0x400000000588}
  - name: the top of the address space
    given: {a0: 0x9ad1e869021b5878, a1: 0x845e1fa19b41d0f2, a2: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [28, 0xad3255884877d2d0, 0x9f9, 31], memory: {0x9f0: 2514aecceb5152c2}}
    run: hl.swip.u t#3, u#2, [u#3, -9]
  - name: SrcD1 finds no u#4
    given: {t: [0xbc66e3c7cd904265, 25, 0x819, 27], u: [28, 29, 30], memory: {0x828: 1579d504e1fba1aa}}
    run: hl.swip.u t#1, u#4, [t#3, 15]
  - name: SrcR finds no t#3
    given: {t: [24, 25], u: [0xa9b79e6bc6ec5ce4, 0xe179b9ab7a5b5c, 30, 31], memory: {0x4cc: 1533afa137239ebe}}
    run: hl.swip.u u#1, u#2, [t#3, 4]
