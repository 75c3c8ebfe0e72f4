id: PTO-AVS-AGU-HL-SW-PR-FAULT-001
summary: HL.SW.PR leaves no effect when it faults
instruction: HL.SW.PR
origin: avs fill, with the model's results
run: hl.sw.pr a0, [a1, a2<<2], ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0xa575c4d848a3a90c, a1: 0x921, a2: -3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sw.pr a0, [a1, a2<<2], ->t
    expect: {fault: DataAlignment, address: 0x915}
  - name: off by 2
    given: {a0: 0x7a9d793df99a71d, a1: 0xaea, a2: -8}
    expect: {fault: DataAlignment, address: 0xaca}
  - name: misaligned and out of reach
    given: {a0: 0x39d0ce86ab861f30, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xdb270d1de84c20b5, a1: 0xfc8, a2: 14}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x39312c05f2fff38e, a1: 0xbe8, a2: 6, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x807ff007bf6ab2ef, a1: 0x100000000000764, a2: 3}
    expect: {fault: DataPage, address: 0x100000000000770}
  - name: the top of the address space
    given: {a0: 0xc5939fa317fb453b, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#2
    given: {t: [24], u: [28, 0x54c, 13, 31], memory: {0x580: a57faa72}}
    run: hl.sw.pr t#2, [u#2, u#3<<2], ->a0
  - name: SrcL finds no u#2
    given: {t: [0x28cba078badbb04e, 25, -3, 27], u: [28], memory: {0x80c: f9be84ac}}
    run: hl.sw.pr t#1, [u#2, t#3<<2], ->a0
  - name: SrcR finds no t#2
    given: {t: [24], u: [0x59dc0033fd7d9eb0, 0x6b8, 30, 31], memory: {0x690: b5fd028e}}
    run: hl.sw.pr u#1, [u#2, t#2<<2], ->a0
