id: PTO-AVS-AGU-HL-SD-PO-FAULT-001
summary: HL.SD.PO leaves no effect when it faults
instruction: HL.SD.PO
origin: avs fill, with the model's results
run: hl.sd.po a0, [a1, a2<<3], ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x81ec10a037836e0, a1: 0x919, a2: -2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sd.po a0, [a1, a2<<3], ->t
    expect: {fault: DataAlignment, address: 0x919}
  - name: off by 2
    given: {a0: 0x6c64e254faf382f9, a1: 0x872, a2: 7}
    expect: {fault: DataAlignment, address: 0x872}
  - name: off by 4
    given: {a0: 0xd36109df2bf0818, a1: 0x714, a2: 12}
    expect: {fault: DataAlignment, address: 0x714}
  - name: misaligned and out of reach
    given: {a0: 0xf23b29c2dbbcc4f8, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xc8f7315b0b31a3de, a1: 0x1000, a2: 12}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xe24541d836b3c3aa, a1: 0xc00, a2: 12, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xe0282fdb6230700b, a1: 0x8000000009d8, a2: -15}
    expect: {fault: DataPage, address: 0x8000000009d8}
  - name: the top of the address space
    given: {a0: 0xedd982e19c6effa4, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0x490, 10, 31], memory: {0x490: 136fccf2525f9205}}
    run: hl.sd.po t#1, [u#2, u#3<<3], ->a0
  - name: SrcL finds no u#4
    given: {t: [0x357b6c9b10ae23ac, 25, 10, 27], u: [28, 29, 30], memory: {0x468: d72d89d33f0246e3}}
    run: hl.sd.po t#1, [u#4, t#3<<3], ->a0
  - name: SrcR finds no t#1
    given: {u: [0xe85932f6ff33b02c, 0x600, 30, 31], memory: {0x600: 4bc2eae214045683}}
    run: hl.sd.po u#1, [u#2, t#1<<3], ->a0
